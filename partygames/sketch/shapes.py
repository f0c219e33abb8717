"""Choosing the ASCII character for a cell where a line ends, turns back or meets others.

The cell is three dots wide and five high, and shows the character whose shape is most like the
dots that lines left in it. So small parts keep their size, and ink gets heavier where it crowds.
"""

from collections.abc import Iterator
from functools import cache
from math import exp

ACROSS, DOWN = 3, 5
_DOTS = range(ACROSS * DOWN)  # row by row
BLUR = 1.6  # in squared dots: the greater, the more two dots that lie near each other are alike

# Each shape stands under its character, and also stands for its own mirror image. Faint marks
# get few shapes, since a line made of them falls apart. There are no letters or digits.
_SHAPES = r"""
 '   '   '   "   "   "   "   "   "   "   "   "   "   "   ^   ^   ^
#.. .#. #.. ... ### ##. #.. ##. .#. #.. .#. ... ... #.# ... .#. ...
... .#. #.. ### ... ... .## ..# #.. .#. ### ##. #.# .#. .#. #.# ...
... ... ... ... ... ... ... ... ... ... ... ... .#. ... #.# ... .#.
... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... #.#
... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ...

 -   -   -   -   -   -   -   .   .   .   .   .   .   ,   ,   ,   _   _   _   _   _   _
... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ...
... ... #.. ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ...
### ##. .## ##. ... #.. ... #.. ... ... ... #.. ... ... ... ... ... ... ... ... ... ...
... ... ... ..# ### ... ### .## .#. #.. ##. .#. #.. #.. .#. #.. ... ... #.. ##. ... ...
... ... ... ... ... ... #.. ... ... ... ... ..# ... #.. .#. .#. ### #.. .## ..# ... ##.

 |   |   |   |   |   |   |   |   |   |   |   |   |   |   |   (   (   (   <   <
.#. #.. .#. ... .#. #.. ... ##. #.# ##. .#. ##. #.. ##. .#. ..# ..# .#. ... ...
.#. #.. .#. ... .#. #.. ... ##. #.# ##. .#. ##. #.. ##. .#. .#. .#. #.. .## ..#
.#. #.. .#. .#. .#. #.. #.. ##. #.# .#. .#. ##. ##. ##. ##. #.. .#. #.. #.. .#.
.#. #.. ... .#. .#. ... #.. ##. #.# .#. ##. #.. ##. .#. ##. .#. .#. #.. .## ..#
.#. #.. ... .#. #.. ... #.. ##. #.# .#. ##. #.. ##. .#. ##. ..# ..# .#. ... ...

 /   /   /   /   /   /   /   /   /   /   /   /   /   /   /   /   /   /   /   /   /   /   /   /
... ... ..# ... ..# ..# .#. ..# .#. .#. ... ... ... ... ... .#. ..# .#. ... ... ..# .## .## ...
..# ... ..# ... ..# .#. .#. .#. #.. .#. ... ... ... ..# ..# .#. .#. #.. ..# ..# .## .#. #.. ...
.#. .#. .#. .#. .#. .#. #.. #.. #.. #.. ..# ..# ..# .#. ..# #.. #.. #.. .#. .#. .#. ##. #.. ..#
... #.. ... #.. #.. .#. #.. ... ... ... .#. ..# .#. #.. .#. #.. #.. #.. .#. #.. ##. #.. ... ..#
... ... ... #.. #.. #.. #.. ... ... ... #.. .#. .#. ... .#. ... ... ... #.. #.. #.. #.. ... ##.

 +   +   +   +   +   +   +   +   +   +   *   *   #   #   #   #   #   #
.#. .#. ... .#. .#. ... #.. ..# ... #.. ### .#. ### .#. ... #.# ### ...
.#. .#. ... .#. .#. ... #.. .#. ..# .#. ### ### ### ### ... ### #.# ###
### ### ### .## .## .## ### .## .## ### ### .#. ### ### ### .#. #.# #.#
.#. ... .#. .#. ... .#. #.. .#. .#. .#. ... ... ### ### ### ### ### #.#
.#. ... .#. .#. ... .#. #.. .#. .#. ..# ... ... ### .#. ### #.# ... ###

 =   =   =   =   =   =   =   =   =   =   =   =   =   =   =   =
... ... ... ### ... ### ### ... ... ### .## .## .## ### ### .##
### ... ... ... ### ... ... ### ### ... #.. #.. #.. ... #.. #..
... ### ### ### ### ... ... ... ... ..# ... ... ... ... ... ...
### ### ... ... ... ... .## ... ..# ##. ..# ### ... ### ... #..
... ... ### ... ... ### #.. ### ##. ... ##. ... ### ... ### .##
"""
_MIRRORED = str.maketrans("/\\()<>", "\\/)(><")


@cache
def likest(dots: int) -> str:
    """The character for a cell whose dots are these bits."""
    chars, weights, pulls = _table()
    # The squared difference between the two when blurred, less a part that all shapes share.
    scores = list(
        map(sum, zip(weights, *(pulls[dot] for dot in _DOTS if dots >> dot & 1), strict=True))
    )
    return chars[scores.index(min(scores))]


def _shapes() -> Iterator[tuple[str, list[int]]]:
    for block in _SHAPES.strip("\n").split("\n\n"):
        for char, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            mirror = [row[::-1] for row in rows]
            yield char, _dots_of(rows)
            if mirror != rows:
                yield char.translate(_MIRRORED), _dots_of(mirror)


def _dots_of(rows: list[str]) -> list[int]:
    return [dot for dot, mark in enumerate("".join(rows)) if mark == "#"]


@cache
def _table() -> tuple[list[str], list[int], list[list[int]]]:
    """Each shape's character, its likeness to itself, and what each dot adds to its score."""
    near = [[_nearness(a, b) for b in _DOTS] for a in _DOTS]
    chars, all_dots = zip(*_shapes(), strict=True)
    weights = [sum(near[a][b] for a in dots for b in dots) for dots in all_dots]
    pulls = [[-2 * sum(near[a][b] for b in dots) for dots in all_dots] for a in _DOTS]
    return list(chars), weights, pulls


def _nearness(a: int, b: int) -> int:
    """A whole number, so that ties fall the same way on every machine."""
    across, down = a % ACROSS - b % ACROSS, a // ACROSS - b // ACROSS
    return round(1000 * exp(-(across * across / 2 + down * down) / BLUR))
