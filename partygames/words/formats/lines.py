"""The lines of a text that hold something, without its comments, titles, numbering and marks."""

import re
from itertools import pairwise

from partygames.words.categories import category_named
from partygames.words.headings import is_known_heading
from partygames.words.notes import Notes
from partygames.words.shapes import Row

_EMPTY_ROW = re.compile(r'(?:""(?!")|[,;\s])*+')
_RULE = re.compile(
    r"[|:+ ]*+[-=_*~─═]{3}[-=_*~─═|:+ ]*+|(?=.*\|)[|: ]*+-[|: ]*+-[-|: ]*+|\|:?-:?\|"
)
_QUOTED_CELL = r'(?m)(?<![^,;\t\n])"(?:[^"]|"")*+"(?![^,;\t\n])'
_COUNTER = r"\s*+(?:(\d{1,6})(?: *[-–:.)、．）] *| +)(?=[^\d\s,;|])|([A-Za-z])[.)] +(?=\S))"
_MARK = r"\s*+(?:[-=*+>~–]{1,2}|=+ )(?=\S)"
_MOST_LINES_IN_A_CELL = 20
_FEWEST_MARKS = 4


def content_lines(text: str, number: int, notes: Notes) -> list[Row]:
    """`number` is that of the first line."""
    rows: list[Row] = []
    underlined = set()
    follows_gap = True
    # A line break inside a quoted cell becomes a CR, which by now occurs nowhere else.
    for raw in (re.sub(_QUOTED_CELL, _joined, text) if '"' in text else text).split("\n"):
        bare = raw.strip()
        # A spreadsheet's `#,Word,Category` is a header, and not a comment.
        names = bare[2:].split(bare[1]) if bare[:2] in ("#,", "#;", "#\t") else []
        if bare.startswith("#") and not any(map(is_known_heading, names)):
            notes.at(number, "skipped a comment")
        elif not bare[:1].isalnum() and (_EMPTY_ROW.fullmatch(bare) or _RULE.fullmatch(bare)):
            follows_gap = True
            if bare:
                notes.at(number, "skipped an empty row or a dividing line")
            if rows and rows[-1].line == number - 1 and _RULE.fullmatch(bare):
                underlined.add(len(rows) - 1)
        else:
            rows.append(Row(number, raw, follows_gap=follows_gap))
            follows_gap = False
        if "\r" in raw:
            notes.at(number, "joined quoted text that runs over several lines")
        number += 1 + raw.count("\r")
    # Rules that divide the whole list underline nothing.
    is_divided = len(underlined) > max(1, len(rows) / 2)
    return rows if is_divided else _without_titles(rows, underlined, notes)


def remove_marks(rows: list[Row], notes: Notes) -> None:
    """Removes the start of `1 apple` and `c) plum` if the lines count up, and that of `-apple` if
    most lines have one. So `7 Up` and `-ism` stay."""
    odd = [row for row in rows if not row.text[:2].isalpha()]
    found = [(row, match) for row in odd if (match := re.match(_COUNTER, row.text))]
    counts = [int(match[1]) if match[1] else ord(match[2]) for _, match in found]
    steps = sum(second == first + 1 for first, second in pairwise(counts))
    if steps < max(2, len(rows) / 2) or counts[0] not in (0, 1, ord("a"), ord("A")):
        found = [(row, match) for row in odd if (match := re.match(_MARK, row.text))]
        # `*bold*` has no such mark, and `-1` has no say.
        found = [(row, m) for row, m in found if not row.text.rstrip().endswith(m[0].strip())]
        words = sum(row.text[match.end()].isalpha() for row, match in found)
        found = found if len(found) >= _FEWEST_MARKS and words * 2 > len(rows) else []
    for row, match in found:
        what = "removed the number or mark that starts most lines; in quotes it would stay"
        notes.at(row.line, what, row.text.strip())
        row.text = row.text[match.end() :]


def with_quotes_mended(rows: list[Row], notes: Notes) -> list[Row]:
    """Where most lines are in quotes, `"cat` is one entry and `"cat" "dog"` is two."""
    if sum(row.text.count('"') == 2 for row in rows) * 2 <= len(rows):
        return rows
    mended = []
    for row in rows:
        parts = re.split(r'"[\s,;]+"', row.text.strip(" \t,;").strip('"'))
        if row.text.strip() == f'"{parts[0]}"' or '"' not in row.text or '"' in "".join(parts):
            mended.append(row)
        else:
            notes.at(row.line, "mended the quotes, to match the other lines", row.text.strip())
            mended += [Row(row.line, f'"{part}"') for part in parts]
    return mended


def _without_titles(rows: list[Row], underlined: set[int], notes: Notes) -> list[Row]:
    """An underlined line heads a table, or a category, or else is a title."""
    titles = {}
    for at in sorted(underlined - {len(rows) - 1}):
        row, below = rows[at], rows[at + 1].text
        if "|" in row.text and "|" in below:
            row.is_header = row.follows_gap or "|" not in rows[at - 1].text
        elif at - 1 in underlined and rows[at - 1].line + 2 == row.line:
            continue  # It only stands between two rules.
        elif row.follows_gap and not any(m in row.text and m in below for m in ",;\t，、"):
            titles[row.line] = row
    are_headings = any(category_named(title.text) for title in titles.values())
    for title in titles.values():
        if not are_headings:
            notes.at(title.line, "skipped a title", title.text.strip())
        title.text = title.text.strip().removesuffix(":") + ":"
    return [row for row in rows if are_headings or row.line not in titles]


def _joined(cell: re.Match[str]) -> str:
    text, start, end = cell.string, cell.start(), cell.end()
    # With no separator beside them, two far-off quote marks are more likely strays than a pair.
    in_row = (text[max(start - 1, 0) : start] + text[end : end + 1]).strip("\n")
    most = _MOST_LINES_IN_A_CELL if in_row else 2
    return cell[0].replace("\n", "\r") if cell[0].count("\n") < most else cell[0]
