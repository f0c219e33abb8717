"""The lines of a file that hold something, without its comments and decoration."""

import re
from itertools import pairwise

from msgspec import Struct

from partygames.words.headings import is_known_heading
from partygames.words.notes import Notes

_EMPTY_ROW = re.compile(r'(?:""(?!")|[,;\s])*+')
_RULE = re.compile(r"[|: ]*+[-=_*~─═]{3}[-=_*~─═|:+ ]*+")
_QUOTED_CELL = r'(?m)(?<![^,;\t\n])"(?:[^"]|"")*+"(?![^,;\t\n])'
_COUNTER = r"(?:(\d{1,6})(?: *[-–:.)、．）] *| +)(?=[^\d\s,;|])|([A-Za-z])[.)] +(?=\S))"
_MOST_LINES_IN_A_CELL = 20


class Line(Struct, frozen=True, gc=False):
    number: int
    text: str
    follows_gap: bool


def content_lines(text: str, notes: Notes) -> list[Line]:
    lines = []
    follows_gap = True
    number = 0
    for raw in _join_broken_cells(text).split("\n"):
        number += 1
        bare = raw.strip()
        if bare[:1].isalnum():
            is_content = True
        elif bare.startswith("#") and not _is_numbered_header(bare):
            is_content = False
            notes.at(number, "skipped a comment")
        elif _EMPTY_ROW.fullmatch(bare) or _RULE.fullmatch(bare):
            is_content, follows_gap = False, True
            if bare:
                notes.at(number, "skipped an empty row or a dividing line")
        else:
            is_content = True
        if is_content:
            lines.append(Line(number, raw, follows_gap))
            follows_gap = False
        if "\r" in raw:
            notes.at(number, "joined quoted text that runs over several lines")
            number += raw.count("\r")
    return lines


def without_counting(lines: list[Line], notes: Notes) -> list[Line]:
    """Removes `1 apple`, `2-pear` and `c) plum`, but only if the lines count up: `7 Up` stays."""
    if sum(_may_be_counted(line.text.lstrip()) for line in lines) * 2 <= len(lines):
        return lines
    counter = re.compile(_COUNTER)
    counts = [
        int(match[1]) if match[1] else ord(match[2])
        for line in lines
        if (match := counter.match(line.text.lstrip()))
    ]
    steps = sum(second == first + 1 for first, second in pairwise(counts))
    if steps < 2 or steps * 2 < len(lines) or not {0, 1, ord("a"), ord("A")} & {counts[0]}:
        return lines
    uncounted = []
    for line in lines:
        if match := counter.match(line.text.lstrip()):
            notes.at(line.number, "removed a bullet or a number")
            line = Line(line.number, match.string[match.end() :], line.follows_gap)
        uncounted.append(line)
    return uncounted


def without_tight_bullets(lines: list[Line], notes: Notes) -> list[Line]:
    """Removes the dash of `-apple`, but only if the whole list is like that: `-ism` stays."""
    body = lines[1:]  # The first line may be a header.
    bullet = body[0].text.lstrip()[:1] if len(body) > 3 else ""
    if bullet not in ("-", "*") or not all(_has_tight(bullet, line) for line in body):
        return lines
    plain = []
    for line in lines:
        if _has_tight(bullet, line):
            notes.at(line.number, f"took the {bullet} that starts every line for a bullet")
            line = Line(line.number, line.text.lstrip()[1:], line.follows_gap)
        plain.append(line)
    return plain


def _has_tight(bullet: str, line: Line) -> bool:
    text = line.text.lstrip()
    return text[:1] == bullet and text[1:2].isalnum()


def _may_be_counted(text: str) -> bool:
    return text[:1].isdigit() or text[1:2] in (".", ")")


def _is_numbered_header(text: str) -> bool:
    """A spreadsheet's `#,Word,Category` is a header, not a comment."""
    separator = text[1:2]
    return separator in (",", ";", "\t") and any(map(is_known_heading, text.split(separator)))


def _join_broken_cells(text: str) -> str:
    """Marks a line break inside a quoted cell with a CR, which by now occurs nowhere else."""
    return re.sub(_QUOTED_CELL, _joined, text) if '"' in text else text


def _joined(cell: re.Match[str]) -> str:
    text, start, end = cell.string, cell.start(), cell.end()
    # With no separator beside them, two far-off quote marks are more likely strays than a pair.
    in_row = (text[max(start - 1, 0) : start] + text[end : end + 1]).strip("\n")
    most = _MOST_LINES_IN_A_CELL if in_row else 2
    return cell[0].replace("\n", "\r") if cell[0].count("\n") < most else cell[0]
