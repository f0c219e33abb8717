"""Letters and digits that can be read across a room."""

from functools import lru_cache

from partygames.ui import palette
from partygames.ui.text import showable, wrap
from partygames.ui.widgets.painted import Cells, Painted

# Five rows of dots for each character.
_FONT = {
    "0": "### #.# #.# #.# ###", "1": ".#. ##. .#. .#. ###", "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###", "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###", "7": "### ..# ..# ..# ..#", "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###", ":": ". # . # .", " ": ". . . . .", "!": "# # # . #",
    "-": ".. .. ## .. ..", "'": "# # . . .", "+": "... .#. ### .#. ...", ",": ". . . # #",
    ".": ". . . . #", "?": "##. ..# .#. ... .#.",
    "A": ".#. #.# ### #.# #.#", "B": "##. #.# ##. #.# ##.", "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.", "E": "### #.. ##. #.. ###", "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .###", "H": "#.# #.# ### #.# #.#", "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.", "K": "#..# #.#. ##.. #.#. #..#", "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#", "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.", "P": "##. #.# ##. #.. #..", "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#", "S": ".## #.. .#. ..# ##.", "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###", "V": "#.# #.# #.# #.# .#.", "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#", "Y": "#.# #.# .#. .#. .#.", "Z": "### ..# .#. #.. ###",
}  # fmt: skip
# ASCII has no half blocks, so three rows hold only digits, drawn in seven segments.
_SEGMENTS = {
    "0": " _ /| |/|_|", "1": "   /  |/  |", "2": " _ / _|/|_ ", "3": " _ / _|/ _|",
    "4": "   /|_|/  |", "5": " _ /|_ / _|", "6": " _ /|_ /|_|", "7": " _ /  |/  |",
    "8": " _ /|_|/|_|", "9": " _ /|_|/ _|", ":": " /./.",
}  # fmt: skip
_HALVES = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}
# Three rows of lines, and at most three cells wide, where there is no room for dots.
_NARROW = {
    "A": "┏━┓/┣━┫/╹ ╹", "B": "┳━┓/┣━┫/┻━┛", "C": "┏━┓/┃  /┗━┛", "D": "┳━┓/┃ ┃/┻━┛",
    "E": "┏━╸/┣━ /┗━╸", "F": "┏━╸/┣━ /╹  ", "G": "┏━╸/┃ ┓/┗━┛", "H": "╻ ╻/┣━┫/╹ ╹",
    "I": "┳/┃/┻", "J": "  ╻/  ┃/┗━┛", "K": "╻┏╸/┣┫ /╹┗╸", "L": "╻  /┃  /┗━╸",
    "M": "┏┳┓/┃┃┃/╹ ╹", "N": "┏┓╻/┃┃┃/╹┗┛", "O": "┏━┓/┃ ┃/┗━┛", "P": "┏━┓/┣━┛/╹  ",
    "Q": "┏━┓/┃ ┃/┗━╋", "R": "┏━┓/┣┳┛/╹┗╸", "S": "┏━╸/┗━┓/╺━┛", "T": "╺┳╸/ ┃ / ╹ ",
    "U": "╻ ╻/┃ ┃/┗━┛", "V": "╻ ╻/┃┏┛/┗┛ ", "W": "╻ ╻/┃┃┃/┗┻┛", "X": "╲ ╱/ ╳ /╱ ╲",
    "Y": "╻ ╻/┗┳┛/ ╹ ", "Z": "╺━┓/┏━┛/┗━╸", " ": "  /  /  ", "-": "  /╺╸/  ", "'": "╻/ / ",
}  # fmt: skip

# From the largest down. A number is how many rows a dot takes.
SIZES = ("3", "2", "1", "half", "narrow", "tight")


@lru_cache(maxsize=256)
def lettering(text: str, size: str, ascii_only: bool) -> tuple[str, ...]:
    """The text's lines at that size; none if that size lacks one of its characters."""
    if not text or not set(text) <= _FONT.keys():
        return ()
    dots = [".".join(_FONT[char].split()[y] for char in text) for y in range(5)]
    if size.isdigit():
        wide = (
            line.replace(".", " " * 2 * int(size)).replace("#", "██" * int(size)) for line in dots
        )
        return tuple(line for line in wide for _ in range(int(size)))
    if size == "half" and ascii_only:
        return tuple(line.replace(".", " ") for line in dots)
    if size == "half":
        pairs = zip(dots[::2], [*dots[1::2], "." * len(dots[0])], strict=True)
        return tuple("".join(_HALVES[a + b] for a, b in zip(*p, strict=True)) for p in pairs)
    font, gap = (_SEGMENTS, " ") if ascii_only else (_NARROW, " " if size == "narrow" else "")
    if not set(text) <= font.keys():
        return ()
    return tuple(gap.join(font[char].split("/")[y] for char in text) for y in range(3))


def size_for(texts: list[str], width: int, height: int, ascii_only: bool) -> str | None:
    """The largest at which every one of them fits."""

    def fits(lines: tuple[str, ...]) -> bool:
        return 0 < len(lines) <= height and len(lines[0]) <= width

    return next((s for s in SIZES if all(fits(lettering(t, s, ascii_only)) for t in texts)), None)


def biggest(text: str, width: int, height: int, ascii_only: bool) -> tuple[str, ...]:
    size = size_for([text], width, height, ascii_only)
    return lettering(text, size, ascii_only) if size else ()


class BigText(Painted[str, str]):
    """As large as fits, and plain where the lettering lacks the script or the room."""

    def paint(self, cells: Cells, text: str, colour: str, /) -> None:
        area = cells.area
        if lines := biggest(text, area.width, area.height, cells.ascii_only):
            cells.block(area, lines, palette.text(colour, bold=True))
        elif text:
            plain = wrap(showable(text), area.width - 2, max(1, area.height))
            cells.block(area, [f" {line} " for line in plain], palette.solid(colour))
