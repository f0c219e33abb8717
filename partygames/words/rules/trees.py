"""The cards in JSON or YAML: an array of texts or of records, or lists nested under keys."""

from collections.abc import Sequence

from msgspec.structs import replace

from partygames.words import headings
from partygames.words.categories import category_labelled, category_named, label_key
from partygames.words.headings import is_known_heading, word_rank
from partygames.words.notes import Notes
from partygames.words.rules.cards import category_of
from partygames.words.rules.choice import ALL, find_column, no_such_column, offer
from partygames.words.rules.columns import cards_in_sheet
from partygames.words.shapes import Card, Node, Row, Sheet

_LIST_KEYS = {"list", "data", "content", "deck", "children"}
_WIDEST_ROW = 4


def cards_in_tree(tree: Node, wanted: str | None, notes: Notes) -> list[Card]:
    """`wanted` is the field that a person chose."""
    walk = _Walk(wanted, notes)
    walk.node(tree, None)
    if wanted is not None and wanted.lower() != ALL and not walk.has_found:
        raise no_such_column(wanted, walk.names, notes)
    return walk.cards


class _Walk:
    def __init__(self, wanted: str | None, notes: Notes) -> None:
        self._wanted, self._notes = wanted, notes
        self.cards: list[Card] = []
        self.names: dict[int, str] = {}
        self.has_found = False

    def node(
        self, node: Node, category: str | None, level: str = "", is_item: bool = False
    ) -> None:
        if node.kind == "object":
            self._object(node, category, level, is_item)
        elif rows := _table_in(node):
            self.has_found = True
            sheet = Sheet(rows, is_typed=True, may_have_titles=False)
            for card in cards_in_sheet(sheet, self._wanted, self._notes):
                self.cards.append(replace(card, category=card.category or category))
        elif node.kind == "array":
            for item in node.items:
                self.node(item, category, level, is_item=True)
        elif node.kind != "constant" and node.text.strip():
            self.cards.append(Card(node.line, node.text, category, level))
        else:
            self._notes.at(node.line, "skipped a value that is not a word", node.text.strip())

    def _object(self, node: Node, category: str | None, level: str, is_item: bool) -> None:
        if _is_keyed_by_entry(node.items, is_item):
            for field in node.items:
                self._key(field, category)
            return
        fields, category, level = self._unlabelled(node, category, level)
        scalars = [field for field in fields if not field.is_nested]
        nested = [field for field in fields if field.is_nested]
        words = _named_words(scalars, nested, is_item)
        rivals = [f for f in scalars if f.kind == "text" and not is_known_heading(f.key)]
        is_record = all(map(_is_detail, nested))
        is_card = any(category_named(field.key) for field in scalars)
        is_item = is_item or headings.heads_languages([field.key for field in rivals])
        if words:
            languages = [field for field in rivals if headings.is_language(field.key)]
            self._read(self._choose(words, languages, node), fields, category, level)
        elif is_item and is_record and not is_card and (rivals or not nested):
            # `{"id": 1, "en": "cat", "fr": "chat"}`
            self._read(self._choose(rivals[:1], rivals[1:], node), fields, category, level)
        elif nested:
            self._group(node, scalars, nested, category, level)
        elif _has_entries_as_values(scalars):
            named = [field for field in scalars if category_named(field.key)]
            self._read(named or scalars, scalars, category, level)
        else:
            for field in scalars:
                self._key(field, category)

    def _unlabelled(
        self, node: Node, category: str | None, level: str
    ) -> tuple[list[Node], str | None, str]:
        """An object's fields, apart from its category and its level."""
        labels = [field for field in node.items if _is_category_field(field)][:1]
        levels = [f for f in node.items if label_key(f.key) in headings.LEVEL_HEADINGS and f.text]
        if labels:
            category = category_of(labels[0].text, labels[0].line, self._notes) or category
        used = set(map(id, labels + levels))
        fields = [field for field in node.items if id(field) not in used]
        return fields, category, levels[0].text if levels else level

    def _choose(self, usual: list[Node], rivals: list[Node], parent: Node) -> list[Node]:
        if self._wanted is None and (not rivals or "column" in self._notes.doubts):
            return usual
        self.names = {at: field.key for at, field in enumerate(parent.items)}
        if self._wanted is None:
            places = [parent.items.index(field) for field in (usual[0], *rivals[:40])]
            offer([*places, None], self.names, self._notes)
            return usual
        if self._wanted.lower() == ALL:
            return usual + rivals
        if (at := find_column(self._wanted, self.names)) is None:
            return []
        self.has_found = True
        return [parent.items[at]]

    def _read(
        self, words: list[Node], fields: list[Node], category: str | None, level: str
    ) -> None:
        chosen = set(map(id, words))
        for field in fields:
            if id(field) not in chosen:
                self._notes.at(field.line, "ignored the field", field.key)
                continue
            if _is_about_its_key(field):
                self._key(field, category)
                continue
            own = category_named(field.key)
            if field.is_nested and not own:
                self._notes.at(field.line, "read what is under a key, not the key", field.key)
            # Under "actions", a key "difficult" is a level, and they are still actions.
            is_level = category and own == "difficult" and field.is_nested
            self.node(field, category if is_level else own or category, level)

    def _group(
        self, node: Node, scalars: list[Node], nested: list[Node], category: str | None, level: str
    ) -> None:
        """`{"name": "Actions", "words": [...]}`, or `{"actions": [...], "objects": [...]}`"""
        for field in scalars:
            if word_rank(field.key) is not None:
                category = category_named(field.text) or category
        lists = [field for field in nested if not _is_detail(field)] or nested
        if _are_alike_records(nested):
            lists = nested
        if len(lists) > 1 and all(headings.is_language(field.key) for field in lists):
            lists = self._choose(lists[:1], lists[1:], node)
        words = lists + [field for field in scalars if category_named(field.key)]
        self._read(words, scalars + nested, category, level)

    def _key(self, field: Node, category: str | None) -> None:
        """`"run": "action"`, `"run": {"level": 2}` or `"run": {"word": "run"}`"""
        if any(map(_is_word_field, field.items)):
            self.node(field, category, is_item=True)
            return
        self._notes.at(field.line, "took a key for an entry, and not its value", field.key)
        level = field.text if headings.is_level(field.text) else ""
        _, category, level = self._unlabelled(field, category_named(field.text) or category, level)
        self.cards.append(Card(field.line, field.key, category, level))


