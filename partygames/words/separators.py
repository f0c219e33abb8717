"""Deciding what, if anything, separates the entries on a line."""

from partygames.words.cells import split, to_row
from partygames.words.headings import is_lone_header
from partygames.words.lines import Line
from partygames.words.notes import Notes
from partygames.words.tables import MOST_TITLE_ROWS, is_sure_header

COMMAS = ",，、،"
SEMICOLONS = ";；؛"

_NAMES = {"\t": "tabs", ";": "semicolons", ",": "commas"}
_LONG_RUN = 5


def declared_separator(line: Line) -> str:
    """The character in Excel's `sep=;` line."""
    text = line.text.lstrip().removeprefix('"')
    if text[:4].lower() != "sep=":
        return ""
    separator = text[4:].replace("\\t", "\t")
    is_alone = not separator[1:].strip('",;\t ')
    return separator[:1] if is_alone and not separator[:1].isalnum() else ""


def choose_separators(lines: list[Line]) -> str:
    """What a header uses, else what most lines have. Empty if each line is one entry."""
    if separator := _header_separator(lines):
        return separator
    # A heading such as `Animals:` says nothing about the lines beneath it.
    texts = [text for line in lines if not (text := line.text.strip()).endswith(":")]
    if texts and is_lone_header(texts[0]):
        del texts[0]
    whole = "\n".join(texts)
    if sum(text[0] == text[-1] == "|" for text in texts) * 2 > len(texts):
        return "|"
    best, best_score = "", (0, 0)
    for family in ("\t", SEMICOLONS, COMMAS):
        present = "".join(separator for separator in family if separator in whole)
        widths = [len(split(text, present)) for text in texts] if present else []
        if not _separates(widths):
            continue
        # Over many lines a tie goes to the earlier family, since entries often hold commas.
        score = (sum(width > 1 for width in widths), widths[0] if len(widths) == 1 else 0)
        if score > best_score:
            best, best_score = _narrowed(present, texts), score
    return best


def describe(separators: str) -> str:
    for family in ("\t", SEMICOLONS, COMMAS):
        if separators[0] in family:
            return _NAMES[family[0]]
    return ascii(separators)


def note_unsplit(lines: list[Line], separators: str, notes: Notes) -> None:
    """Point out the separators that were left inside entries."""
    whole = "".join(line.text.strip() for line in lines)
    for family in ("\t", SEMICOLONS, COMMAS):
        present = "".join(mark for mark in family if mark in whole and mark not in separators)
        if not present:
            continue
        if separators:
            what = f"did not split at {describe(family)}, since {describe(separators)} separate"
        else:
            what = f"kept as one entry, since most lines have no {describe(family)}"
        for line in lines:
            cells = split(line.text, separators)
            if mixed := next((cell for cell in cells if split(cell.strip(), present)[1:]), ""):
                notes.at(line.number, what, " ".join(mixed.split()))


def _header_separator(lines: list[Line]) -> str:
    """Rows may leave out their last cells, so under a header few of them need a separator."""
    uses: dict[str, int] = {}
    for index, line in enumerate(lines[: MOST_TITLE_ROWS + 1]):
        for separator in "\t;,|，":
            if separator in line.text and is_sure_header(to_row(line, separator, Notes())):
                count = sum(separator in below.text for below in lines[index:])
                # In the midst of plain lines, `person, place` is one more entry.
                if line.follows_gap or count * 2 > len(lines) - index + 1:
                    uses.setdefault(separator, count)
    return max(uses, key=lambda separator: uses[separator], default="")


def _separates(widths: list[int]) -> bool:
    if sum(width > 1 for width in widths) * 2 > len(widths):
        return True
    # One long run of entries is not outvoted by the title above it.
    return len(widths) in (2, 3) and widths[-1] >= _LONG_RUN * (len(widths) - 1)


def _narrowed(present: str, texts: list[str]) -> str:
    """A spreadsheet writes an ASCII separator on every row, and leaves wide ones in the cells."""
    first, others = present[0], present[1:]
    if others and first.isascii() and all(first in text for text in texts):
        wide = sum(any(other in text for other in others) for text in texts)
        if wide * 2 < len(texts):
            return first
    return present
