"""Cutting a line into cells, and taking the bullets and quotes off them."""

import re
from functools import cache

from msgspec import Struct

from partygames.words.lines import Line
from partygames.words.notes import Notes

_OPENERS = "\"'“‘„«「"
_HAS_QUOTE = re.compile(f"[{_OPENERS}]")
# No branch reads past another quote of its kind, which keeps a line of strays linear.
_QUOTED = (
    r"""(?:"(?:[^"]|"")*+"|'(?:[^']|(?<=\w)'(?=\w))*+'|‘(?:[^‘’]|(?<=\w)’(?=\w))*+’"""
    r"|“[^“”]*+”|„[^„“”]*+[“”]|«[^«»]*+»|「[^「」]*+」)"
)
# A dash or a number needs the space after it, so that `-ism` and `3.14` are left alone.
_MARKER = (
    r"(?:(?:(?:[-*+–—·>]|\d{1,6}[.)]|\(\d{1,6}\))GAP++|[•◦▪▫‣●○■□☐\uf0b7]GAP*+)"
    r"(?:\[[ xX]\]GAP++)?|\[[ xX]\]GAP++)"
)
_LONE_MARKER = r"[-–—•◦▪\uf0b7]|\d{1,6}[.)]"


class Row(Struct, frozen=True, gc=False):
    line: int
    cells: tuple[str, ...]
    filled: tuple[str, ...]
    follows_gap: bool

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def split(text: str, separators: str) -> list[str]:
    """The pieces between any of these characters, which do not count inside quotes."""
    if not separators:
        return [text]
    first = separators[0]
    if _HAS_QUOTE.search(text):
        return _cell_pattern(separators).findall(first + text)
    for other in separators[1:]:
        text = text.replace(other, first)
    return text.split(first)


def to_row(line: Line, separators: str, notes: Notes) -> Row:
    if separators:
        pieces = split(line.text, separators)
        cells = tuple([_bare(piece, line.number, notes, in_row=True) for piece in pieces])
    else:
        cells = (_bare(line.text, line.number, notes, in_row=False),)
    filled = cells if all(cells) else tuple(filter(None, cells))
    return Row(line.number, cells, filled, line.follows_gap)


def _bare(cell: str, line: int, notes: Notes, in_row: bool) -> str:
    """What is inside quotes is taken as it stands, bullets and all."""
    cell = cell.strip()
    if not cell or cell[0].isalpha():
        return cell
    marker, lone_marker, quoted = _decorations()
    if lone_marker.fullmatch(cell):
        notes.at(line, "removed a bullet or a number")
        return ""
    if (match := marker.match(cell)) and match.end() < len(cell):
        notes.at(line, "removed a bullet or a number")
        cell = cell[match.end() :]
    if cell[0] in _OPENERS and quoted.fullmatch(cell):
        if not in_row:
            notes.at(line, "removed the quotes around an entry")
        return (cell[1:-1].replace('""', '"') if cell[0] == '"' else cell[1:-1]).strip()
    if cell[0] == '"' and cell.count('"') % 2:
        notes.at(line, "kept a quote mark that is never closed", cell)
    return cell


@cache
def _decorations() -> tuple[re.Pattern[str], ...]:
    return tuple(map(re.compile, (_MARKER.replace("GAP", r"\s"), _LONE_MARKER, _QUOTED)))


@cache
def _cell_pattern(separators: str) -> re.Pattern[str]:
    between = re.escape(separators)
    gap = rf"[^\S{between}]"
    quoted_cell = rf"{gap}*+{_MARKER.replace('GAP', gap)}?{_QUOTED}{gap}*+(?![^{between}])"
    return re.compile(f"[{between}]({quoted_cell}|[^{between}]*+)")
