"""Lists in which every cell is an entry, perhaps under headings that name categories."""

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
    marked: dict[int, str] = {}
    bare: list[Row] = []
    for row, following in pairwise(rows):
        cells = row.filled
        if len(cells) > 1:
            continue
        text = cells[0]
        if text[-1] in ":：":
            is_apart = row.follows_gap or row.heads_bullets or len(following.filled) > 1
            if is_apart or category_named(text):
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