def _is_keyed_by_entry(fields: Sequence[Node], is_item: bool) -> bool:
    """Whether the keys are data, so that `score`, `word` and `action` are entries like the rest."""
    unknown = [field for field in fields if not is_known_heading(field.key)]
    if unknown and _are_alike_records(fields):
        return True
    if is_item or not unknown or any(field.is_nested for field in fields) or _are_numbered(fields):
        return False
    labelled = sum(_is_label(field.text) for field in unknown)
    has_no_texts = all(field.kind != "text" for field in fields)
    return has_no_texts or labelled > 1 or len(unknown) >= max(4, len(fields) / 2)


def _are_alike_records(fields: Sequence[Node]) -> bool:
    """Whether each of these objects tells the same facts of one entry, and holds no list."""
    if len(fields) < 2 or any(field.kind != "object" for field in fields):
        return False
    inner = [item for field in fields for item in field.items]
    shared = set.intersection(*({item.key for item in field.items} for field in fields))
    if any(item.key in shared and _is_word_field(item) for item in inner):
        return not any(item.is_nested and _names_a_list(item.key) for item in inner)
    holds_entries = (
        (_are_numbered(fields) and any(item.kind == "text" for item in inner))
        or any(_is_numbered(key) or _is_label(key) or headings.is_language(key) for key in shared)
        or any(item.is_nested and not _is_detail(item) for item in inner)
    )
    are_alike = len(shared) * len(fields) * 2 > len(inner)
    return not inner or (are_alike and not holds_entries)


def _named_words(scalars: list[Node], nested: list[Node], is_item: bool) -> list[Node]:
    """The fields that make an object one entry, rather than a named group of entries."""
    words = [scalars[at] for at in headings.surest_word_headings([field.key for field in scalars])]
    if not words or any(_names_a_list(field.key) for field in nested):
        return []
    rank = word_rank(words[0].key)
    is_all_known = all(is_known_heading(field.key) for field in (*scalars, *nested))
    return words if rank == 0 or is_all_known or (is_item and (rank == 1 or not nested)) else []


def _has_entries_as_values(fields: list[Node]) -> bool:
    """`{"action": "run"}` and `{"1": "run"}`, but not `{"run": "action"}`."""
    texts = [field for field in fields if field.kind == "text"]
    labelled = sum(bool(category_named(field.text)) for field in texts)
    category_keys = sum(bool(category_named(field.key)) for field in texts)
    return category_keys > labelled or (_are_numbered(fields) and not labelled)


def _is_about_its_key(field: Node) -> bool:
    """`"run": {"category": "action", "level": 2}`"""
    facts = [not i.is_nested and label_key(i.key) in headings.DESCRIBING for i in field.items]
    return field.kind == "object" and bool(facts) and all(facts)


def _table_in(node: Node) -> list[Row]:
    """The rows of `[["run", "action"], ["cup", "object"]]`."""
    widths = {len(row.items) if row.kind == "array" else 0 for row in node.items}
    is_even = len(widths) == 1 and 2 <= min(widths) <= _WIDEST_ROW and len(node.items) > 1
    if not is_even or any(cell.is_nested for row in node.items for cell in row.items):
        return []
    return [row for row in map(_as_row, node.items) if row.filled]


def _is_word_field(field: Node) -> bool:
    return not field.is_nested and word_rank(field.key) is not None


def _is_category_field(field: Node) -> bool:
    key = label_key(field.key)
    is_group = key in headings.GROUP_HEADINGS and category_labelled(field.text) is not None
    return field.kind == "text" and (is_group or key in headings.CATEGORY_HEADINGS)


def _is_detail(field: Node) -> bool:
    return label_key(field.key) in headings.DETAIL_HEADINGS


def _names_a_list(key: str) -> bool:
    return word_rank(key) in (0, 1, 2) or label_key(key) in _LIST_KEYS or bool(category_named(key))


def _are_numbered(fields: Sequence[Node]) -> bool:
    numbered = sum(_is_numbered(f.key) for f in fields if f.kind in ("text", "object"))
    return numbered * 2 > len(fields)


def _is_numbered(key: str) -> bool:
    return any(map(str.isdigit, key))


def _is_label(text: str) -> bool:
    return category_named(text) is not None or headings.is_level(text)


def _as_row(array: Node) -> Row:
    cells = tuple("" if item.kind == "constant" else item.text.strip() for item in array.items)
    return Row(array.line, cells, tuple(filter(None, cells)))
