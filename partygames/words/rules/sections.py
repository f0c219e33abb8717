"""Lists in which every cell is an entry, perhaps under headings that name categories."""

import re
from itertools import pairwise

from partygames.words.categories import category_named
from partygames.words.headings import word_rank
from partygames.words.notes import Notes
from partygames.words.shapes import Card, Row


def cards_in_sections(rows: list[Row], notes: Notes) -> list[Card]:
    headings, labels = _headings(rows), _labels(rows)
    cards = []
    section = None
    for row in rows:
        cells = row.filled
        if heading := headings.get(row.line) or labels.get(row.line):
            section = category_named(heading)
            kind = "a category" if section else "a heading, though it names no category"
            notes.at(row.line, f"took this for {kind}", heading)
            cells = () if row.line in headings else (cells[0].partition(":")[2].strip(), *cells[1:])
        cards += [Card(row.line, cell, section) for cell in cells]
    return cards


def _headings(rows: list[Row]) -> dict[int, str]:
    """`Actions:` and `[Actions]` are headings. A bare `Action` needs the file's layout to agree."""
    lone = [(row, below) for row, below in pairwise(rows) if len(row.filled) == 1]
    bare = [row for row, _ in lone if category_named(row.filled[0])]
    found = [row for row in bare if row.filled[0][-1] in ":：]*=-"]
    for row, below in lone:
        heads_list = len(below.filled) > 1 or below.text.lstrip()[:2] in ("- ", "* ", "• ")
        if row.filled[0][-1] in ":：" and (row.follows_gap or heads_list):
            found.append(row)
    bare = [row for row in bare if row.filled[0][-1].isalpha()]
    opens_list = bool(bare) and bare[0] is rows[0]
    set_apart = [] if all(row.follows_gap for row in rows) else [r for r in bare if r.follows_gap]
    # `All play`, `Person/Place/Animal` and `Actions` are hardly anybody's entries.
    if opens_list and any(re.search(r"(?i)\W|^(action|object)s$", row.filled[0]) for row in bare):
        # Once a category has had its heading, a word like it (`Animal`) is an entry again.
        found += [*{category_named(r.filled[0]): r for r in reversed(bare)}.values(), *set_apart]
    elif len(set_apart) > 1 or (opens_list and rows[1].follows_gap):
        found += set_apart
    return {row.line: row.filled[0].rstrip(":：") or ":" for row in found}


def _labels(rows: list[Row]) -> dict[int, str]:
    """The `Actions` of `Actions: run, jump`."""
    parts = [(row, row.filled[0].partition(":")) for row in rows if ":" in row.filled[0]]
    labels = {row.line: label for row, (label, _, rest) in parts if label and rest}
    known = {n: text for n, text in labels.items() if category_named(text) or word_rank(text) == 0}
    if len(known) < 2 and any(len(row.filled) == 1 for row, _ in parts):
        return {}  # One `Thing: the sequel` among plain lines is an entry.
    return labels if len(labels) > max(1, len(rows) / 2) else known
