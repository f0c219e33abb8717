"""The computer in Telephone. It draws the things that a phrase names, and names what it sees."""

import re
import tomllib
from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from itertools import accumulate
from pathlib import Path

from msgspec.structs import replace

from partygames.computer.lexicon import lexicon
from partygames.computer.player import Act, Computer, Sight
from partygames.computer.sketching import artist, reader
from partygames.computer.sketching.vocabulary import vocabulary
from partygames.core import chance
from partygames.core.text import fold, letters
from partygames.games.telephone.moves import Done, Write
from partygames.games.telephone.state import TEXT_LIMIT
from partygames.games.telephone.view import View
from partygames.sketch.ops import HEIGHT, WIDE, Begin, Extend, Op
from partygames.sketch.polylines import Polylines, to_ops, to_polylines
from partygames.sketch.sketch import MAX_OPS, Sketch

CAPTIONS = Path(__file__).parent / "data" / "captions.toml"
SURE = 0.6
CERTAIN = 0.9  # Then it is one thing, even with a gap in it.
ALIKE = 0.85  # How much of two spellings must agree for them to be forms of one word.
RELATED = 0.3  # The least cosine at which a thing may stand in for an English word.
LEAST_SHARE = 0.2  # Of the drawing's width, for one side of a gap to be a thing of its own.
MARGIN = 100


class Player(Computer):
    def act(self, sight: Sight) -> Act:
        view: View = sight.view
        if view.task is None or sight.seat in view.done:
            return Act()
        if view.given is None:
            return Act(move=Write(view.suggestion or ""))
        if view.given.pad:
            sketch = Sketch.from_ops(sight.pads[view.given.pad])
            return Act(move=Write(describe(sketch, view.language)[:TEXT_LIMIT]))
        if not Sketch.from_ops(sight.pads[view.pad]).is_blank:
            return Act(move=Done())
        return Act(tuple(illustrate(view.given.text, view.language, view.pad)), move=Done())


PLAYER = Player()


def describe(sketch: Sketch, language: str) -> str:
    whole = reader.read(sketch) or {"cloud": 0.0, "squiggle": 0.0}  # A fill alone has no lines.
    (best, odds), (second, _), *_ = whole.items()
    kind = "sure" if odds >= SURE else "torn"
    if odds < CERTAIN and (sides := _sides(to_polylines(sketch))):
        kind, (best, second) = "pair", (next(iter(reader.read(to_ops(side)))) for side in sides)
    captions: list[str] = tomllib.loads(CAPTIONS.read_text(encoding="utf-8"))[language][kind]
    names = {word.label: word.names[0] for word in vocabulary(language)}
    return chance.pick(captions, best, len(sketch.ops)).format(a=names[best], b=names[second])


def _sides(lines: Polylines) -> list[Polylines]:
    """The lines on each side of the widest gap, if two things stand side by side."""
    if sum(len(xs) + 1 for xs, _ in lines) > MAX_OPS:  # Too much to put on a pad again.
        return []
    lines = sorted(lines, key=lambda line: min(line[0]))
    starts = [min(xs) for xs, _ in lines]
    ends = list(accumulate((max(xs) for xs, _ in lines), max))
    gaps = [
        (starts[at] - ends[at - 1], at)
        for at in range(1, len(lines))
        if min(ends[at - 1] - starts[0], ends[-1] - starts[at])
        > LEAST_SHARE * (ends[-1] - starts[0])
    ]
    gap, at = max(gaps, default=(0, 0))
    return [lines[:at], lines[at:]] if gap > 0 else []


def illustrate(phrase: str, language: str, seed: str) -> list[Op]:
    drawings = [artist.draw(label, seed + phrase) for label in things_in(phrase, language)]
    if len(drawings) == 1:
        return drawings[0]
    left, right = drawings
    both = Sketch(WIDE)  # It drops the points that shrinking has made one.
    return list(filter(both.apply, [*_fitted(left, 0, 0), *_fitted(right, WIDE // 2, left[-1].t)]))


def things_in(phrase: str, language: str) -> list[str]:
    """One or two that it can draw, in the phrase's order. Failing any, the nearest in spelling."""
    labels, pieces = _drawable(language), _pieces(fold(phrase), language)
    spelt = [
        (SequenceMatcher(None, piece, name).ratio(), len(name), span, labels[name])
        for piece, span in pieces.items()
        for name in get_close_matches(piece, labels, 1, 0.5)
    ]
    spelt.sort(key=lambda each: each[:2], reverse=True)
    found = [(span, label) for likeness, _, span, label in spelt if likeness >= ALIKE]
    found += _alike_in_meaning(pieces) if language == "en" else []
    chosen: list[tuple[range, str]] = []
    for span, label in found or [each[2:] for each in spelt[:1]]:
        if all(set(span).isdisjoint(taken) and label != other for taken, other in chosen):
            chosen.append((span, label))
    in_order = [label for _, label in sorted(chosen[:2], key=lambda each: each[0].start)]
    return in_order or [chance.pick(sorted(artist.subjects()), phrase)]


def _pieces(text: str, language: str) -> dict[str, range]:
    """Each short run of words, and its place. Japanese and Chinese go by characters."""
    units, longest = (list(text), 8) if language in ("ja", "zh") else (re.findall(r"\w+", text), 3)
    spans = (range(a, z) for z in range(len(units) + 1) for a in range(z)[-longest:])
    return {"".join(units[span.start : span.stop]): span for span in spans}


def _alike_in_meaning(pieces: dict[str, range]) -> list[tuple[range, str]]:
    """Such as a crown for a king, closest first."""
    words = [piece for piece, span in pieces.items() if len(span) == 1 and len(piece) > 3]
    subjects = sorted(artist.subjects())
    cosines = lexicon().vectors(words) @ lexicon().vectors(subjects).T
    pairs = sorted(zip(cosines.max(axis=1), words, cosines.argmax(axis=1), strict=True))
    return [(pieces[word], subjects[at]) for cosine, word, at in pairs[::-1] if cosine >= RELATED]


@cache
def _drawable(language: str) -> dict[str, str]:
    """Labels, by the letters of each of their names."""
    words = (word for word in vocabulary(language) if word.label in artist.subjects())
    return {letters(name): word.label for word in words for name in word.names}


def _fitted(ops: Sequence[Op], left: int, start: int) -> list[Op]:
    """The drawing in one half of the pad, beginning at this time."""
    xs = [op.x for op in ops if isinstance(op, Begin | Extend)]
    scale = min(1, (WIDE // 2 - 2 * MARGIN) / (max(xs) - min(xs)))
    across = left + WIDE // 4 - scale * (min(xs) + max(xs)) / 2
    down = HEIGHT * (1 - scale) / 2
    moved = (
        replace(op, x=round(across + scale * op.x), y=round(down + scale * op.y))
        if isinstance(op, Begin | Extend)
        else op
        for op in ops
    )
    return [replace(op, t=op.t + start) for op in moved]
