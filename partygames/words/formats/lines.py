"""The lines of a text that hold something, without its comments, titles, numbering and marks."""

import re
from itertools import pairwise

from msgspec import Struct

from partygames.words.categories import category_named
from partygames.words.headings import is_known_heading
from partygames.words.notes import Notes

_EMPTY_ROW = re.compile(r'(?:""(?!")|[,;\s])*+')
_RULE = re.compile(
    r"[|:+ ]*+[-=_*~─═]{3}[-=_*~─═|:+ ]*+|(?=.*\|)[|: ]*+-[|: ]*+-[-|: ]*+|\|:?-:?\|"
)
_QUOTED_CELL = r'(?m)(?<![^,;\t\n])"(?:[^"]|"")*+"(?![^,;\t\n])'
_COUNTER = r"\s*+(?:(\d{1,6})(?: *[-–:.)、．）] *| +)(?=[^\d\s,;|])|([A-Za-z])[.)] +(?=\S))"
_MARK = r"\s*+(?:[-=*+>~–]{1,2}|=+ )(?=[^\W_])"
_BULLETS = ("- ", "* ", "• ")
_MOST_LINES_IN_A_CELL = 20
_FEWEST_MARKS = 4


class Line(Struct, gc=False):
    number: int
    text: str
    follows_gap: bool
    is_header: bool = False
    heads_bullets: bool = False


def content_lines(text: str, notes: Notes) -> list[Line]:
    lines: list[Line] = []
    underlined = set()
    follows_gap = True
    number = 0
    # A line break inside a quoted cell becomes a CR, which by now occurs nowhere else.
    for raw in (re.sub(_QUOTED_CELL, _joined, text) if '"' in text else text).split("\n"):
        number += 1
        bare = raw.strip()
        if bare.startswith("#") and not _is_numbered_header(bare):
            notes.at(number, "skipped a comment")
        elif not bare[:1].isalnum() and (_EMPTY_ROW.fullmatch(bare) or _RULE.fullmatch(bare)):
            follows_gap = True
            if bare:
                notes.at(number, "skipped an empty row or a dividing line")
            if lines and lines[-1].number == number - 1 and _RULE.fullmatch(bare):
                underlined.add(len(lines) - 1)
        else:
            if lines and bare[:2] in _BULLETS:
                lines[-1].heads_bullets = lines[-1].text.lstrip()[:2] not in _BULLETS
            lines.append(Line(number, raw, follows_gap))
            follows_gap = False
        if "\r" in raw:
            notes.at(number, "joined quoted text that runs over several lines")
            number += raw.count("\r")
    return _without_titles(lines, underlined, notes)


def remove_counting(lines: list[Line], notes: Notes) -> None:
    """Removes `1 apple`, `2-pear` and `c) plum`, but only if the lines count up: `7 Up` stays."""
    found = _starting_with(_COUNTER, lines)
    counts = [int(match[1]) if match[1] else ord(match[2]) for _, match in found]
    steps = sum(second == first + 1 for first, second in pairwise(counts))
    if steps >= max(2, len(lines) / 2) and counts[0] in (0, 1, ord("a"), ord("A")):
        for line, match in found:
            notes.at(line.number, "removed a bullet or a number")
            line.text = line.text[match.end() :]


def remove_marks(lines: list[Line], notes: Notes) -> None:
    """Removes the mark of `-apple` or `=pear`, but only if most lines have one: `-ism` stays."""
    found = _starting_with(_MARK, lines)
    # `*bold*` has no such mark, and `-1` has no say.
    found = [(line, m) for line, m in found if not line.text.rstrip().endswith(m[0].strip())]
    words = sum(line.text[match.end()].isalpha() for line, match in found)
    if len(found) >= _FEWEST_MARKS and words * 2 > len(lines):
        for line, match in found:
            what = "removed the mark that starts most lines; in quotes it would stay"
            notes.at(line.number, what, line.text.strip())
            line.text = line.text[match.end() :]


def _starting_with(pattern: str, lines: list[Line]) -> list[tuple[Line, re.Match[str]]]:
    odd = (line for line in lines if not line.text[:2].isalpha())
    return [(line, match) for line in odd if (match := re.match(pattern, line.text))]


def _without_titles(lines: list[Line], underlined: set[int], notes: Notes) -> list[Line]:
    """An underlined line heads a table or is a title, unless rules divide the whole list."""
    between_rules = {
        at
        for at in underlined
        if at - 1 in underlined and lines[at - 1].number + 2 == lines[at].number
    }
    if len(between_rules) * 2 >= len(underlined):
        return lines
    titles = {}
    for at in sorted(underlined - between_rules - {len(lines) - 1}):
        line, below = lines[at], lines[at + 1].text
        if "|" in line.text and "|" in below:
            line.is_header = line.follows_gap or "|" not in lines[at - 1].text
        elif line.follows_gap and not any(m in line.text and m in below for m in ",;\t，、"):
            titles[line.number] = line
    if any(category_named(title.text) for title in titles.values()):
        for title in titles.values():
            title.text = title.text.strip().removesuffix(":") + ":"
        return lines
    for title in titles.values():
        notes.at(title.number, "skipped a title", title.text.strip())
    return [line for line in lines if line.number not in titles]


def _is_numbered_header(text: str) -> bool:
    """A spreadsheet's `#,Word,Category` is a header, not a comment."""
    separator = text[1:2]
    return separator in (",", ";", "\t") and any(map(is_known_heading, text.split(separator)))


def _joined(cell: re.Match[str]) -> str:
    text, start, end = cell.string, cell.start(), cell.end()
    # With no separator beside them, two far-off quote marks are more likely strays than a pair.
    in_row = (text[max(start - 1, 0) : start] + text[end : end + 1]).strip("\n")
    most = _MOST_LINES_IN_A_CELL if in_row else 2
    return cell[0].replace("\n", "\r") if cell[0].count("\n") < most else cell[0]
