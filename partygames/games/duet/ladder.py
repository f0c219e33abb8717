"""The ladder of ever harder games, and the record that a game counts for."""

from collections.abc import Callable

from msgspec.structs import replace

from partygames.core.sentence import Sentence, sentence, sentence_n
from partygames.games.duet.state import Options

# The turns and the mistakes. Records hold a rung's number, so a new one can go only on top.
RUNGS = ((11, 11), (10, 10), (9, 9), (9, 5), (9, 3), (8, 3), (8, 1), (7, 1), (7, 0), (6, 0))


def next_up(options: Options, best: Callable[[str], int | None]) -> Options:
    """The rung above the highest that these players have won, or the top one again."""
    if not options.ladder:
        return replace(options, rung=0)
    climbed = best(_with_whom("ladder", options)) or 0
    rung = min(climbed + 1, len(RUNGS))
    turns, mistakes = RUNGS[rung - 1]
    return replace(options, rung=rung, turns=turns, mistakes=mistakes)


def contest(options: Options) -> tuple[str, Sentence]:
    """The record's name and title. Off the ladder, each difficulty has its own."""
    if options.rung:
        name, title = "ladder", sentence("The ladder")
    else:
        name, title = f"turns-{options.turns}-{options.mistakes_allowed}", difficulty(options)
    if options.computer:
        title = sentence("{rules}, with the computer", rules=title)
    return _with_whom(name, options), title


def difficulty(options: Options) -> Sentence:
    turns, mistakes = options.turns, options.mistakes_allowed
    if not mistakes:
        return sentence_n("{count} turn and no mistakes", "{count} turns and no mistakes", turns)
    limits = [sentence_n("{count} turn", "{count} turns", turns)]
    if mistakes < turns:
        limits.append(sentence_n("{count} mistake", "{count} mistakes", mistakes))
    return Sentence("{limits}", {"limits": tuple(limits)})


def _with_whom(name: str, options: Options) -> str:
    computers = len(set(options.computer))
    return f"{name}-computer-{computers}" if computers else name
