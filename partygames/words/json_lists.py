"""Lists in JSON: an array of texts or of objects, or lists nested under keys."""

import re

from partygames.words.categories import category_labelled, category_named, label_key
from partygames.words.collector import Collector
from partygames.words.headings import (
    CATEGORY_HEADINGS,
    DETAIL_HEADINGS,
    GROUP_HEADINGS,
    LEVEL_HEADINGS,
    LEVELS,
    is_known_heading,
    surest_word_headings,
    word_rank,
)
from partygames.words.json_syntax import (
    MAX_DEPTH,
    Array,
    Field,
    JsonError,
    Node,
    Object,
    Scalar,
    TooDeepError,
    parse,
)

# Brackets and then a quoted text, or a bracket alone on its line. `[a-m]*` is neither.
_MEANT_AS_JSON = re.compile(
    r"(?m)\s*+(?:(?:#|//).*+\s*+)*+"
    r"""(?:[\[{][ \t]*+$|[\[{][\[{\s]*+(?:"[^"\n]*+"|'\w[^'\n]*+')\s*+(?:[,:\]"]|$))"""
)
_DESCRIBING = CATEGORY_HEADINGS | GROUP_HEADINGS | LEVEL_HEADINGS | DETAIL_HEADINGS
_LIST_KEYS = {"list", "data", "content", "deck", "children"}


def read_json(text: str, collector: Collector) -> bool:
    """False if the text only starts like JSON, as a list of regexes or markup may."""
    is_meant = _MEANT_AS_JSON.match(text) is not None
    try:
        values = parse(text)
    except TooDeepError as error:
        raise collector.refusal(
            f"is JSON that passes the limit of {MAX_DEPTH} levels of nesting {error}. "
            'Flatten it: ["apple", "pear"] is enough.'
        ) from None
    except JsonError as error:
        if not is_meant:
            return False
        raise collector.refusal(
            f"is not valid JSON: {error}. Mend it, or save the words one to a line."
        ) from None
    if len(values) > 1 and not is_meant:
        return False
    collector.notes.say("Read as JSON.")
    walk = _Walk(collector)
    if len(values) > 1:
        walk.array(Array(1, tuple(values)), None)
    else:
        walk.node(values[0], None)
    return True


class _Walk:
    def __init__(self, collector: Collector) -> None:
        self._collector = collector
        self._notes = collector.notes

    def node(self, node: Node, category: str | None) -> None:
        if isinstance(node, Array):
            self.array(node, category)
        elif isinstance(node, Object):
            self._object(node, category, in_array=False)
        elif node.kind == "word" or not node.text.strip():
            self._notes.at(node.line, "skipped a value that is not a word", node.text.strip())
        else:
            self._collector.add(node.text, node.line, category)

    def array(self, array: Array, category: str | None) -> None:
        pairs = [pair for item in array.items if (pair := _pair(item))]
        if pairs and len(pairs) == len(array.items) and _are_labelled(pairs):
            word, label = pairs[0]
            if word_rank(word.text) is not None and label_key(label.text) in _DESCRIBING:
                self._notes.at(word.line, "took the first pair for a header", word.text)
                del pairs[0]
            for word, label in pairs:
                self.node(word, self._collector.category(label.text, label.line) or category)
            return
        for item in array.items:
            if isinstance(item, Object):
                self._object(item, category, in_array=True)
            else:
                self.node(item, category)

    def _object(self, node: Object, category: str | None, in_array: bool) -> None:
        scalars = [field for field in node.fields if isinstance(field.value, Scalar)]
        nested = [field for field in node.fields if not isinstance(field.value, Scalar)]
        label = _category_field(scalars)
        if label:
            category = self._collector.category(_text(label), label.line) or category
        others = [field for field in scalars if field is not label]
        words = _word_fields(others, nested, in_array)
        if nested and not words:
            self._group(others, nested, category)
        elif words:
            self._record(words, [field for field in node.fields if field is not label], category)
        elif in_array and others and not any(category_named(field.key) for field in others):
            self._unnamed_record(others, category)
        else:
            self._mapping(others, category)

    def _record(self, words: list[Field], fields: list[Field], category: str | None) -> None:
        """`{"word": "run", "level": 2}`"""
        chosen = set(map(id, words))
        for field in fields:
            if id(field) in chosen:
                self.node(field.value, category)
            else:
                self._ignore(field)

    def _unnamed_record(self, fields: list[Field], category: str | None) -> None:
        """`{"id": 1, "en": "cat", "fr": "chat"}`"""
        texts = [field for field in fields if _kind(field) == "text"]
        first = next((field for field in texts if not is_known_heading(field.key)), None)
        if first:
            self._notes.at(first.line, "took the entry from the first field of text", first.key)
        self._record([first] if first else [], fields, category)

    def _group(self, scalars: list[Field], nested: list[Field], category: str | None) -> None:
        """`{"name": "Actions", "words": [...]}`, or `{"actions": [...], "objects": [...]}`"""
        for field in scalars:
            if word_rank(field.key) is not None and (named := category_named(_text(field))):
                category = named
            elif own := category_named(field.key):
                self.node(field.value, own)
            else:
                self._ignore(field)
        has_list = any(label_key(field.key) not in DETAIL_HEADINGS for field in nested)
        for field in nested:
            if has_list and label_key(field.key) in DETAIL_HEADINGS:
                self._ignore(field)
            elif _is_about_its_key(field):
                self._notes.at(field.line, "took a key for an entry")
                label = _category_field(_fields(field))
                own = self._collector.category(_text(label), label.line) if label else None
                self._collector.add(field.key, field.line, own or category)
            else:
                own = category_named(field.key)
                if not own:
                    self._notes.at(field.line, "read what is under a key, not the key", field.key)
                # Under "actions", a key "difficult" is a level, and they are still actions.
                is_level = category is not None and own == "difficult"
                self.node(field.value, category if is_level else own or category)

    def _mapping(self, fields: list[Field], category: str | None) -> None:
        """The entry is the value in `{"action": "run"}` and `{"1": "run"}`, else the key."""
        texts = [field for field in fields if _kind(field) == "text"]
        counted_keys = sum(any(map(str.isdigit, field.key)) for field in texts)
        labelled = sum(bool(category_named(_text(field))) for field in texts)
        category_keys = sum(bool(category_named(field.key)) for field in texts)
        if category_keys > labelled or (counted_keys * 2 > len(fields) and not labelled):
            for field in fields:
                if category_keys and not category_named(field.key):
                    self._ignore(field)
                else:
                    self.node(field.value, category_named(field.key) or category)
            return
        for field in fields:
            self._notes.at(field.line, "took a key for an entry, and not its value", field.key)
            self._collector.add(field.key, field.line, category_named(_text(field)) or category)

    def _ignore(self, field: Field) -> None:
        self._notes.at(field.line, "ignored the field", field.key)


