"""The cards in a sheet: which columns hold entries, and which their categories and levels."""

from msgspec import Struct

from partygames.words import headings
from partygames.words.categories import category_named, label_key
from partygames.words.entries import entry_key
from partygames.words.notes import Notes
from partygames.words.rules import contents
from partygames.words.rules.choice import ALL, find_column, no_such_column, offer
from partygames.words.rules.header import count_titles, find_header, is_certain
from partygames.words.rules.sections import cards_in_sections
from partygames.words.shapes import Card, Row


class _Layout(Struct):
    words: dict[int, str | None]  # Each column of entries, with its own category if it has one.
    rivals: list[int]  # Other columns that could hold the entries.
    labels: dict[str, int]  # The columns of categories, levels and readings.


def cards_in_rows(rows: list[Row], wanted: str | None, notes: Notes) -> list[Card]:
    """`wanted` is the column that a person chose."""
    if not rows:
        return []
    header, body, is_doubtful = _split(rows, wanted, notes)
    if not header and wanted is None and (len(body) < 2 or all(len(r.cells) == 1 for r in body)):
        return cards_in_sections(body, notes)
    cells = contents.columns_of(body)
    named = {at: name for at, name in enumerate(header.cells if header else ()) if name}
    names = dict.fromkeys(cells, "") | named
    layout = _layout(named, cells, len(body))
    is_rectangular = len(body) > 2 and len({len(row.cells) for row in body}) == 1
    if wanted == ALL:
        layout.words |= dict.fromkeys(layout.rivals)
    elif wanted is not None:
        if (chosen := find_column(wanted, names)) is None:
            raise no_such_column(wanted, names, notes)
        layout.words = {chosen: layout.words.get(chosen)}
    elif len(layout.words) == 1 and (layout.rivals or is_doubtful):
        offer([*layout.words, *layout.rivals, None], names, notes)
    elif len(layout.words) > 1 and not header and (is_doubtful or is_rectangular):
        what = "found no header, so every cell is an entry; if this line is one, start it with #"
        notes.at(body[0].line, what)
        tops = dict(enumerate(body[0].cells)) if is_doubtful else {}
        offer([None, *layout.words], names | tops, notes)
    if not header and len(layout.words) == len(cells):
        return cards_in_sections(body, notes)
    uses = {at: role for role, at in layout.labels.items()} | dict.fromkeys(layout.words, "entry")
    for at, name in (named or names).items():
        use = f"took each {uses[at]} from" if at in uses else "ignored"
        notes.at((header or body[0]).line, f"{use} the column", name or str(at + 1))
    return _cards(header, body, layout, notes)


def _split(rows: list[Row], wanted: str | None, notes: Notes) -> tuple[Row | None, list[Row], bool]:
    """The header if there is one, the rows beneath it, and whether that could be otherwise."""
    index = find_header(rows)
    top = rows[index or 0].filled
    is_doubtful = index is not None and not is_certain(rows[index], rows[index + 1 :])
    # `word,synonym,rhyme` is likely a header, and a typed `word, cat, dog` is not.
    is_typed = len(top) > 2 and ", " in rows[index or 0].text
    has_names = headings.has_sure_name(top) or all(map(headings.is_known_heading, top))
    if is_doubtful and (wanted == ALL or is_typed or not has_names):
        index = None
    start = count_titles(rows, notes) if index is None else index
    if index is None and start < len(rows):  # A header may have only names that we do not know.
        names = [entry_key(cell) for cell in rows[start].filled if not cell.isdigit()]
        is_named = wanted is not None and wanted != ALL and entry_key(wanted.strip()) in names
        index = start if is_named or contents.top_is_unlike_the_rest(rows[start:]) else None
    for at, row in enumerate(rows[: start if index is None else index + 1]):
        is_header = at == index or headings.is_lone_header(row.filled[0])
        what = "took this for a header" if is_header else "skipped a title"
        notes.at(row.line, what, ", ".join(row.filled))
    if index is None:
        return None, rows[start:], is_doubtful
    return rows[index], _without_totals(rows[index + 1 :], notes), is_doubtful


def _layout(named: dict[int, str], cells: dict[int, list[str]], height: int) -> _Layout:
    """A column's heading tells what it holds, and failing that its cells do."""
    names = list(named.values())
    if headings.heads_categories(names):
        own = {at: category_named(name) for at, name in named.items()}
        kept = [at for at in named if own[at] or not headings.is_known_heading(named[at])]
        return _Layout({at: own[at] for at in kept}, [], {})
    words = [list(named)[index] for index in headings.surest_word_headings(names)]
    roles = contents.roles_of(cells, height, named) if len(cells) > 1 or named else {}
    roles = {at: role for at, role in roles.items() if at not in words}
    labels = {role: at for at, role in reversed(roles.items()) if role != "detail"}
    texts = [at for at in named or cells if at in cells and at not in roles and at not in words]
    full = [cells[at] for at in texts[: headings.MOST_COLUMNS] if len(cells[at]) * 2 > height]
    is_telling = headings.heads_languages(names) or any(map(headings.is_known_heading, names))
    has_one = is_telling or (height > 2 and contents.are_translations(full))
    # Failing all else, the entries are under a heading such as `Description`.
    rest = [at for at in cells if roles.get(at) == "detail" and not cells[at][0].isdigit()]
    words = words or (texts[:1] if has_one else texts) or (rest[:1] if is_telling else list(cells))
    return _Layout(dict.fromkeys(words), [at for at in texts if at not in words], labels)


def _cards(header: Row | None, body: list[Row], layout: _Layout, notes: Notes) -> list[Card]:
    cards: list[Card] = []
    is_exact = "category" in layout.labels or any(layout.words.values())
    for row in body:
        if header and (row.is_header or (row.cells == header.cells and len(row.filled) > 1)):
            notes.at(row.line, "skipped a header, which comes again")
            continue
        category, level, reading = (row.cell(layout.labels.get(role)) for role in headings.LABELS)
        count = len(cards)
        for at, cell in enumerate(row.cells):
            if cell and at in layout.words:
                own = layout.words[at] or category
                cards.append(Card(row.line, cell, own, level, reading, is_exact))
            elif cell and header and not header.cell(at):
                what = "ignored a cell that has no heading; an entry with a separator needs quotes"
                notes.at(row.line, what, cell)
        if len(cards) == count:
            notes.at(row.line, "skipped a row that has no entry", row.filled[0])
    return cards


def _without_totals(body: list[Row], notes: Notes) -> list[Row]:
    """`Total` is a word like any other, unless the sum of a column stands beside it."""
    if len(body) > 2 and label_key(body[-1].filled[0]) in ("total", "totals", "grandtotal", "sum"):
        for at, cells in contents.columns_of(body).items():
            counts = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 20]
            if body[-1].cell(at) == str(sum(counts[:-1])):
                notes.at(body[-1].line, "skipped a row of totals")
                return body[:-1]
    return body
