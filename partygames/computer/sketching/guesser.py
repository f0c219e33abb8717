"""Decides what the computer says as a picture grows. It has no clock, no chance and no prompt."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from partygames.computer.sketching import reader
from partygames.computer.sketching.vocabulary import Word
from partygames.core.text import fold, letters
from partygames.sketch.ops import Op
from partygames.sketch.sketch import Sketch

Level = Literal["easy", "fair", "hard"]

# The least seconds from the first ink to a guess, and from each guess to the next.
PACE: dict[Level, float] = {"easy": 8.0, "fair": 4.5, "hard": 2.5}
UNEVEN = (1.0, 1.25, 1.1, 1.4, 1.0, 1.2, 1.05)  # so that it does not tick like a clock

# While the pen moves, it needs to be this sure. The longer it has been silent, the less.
SURE = 0.5
PATIENCE = 2.5  # in paces: the silence that halves it
PEN_AT_REST = 3.0  # seconds without ink, after which it tries anything down to:
LONG_SHOT = 0.02
GIVE_UP = 8.0  # seconds without ink or an idea, after which it is stumped

UNLISTED = 0.1  # what a word counts for if the table's list lacks it
UNKNOWN = 0.02  # the odds that the picture is of nothing that it knows
LETTER_WORTH = 4  # each letter that the hint shows divides those odds by this


class Guess(NamedTuple):
    at: float
    text: str
    confidence: float  # from 0 to 1, for choosing between "A moon?" and "Oh, a CAT!"


class Stumped(NamedTuple):
    at: float


Remark = Guess | Stumped


def respond(
    ink: Sketch | Iterable[Op],
    seconds: float,
    words: Sequence[Word],
    *,
    said: Sequence[Remark] = (),
    wrong: Iterable[str] = (),
    hint: str | None = None,
    level: Level = "fair",
    read: Callable[[Sketch], Mapping[str, float]] = reader.read,
) -> Remark | None:
    """What to say now, if anything. Ask about once a second, and add each remark to `said`.

    `seconds` is on the clock of the ops' `t`. `wrong` has the others' wrong guesses, and `hint`
    is the prompt with `_` for each hidden letter. It may still guess after being stumped.
    """
    sketch = ink if isinstance(ink, Sketch) else Sketch.from_ops(ink)
    if sketch.is_blank:
        return None
    silence = seconds - (said[-1].at if said else sketch.ops[0].t / 1000)
    pace = PACE[level] * UNEVEN[len(said) % len(UNEVEN)]
    if silence < pace:
        return None

    tried = {
        *map(letters, wrong),
        *(letters(each.text) for each in said if isinstance(each, Guess)),
    }
    text, confidence = likeliest(read(sketch), words, tried, hint)
    rest = seconds - sketch.ops[-1].t / 1000
    needed = LONG_SHOT if rest >= PEN_AT_REST else SURE / 2 ** ((silence / pace - 1) / PATIENCE)
    if confidence >= max(needed, LONG_SHOT):
        return Guess(seconds, text, confidence)
    if rest >= GIVE_UP and not (said and isinstance(said[-1], Stumped)):
        return Stumped(seconds)
    return None


def fits(name: str, hint: str) -> bool:
    """A hint may show several names, parted by `/`."""
    return any(
        len(name) == len(shown)
        and all(
            letter != " " if sign == "_" else fold(letter) == fold(sign)
            for letter, sign in zip(name, shown, strict=True)
        )
        for shown in map(str.strip, unicodedata.normalize("NFC", hint).split("/"))
    )


def likeliest(
    seen: Mapping[str, float], words: Sequence[Word], tried: set[str], hint: str | None
) -> tuple[str, float]:
    """The likeliest name that is still possible, and its probability among those."""
    odds: dict[str, float] = {}
    for word in words:
        if word.label in seen and word.keys.isdisjoint(tried):
            name = next((name for name in word.names if not hint or fits(name, hint)), None)
            if name:
                weight = 1 if word.is_listed else UNLISTED
                odds[name] = odds.get(name, 0) + weight * seen[word.label]
    if not odds:
        return "", 0
    best = max(odds, key=odds.__getitem__)
    unknown = UNKNOWN / LETTER_WORTH ** len(letters(hint or ""))
    return best, odds[best] / (sum(odds.values()) + unknown)