def _word_fields(scalars: list[Field], nested: list[Field], in_array: bool) -> list[Field]:
    """The fields that make an object one entry, rather than a named group of entries."""
    words = [scalars[index] for index in surest_word_headings([field.key for field in scalars])]
    if not words or any(_names_a_list(field.key) for field in nested):
        return []
    if word_rank(words[0].key) == 0:
        # `{"word": "object", "run": "action", ...}` is keyed by its entries.
        return [] if not in_array and sum(map(_holds_label, scalars)) > 1 else words
    only_details = all(is_known_heading(field.key) for field in (*scalars, *nested))
    if nested:
        return words if only_details or (in_array and word_rank(words[0].key) == 1) else []
    return words if in_array or only_details else []


def _names_a_list(key: str) -> bool:
    return word_rank(key) in (0, 1, 2) or label_key(key) in _LIST_KEYS or bool(category_named(key))


def _category_field(fields: list[Field]) -> Field | None:
    for field in fields:
        key = label_key(field.key)
        if key in CATEGORY_HEADINGS or (key in GROUP_HEADINGS and category_labelled(_text(field))):
            return field if _kind(field) == "text" else None
    return None


def _is_about_its_key(field: Field) -> bool:
    """`"run": {"category": "action", "level": 2}`"""
    inner = _fields(field)
    return bool(inner) and all(_kind(each) and label_key(each.key) in _DESCRIBING for each in inner)


def _pair(node: Node) -> tuple[Scalar, Scalar] | None:
    match node:
        case Array(items=(Scalar() as word, Scalar() as label)):
            return word, label
    return None


def _are_labelled(pairs: list[tuple[Scalar, Scalar]]) -> bool:
    """`[["run", "action"], ["cup", "object"]]`"""
    return sum(label.kind != "text" or _is_label(label.text) for _, label in pairs) * 2 > len(pairs)


def _holds_label(field: Field) -> bool:
    return not is_known_heading(field.key) and _is_label(_text(field))


def _is_label(text: str) -> bool:
    return category_named(text) is not None or label_key(text) in LEVELS


def _fields(field: Field) -> list[Field]:
    return list(field.value.fields) if isinstance(field.value, Object) else []


def _kind(field: Field) -> str:
    return field.value.kind if isinstance(field.value, Scalar) else ""


def _text(field: Field) -> str:
    return field.value.text if isinstance(field.value, Scalar) else ""
