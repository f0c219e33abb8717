"""The cards in JSON or YAML: an array of texts or of records, or lists nested under keys."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from partygames.words import headings
from partygames.words.categories import category_labelled, category_named, label_key
from partygames.words.formats.text import read_rows
from partygames.words.headings import is_known_heading, is_label, word_rank
from partygames.words.notes import Notes
from partygames.words.rules.choice import ALL, find_column, no_such_column, offer
from partygames.words.rules.columns import cards_in_rows
from partygames.words.shapes import Card, Node, Row

_LIST_KEYS = {"list", "data", "content", "deck", "children"}
_WIDEST_ROW = 4


def cards_in_tree(tree: Node, wanted: str | None, notes: Notes) -> list[Card]:
    """`wanted` is the field that a person chose."""
    walk = _Walk(notes)
    walk.node(tree, Card(0, ""), wanted)
    if wanted not in (None, ALL) and not walk.has_found:
        raise no_such_column(wanted or "", walk.names, notes)
    return walk.cards


class _Walk(Struct):
    """`labels` has the category and the level that a node inherits. `wanted` is the chosen field,
    until it has been found."""

    notes: Notes
    cards: list[Card] = []
    names: dict[int, str] = {}  # Of the fields last seen.
    has_found: bool = False

    def node(self, node: Node, labels: Card, wanted: str | None, is_item: bool = False) -> None:
        if node.kind == "object":
            self._object(node, labels, wanted, is_item)
        elif rows := self._rows(node):
            self.has_found = True
            for card in cards_in_rows(rows, wanted, self.notes):
                self.cards.append(replace(card, category=card.category or labels.category))
        elif node.is_nested:
            for item in node.items:
                self.node(item, labels, wanted, is_item=True)
        elif node.kind == "constant" or not node.text.strip():
            self.notes.at(node.line, "skipped a value that is not a word", node.text.strip())
        elif wanted in (None, ALL):
            self.cards.append(replace(labels, line=node.line, text=node.text))

    def _rows(self, node: Node) -> list[Row]:
        """A block of text, or a table such as `[["run", "action"], ["cup", "object"]]`."""
        if node.kind == "block":
            return read_rows(node.text, self.notes, first_line=node.line)
        widths = {len(row.items) if row.kind == "array" else 0 for row in node.items}
        is_even = len(widths) == 1 and 2 <= min(widths) <= _WIDEST_ROW and len(node.items) > 1
        if not is_even or any(cell.is_nested for row in node.items for cell in row.items):
            return []
        rows = (Row(row.line).cut(cell.word for cell in row.items) for row in node.items)
        return [row for row in rows if row.filled]

    def _object(self, node: Node, labels: Card, wanted: str | None, is_item: bool) -> None:
        if _is_keyed_by_entry(node.items, is_item):
            for field in node.items:
                self._key(field, labels, wanted)
            return
        fields, labels = _unlabelled(node, labels)
        chosen, rivals = _fields_of_entries(fields, is_item)
        self.names = dict(enumerate(field.key for field in node.items))
        if wanted == ALL:
            chosen += rivals
        elif wanted is not None and (at := find_column(wanted, self.names)) is not None:
            chosen, wanted, self.has_found = [node.items[at]], None, True
        elif wanted is not None:
            chosen = [field for field in fields if field.is_nested]
        elif rivals and "column" not in self.notes.doubts:
            places = map(node.items.index, (chosen[0], *rivals[:40]))
            offer([*places, None], self.names, self.notes)
        chosen_ids = set(map(id, chosen))
        for field in fields:
            if id(field) not in chosen_ids:
                self.notes.at(field.line, "ignored the field", field.key)
        for field in chosen:
            own = category_named(field.key)
            if field.is_nested and not own:
                self.notes.at(field.line, "read what is under a key, not the key", field.key)
            # Under "actions", a key "difficult" is a level, and they are still actions.
            is_level = labels.category and own == "difficult" and field.is_nested
            category = labels.category if is_level else own or labels.category
            self.node(field, replace(labels, category=category), wanted)

    def _key(self, field: Node, labels: Card, wanted: str | None) -> None:
        """`"run": "action"`, `"run": {"level": 2}` or `"run": {"word": "run"}`"""
        if wanted not in (None, ALL) or any(map(_is_word_field, field.items)):
            self.node(field, labels, wanted, is_item=True)
            return
        self.notes.at(field.line, "took a key for an entry, and not its value", field.key)
        level = field.word if headings.is_level(field.word) else ""
        card = Card(field.line, field.key, category_named(field.word) or labels.category, level)
        self.cards.append(_unlabelled(field, card)[1])


def _unlabelled(node: Node, labels: Card) -> tuple[list[Node], Card]:
    """An object's fields, apart from those that give its category, level and reading."""
    fields = []
    has_list = any(map(_names_a_list, node.items))
    for field in node.items:
        # `"type": "action"`, or the `"name": "Actions"` of a list.
        is_group = label_key(field.key) in headings.GROUP_HEADINGS and category_labelled(field.word)
        is_name = has_list and _is_word_field(field) and category_named(field.word)
        label = "category" if is_group or is_name else headings.label_headed(field.key)
        if label and field.word:
            labels = replace(labels, **{label: field.word})
        else:
            fields.append(field)
    return fields, labels


