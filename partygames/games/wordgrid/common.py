"""What Codenames and Duet tell the table in the same way."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from partygames.core.house_rules import SWITCH, Option, timer_option
from partygames.core.recap import Highlight
from partygames.core.sentence import Sentence, sentence, sentence_n
from partygames.core.translation import (
    marked,
)
from partygames.games.wordgrid.board import clue_words, shown
from partygames.games.wordgrid.typed_clue import GivenClue

CLUE_OPTIONS = (
    timer_option(
        marked("The time for each clue, and for each round of guesses."), (0, 30, 60, 120, 180)
    ),
    Option(
        "strict",
        marked("Strict clues"),
        marked(
            "Refuses a clue that only resembles a card, such as SEAHORSE with HORSE showing. When "
            "it is off, whoever gives it may insist."
        ),
        SWITCH,
    ),
    Option(
        "phrases",
        marked("Phrases"),
        marked("Allows clues of several words, such as NEW YORK."),
        SWITCH,
    ),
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


def name_move(events: Sequence[Logged]) -> Sentence | None:
    """The move that put these events in the log."""
    if not events:
        return None
    event = events[0]
    word = shown(event.word or "")
    return {
        # Translators: what undo takes back, so the object of a verb. So is "the guess {word}".
        "clue": sentence("the clue {clue}", clue=clue_words(event.clue) if event.clue else ""),
        "guess": sentence("the guess {word}", word=word),
        "cover": sentence("the covering of {word}", word=word),
        "swap": sentence("the swap of {word}", word=word),
        "pass": sentence("the end of the turn"),
        "timeout": sentence("the end of the time"),
        "foul": sentence("the foul"),
        "waive": sentence("the waiving of the penalty"),
        "rekey": sentence("the new key"),
    }.get(event.kind)
