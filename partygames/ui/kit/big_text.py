"""Letters and digits that can be read across a room."""

from rich.style import Style
from textual.geometry import Region

from partygames.ui.kit.surface import Surface, centred, row

# Five rows of dots for each character.
_FONT = {
    "0": "### #.# #.# #.# ###", "1": ".#. ##. .#. .#. ###", "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###", "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###", "7": "### ..# ..# ..# ..#", "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###", ":": ". # . # .", " ": ". . . . .", "!": "# # # . #",
    "-": ".. .. ## .. ..", "'": "# # . . .",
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


def big_lines(text: str, width: int, height: int, ascii_only: bool) -> list[str]:
    """The largest rendering that fits, or none."""
    if not text or not set(text) <= _FONT.keys():
        return []
    dots = [".".join(_FONT[char].split()[y] for char in text) for y in range(5)]
    if scale := min(height // 5, width // (2 * len(dots[0]))):
        wide = ("".join(("█" if dot == "#" else " ") * 2 * scale for dot in line) for line in dots)
        return [line for line in wide for _ in range(scale)]
    if height < 3 or len(dots[0]) > width:
        return []
    if not ascii_only:
        pairs = zip(dots[::2], [*dots[1::2], "." * len(dots[0])], strict=True)
        return ["".join(_HALVES[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]
    if set(text) <= _SEGMENTS.keys():
        return [" ".join(_SEGMENTS[char].split("/")[y] for char in text) for y in range(3)]
    return [line.replace(".", " ").replace("#", "█") for line in dots] if height >= 5 else []


def paint_big(surface: Surface, area: Region, text: str, style: Style) -> bool:
    """In the middle of the area. Returns whether it fitted."""
    lines = big_lines(text, area.width, area.height, surface.look.ascii_only)
    for offset, line in enumerate(lines):
        surface.centre(row(centred(area, area.width, len(lines)), offset), line, style)
    return bool(lines)
