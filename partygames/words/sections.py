"""Lists in which every cell is an entry, perhaps under headings or tagged with a category."""

import re
from itertools import pairwise

from partygames.words.categories import category_named
from partygames.words.cells import Row
from partygames.words.collector import Collector
from partygames.words.headings import word_rank

_TAGGED = r"(.{1,300}?) ?(?:[(\[]([^()\[\]]{1,30})[)\]]|(?:[:|]| [-–—] ) ?([^:|]{1,30}))"
_MARKS = frozenset(":|)]-–—")


def read_sections(rows: list[Row], collector: Collector) -> None:
    headings = _headings(rows)
    labels = _labels(rows)
    is_tagged = sum(_tag(row.filled[0]) is not None for row in rows) * 2 > len(rows)
    section = None
    for row in rows:
        cells = row.filled
        if heading := headings.get(row.line) or labels.get(row.line):
            section = category_named(heading)
            kind = "a category" if section else "a heading, though it names no category"
            collector.notes.at(row.line, f"took this for {kind}", heading)
            cells = () if row.line in headings else (cells[0].partition(":")[2], *cells[1:])
        for cell in cells:
            if is_tagged and (tagged := _tag(cell)):
                collector.notes.at(row.line, "took the end of an entry for its category")
                collector.add(tagged[0], row.line, tagged[1])
            else:
                collector.add(cell, row.line, section)


def _headings(rows: list[Row]) -> dict[int, str]:
    """`Actions:` and `[Actions]` are headings. A bare `Action` needs the file's layout to agree."""
    marked: dict[int, str] = {}
    bare: list[Row] = []
    for row, following in pairwise(rows):
        cells = row.filled
        if len(cells) > 1:
            continue
        text = cells[0]
        if text[-1] in ":：":
            if category_named(text) or row.follows_gap or len(following.filled) > 1:
                marked[row.line] = text[:-1] or text
        elif category_named(text):
            if text[0] + text[-1] in ("[]", "**", "==", "--"):
                marked[row.line] = text
            else:
                bare.append(row)
    opens_list = bool(bare) and bare[0] is rows[0]
    if opens_list and any(_is_spelt_out(row.filled[0]) for row in bare):
        return marked | _first_of_each(bare)
    if all(row.follows_gap for row in rows):
        return marked
    set_apart = {row.line: row.filled[0] for row in bare if row.follows_gap}
    is_layout = len(set_apart) > 1 or (opens_list and rows[1].follows_gap)
    return marked | set_apart if is_layout else marked


def _first_of_each(rows: list[Row]) -> dict[int, str]:
    """Once a category has had its heading, a word like it (`Animal`) is an entry again."""
    chosen: dict[str | None, Row] = {}
    for row in rows:
        chosen.setdefault(category_named(row.filled[0]), row)
    firsts = {row.line for row in chosen.values()}
    return {row.line: row.filled[0] for row in rows if row.follows_gap or row.line in firsts}


def _is_spelt_out(heading: str) -> bool:
    """`All play`, `Person/Place/Animal` and `Actions` are hardly anybody's entries."""
    if heading.isalpha():
        return heading.lower() in ("actions", "objects")
    return heading[0].isalpha() and heading[-1].isalpha()


def _labels(rows: list[Row]) -> dict[int, str]:
    """The `Actions` of `Actions: run, jump`."""
    parts = [(row, row.filled[0].partition(":")) for row in rows if ":" in row.filled[0]]
    labels = {row.line: label for row, (label, _, rest) in parts if label and rest}
    known = {n: text for n, text in labels.items() if category_named(text) or word_rank(text) == 0}
    are_runs = all(len(row.filled) > 1 for row, _ in parts)
    if len(labels) > max(1, len(rows) / 2) and (len(known) > 1 or are_runs):
        return labels
    # One `Thing: the sequel` among plain lines is an entry.
    return known if len(known) > 1 or are_runs else {}


def _tag(cell: str) -> tuple[str, str] | None:
    """The entry and the category of `run (action)` or `run - action`."""
    if _MARKS.isdisjoint(cell) or not (match := re.fullmatch(_TAGGED, cell)):
        return None
    category = category_named(match[2] or match[3])
    return (match[1], category) if category else None