def _fields_of_entries(fields: list[Node], is_item: bool) -> tuple[list[Node], list[Node]]:
    """The fields of an object that hold entries, and others that a person might prefer."""
    texts = [field for field in fields if not field.is_nested]
    nested = [field for field in fields if field.is_nested]
    lists = [field for field in nested if not _is_detail(field)]
    unknown = [field for field in texts if field.kind == "text" and not is_known_heading(field.key)]
    words = [texts[at] for at in headings.surest_word_headings([field.key for field in texts])]
    words = words or [field for field in unknown if re.search("[a-z_](W|_w)ord$", field.key)]
    # Beside a list, a name or a title is the list's, and not an entry.
    is_sure = words and word_rank(words[0].key) in (0, 1, None)
    if words and (is_sure or not lists) and not any(map(_names_a_list, nested)):
        return words, [field for field in unknown if headings.is_language(field.key)]
    if (by_category := [field for field in texts if category_named(field.key)]) and not lists:
        return by_category, []
    is_record = is_item or headings.heads_languages([field.key for field in unknown])
    if is_record and unknown and not lists:  # `{"id": 1, "en": "cat", "fr": "chat"}`
        return unknown[:1], unknown[1:]
    if len(lists) > 1 and all(headings.is_language(field.key) for field in lists):
        return lists[:1], lists[1:]
    return (lists + by_category) or nested or ([] if is_item else texts), []


def _is_keyed_by_entry(fields: Sequence[Node], is_item: bool) -> bool:
    """Whether the keys are data, so that `score`, `word` and `action` are entries like the rest."""
    unknown = [field for field in fields if not is_known_heading(field.key)]
    if any(field.is_nested for field in fields):
        return bool(unknown) and _are_alike_records(fields)
    keys = [field.key for field in unknown]
    if is_item or not unknown or _are_numbered(fields) or headings.heads_languages(keys):
        return False
    is_record = any(word_rank(f.key) is not None or category_named(f.key) for f in fields)
    has_labels = all(field.kind != "text" or is_label(field.text) for field in unknown)
    return not is_record or has_labels or len(unknown) >= max(4, len(fields) / 2)


def _are_alike_records(fields: Sequence[Node]) -> bool:
    """Whether each of these objects tells the same facts of one entry, and holds no list."""
    if any(field.kind != "object" for field in fields):
        return False
    inner = [item for field in fields for item in field.items]
    if all(not item.is_nested and label_key(item.key) in headings.DESCRIBING for item in inner):
        return True
    shared = set.intersection(*({item.key for item in field.items} for field in fields))
    if len(fields) > 1 and any(item.key in shared and _is_word_field(item) for item in inner):
        return not any(map(_names_a_list, inner))
    holds_entries = (
        _are_numbered(inner)
        or (_are_numbered(fields) and any(item.kind == "text" for item in inner))
        or any(is_label(key) or headings.is_language(key) for key in shared)
        or any(item.is_nested and not _is_detail(item) for item in inner)
    )
    return len(fields) > 1 and len(shared) * len(fields) * 2 > len(inner) and not holds_entries


def _is_word_field(field: Node) -> bool:
    return not field.is_nested and word_rank(field.key) is not None


def _is_detail(field: Node) -> bool:
    return label_key(field.key) in headings.DETAIL_HEADINGS


def _names_a_list(field: Node) -> bool:
    key = field.key if field.is_nested else ""
    return word_rank(key) in (0, 1, 2) or label_key(key) in _LIST_KEYS or bool(category_named(key))


def _are_numbered(fields: Sequence[Node]) -> bool:
    keys = (field.key for field in fields if field.kind in ("text", "object"))
    return sum(any(map(str.isdigit, key)) for key in keys) * 2 > len(fields)
