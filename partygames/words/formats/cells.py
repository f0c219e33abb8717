"""Cutting lines into cells: what separates them, and the bullets and quotes around them.

The `csv` module knows one separator and one kind of quote, and forgets which cells were quoted.
"""

import re
from functools import cache

from partygames.words.headings import MOST_TITLE_ROWS, is_lone_header, reads_as_header
from partygames.words.notes import Notes
from partygames.words.shapes import Row

FAMILIES = {"tabs": "\t", "semicolons": ";；؛", "commas": ",，、،"}
OPENERS = "\"'“‘„«「"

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
_LONG_RUN = 5


def split(text: str, separators: str) -> list[str]:
    """The pieces between any of these characters, which do not count inside quotes."""
    return _cell_pattern(separators).findall(separators[0] + text) if separators else [text]


def cells_of(row: Row, separators: str, notes: Notes) -> list[str]:
    return [_bare(cell, row.line, notes) for cell in split(row.text, separators)]


def header_separator(lines: list[Row]) -> str:
    """Rows may leave out their last cells, so under a header few of them need a separator."""
    uses: dict[str, int] = {}
    for index, line in enumerate(lines[: MOST_TITLE_ROWS + 1]):
        if line.is_header:
            return "|"
        for mark in "\t;,|，":
            cells = cells_of(line, mark, Notes("")) if mark in line.text else []
            if reads_as_header([cell for cell in cells if cell]):
                count = sum(mark in below.text for below in lines[index:])
                # In the midst of plain lines, `person, place` is one more entry.
                if line.follows_gap or count * 2 > len(lines) - index + 1:
                    uses.setdefault(mark, count)
    return max(uses, key=lambda mark: uses[mark], default="")


def commonest_separators(lines: list[Row]) -> str:
    """What most lines have. Empty if each line is one entry."""
    # A heading such as `Animals:` says nothing about the lines beneath it.
    texts = [text for line in lines if not (text := line.text.strip()).endswith(":")]
    if texts and is_lone_header(texts[0]):
        del texts[0]
    whole = "\n".join(texts)
    if sum(text[0] == text[-1] == "|" for text in texts) * 2 > len(texts):
        return "|"
    best, best_score = "", (0, 0)
    for family in FAMILIES.values():
        present = "".join(mark for mark in family if mark in whole)
        # A spreadsheet writes an ASCII separator on every row, and leaves wide ones in the cells.
        wide = sum(map(whole.count, family[1:]))
        if wide * 2 < len(texts) and all(family[0] in text for text in texts):
            present = family[0]
        widths = [len(split(text, present)) for text in texts] if present else []
        uses = sum(width > 1 for width in widths)
        # One long run of entries is not outvoted by the title above it.
        is_run = len(widths) in (2, 3) and widths[-1] >= _LONG_RUN * (len(widths) - 1)
        # Over many lines a tie goes to the earlier family, since entries often hold commas.
        score = (uses, widths[0] if len(widths) == 1 else 0)
        if (uses * 2 > len(widths) or is_run) and score > best_score:
            best, best_score = present, score
    return best


def _bare(cell: str, line: int, notes: Notes) -> str:
    """What is inside quotes is taken as it stands, bullets and all."""
    cell = cell.strip()
    if not cell or cell[0].isalpha():
        return cell
    if match := re.match(rf"(?:{_LONE_MARKER})$|{_MARKER}(?!$)".replace("GAP", r"\s"), cell):
        notes.at(line, "removed a bullet or a number")
        cell = cell[match.end() :]
    if re.fullmatch(_QUOTED, cell):
        notes.at(line, "removed quotes")
        return (cell[1:-1].replace('""', '"') if cell[0] == '"' else cell[1:-1]).strip()
    if cell[:1] == '"' and cell.count('"') % 2:
        notes.at(line, "kept a quote mark that is never closed", cell)
    return cell


@cache
def _cell_pattern(separators: str) -> re.Pattern[str]:
    between = re.escape(separators)
    gap = rf"[^\S{between}]"
    quoted_cell = rf"{gap}*+{_MARKER.replace('GAP', gap)}?{_QUOTED}{gap}*+(?![^{between}])"
    return re.compile(f"[{between}]({quoted_cell}|[^{between}]*+)")
