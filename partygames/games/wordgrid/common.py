"""What Codenames and Duet tell the table in the same way."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from partygames.core.house_rules import SWITCH, Option, timer_option
from partygames.core.recap import Highlight
from partygames.core.sentence import sentence_n
from partygames.core.translation import marked
from partygames.games.wordgrid.board import clue_text, shown
from partygames.games.wordgrid.typed_clue import GivenClue

CLUE_OPTIONS = (
    timer_option("The time for each clue, and for each round of guesses.", (0, 30, 60, 120, 180)),
    Option(
        "strict",
        "Strict clues",
        "Refuses a clue that only resembles a card, such as SEAHORSE with HORSE showing. "
        "When it is off, whoever gives it may insist.",
        SWITCH,
    ),
    Option("phrases", "Phrases", "Allows clues of several words, such as NEW YORK.", SWITCH),
)


class Logged(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def clue(self) -> GivenClue | None: ...

    @property
    def word(self) -> str | None: ...


def best_clues(moves: Sequence[tuple[str, Logged, bool]]) -> Iterator[Highlight]:
    """Each event comes with its seat if it were a clue, and whether it found an agent."""
    starts = [at for at, (_, event, _) in enumerate(moves) if event.kind == "clue"]
    for start, end in zip(starts, [*starts[1:], len(moves)], strict=False):
        seat, event, _ = moves[start]
        if event.clue and (found := sum(is_agent for _, _, is_agent in moves[start:end])):
            detail = sentence_n(
                "A spoken clue found {count} agent", "A spoken clue found {count} agents", found
            )
            if event.clue.word:
                detail = sentence_n(
                    "The clue {clue} found {count} agent",
                    "The clue {clue} found {count} agents",
                    found,
                    clue=event.clue.word.upper(),
                )
            yield Highlight(marked("Best clue"), seat, found, detail)


def name_move(events: Sequence[Logged]) -> str:
    """The move that put these events in the log."""
    if not events:
        return ""
    event = events[0]
    word = shown(event.word or "")
    return {
        "clue": f"the clue {clue_text(event.clue) if event.clue else ''}",
        "guess": f"the guess {word}",
        "cover": f"the covering of {word}",
        "swap": f"the swap of {word}",
        "pass": "the end of the turn",
        "timeout": "the end of the time",
        "foul": "the foul",
        "waive": "the waiving of the penalty",
        "rekey": "the new key",
    }.get(event.kind, "")
