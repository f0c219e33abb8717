"""YAML, built from the parser's events, so that `no` stays a word and no alias is expanded."""

import re
from collections.abc import Iterator
from typing import Any

from partygames.words.formats.json_text import check_depth
from partygames.words.headings import is_known_heading
from partygames.words.notes import Notes
from partygames.words.shapes import Node

_KEY = r"(?!- )[^\s:#\[{][^:\n]*+:"
_START = rf"""\s*+(?:(?:#|%YAML|---).*+\s*+)*+(?:- |{_KEY}\s)"""
# What a plain list, with headings and bullets, does not have.
_SURELY_YAML = (
    rf"(?m)^{_KEY} ++(?:[\[{{&]|[|>][-+]?$)|^ *+- ++\{{ *+{_KEY}|^ ++- [^#\n]*+(?<= )# "
    rf"|^(?: *+- {_KEY}.*+|{_KEY} *+)\n\s*? {_KEY}(?:\s|$)|^{_KEY} .*+\s++^{_KEY} *+\n *+- "
)


def read_yaml(text: str, is_named_yaml: bool, notes: Notes) -> Node | None:
    """None if it is not YAML. Many a plain list is valid YAML too, so the file's name has a say."""
    if not re.match(_START, text) or not (is_named_yaml or re.search(_SURELY_YAML, text)):
        return None
    import yaml

    try:
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        documents = _items(events, {}, 0, notes)
    except (yaml.YAMLError, UnicodeError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"is not valid YAML on line {mark.line + 1}" if mark else "is not valid YAML"
        if is_named_yaml:
            raise notes.refusal(f"{cause}. Mend it, or save the words one to a line.") from None
        notes.say(f"The file {cause}, so it was read as plain lines.")
        return None
    notes.say("Read as YAML.")
    return documents[0] if len(documents) == 1 else Node(1, "array", items=tuple(documents))


def _items(events: Iterator[Any], anchors: dict[str, str], depth: int, notes: Notes) -> list[Node]:
    """The nodes up to the end of the collection, or of the file."""
    items = []
    for event in events:
        kind, line = type(event).__name__, event.start_mark.line + 1
        if kind in ("SequenceEndEvent", "MappingEndEvent"):
            break
        if kind == "ScalarEvent":
            text = "" if event.value == "~" and not event.style else event.value
            anchors[event.anchor] = text[:400]  # Longer than any entry, and cheap to repeat.
            is_number = not event.style and re.fullmatch(r"-?[\d.]++", text)
            if event.style in ("|", ">"):
                items.append(Node(line, "block", "\n" + text))  # It starts on the next line.
            else:
                items.append(Node(line, "number" if is_number else "text", text))
        elif kind == "AliasEvent":  # Of a list, it only repeats what stands elsewhere.
            text = anchors.get(event.anchor, "")
            items.append(Node(line, "text" if text else "constant", text or f"*{event.anchor}"))
        elif kind in ("SequenceStartEvent", "MappingStartEvent"):
            check_depth(depth, line, notes)
            inner = _items(events, anchors, depth + 1, notes)
            items.append(_array(line, inner) if "Sequence" in kind else _object(line, inner))
    return items


def _object(line: int, items: list[Node]) -> Node:
    for key, value in zip(items[::2], items[1::2], strict=True):
        value.key, value.line = key.text, key.line
    return Node(line, "object", items=tuple(item for item in items[1::2] if item.key != "<<"))


def _array(line: int, items: list[Node]) -> Node:
    """`- Alien: Covenant` and `- otter: hard` are entries, though to YAML they are objects."""
    pairs = {
        at: item.items[0]
        for at, item in enumerate(items)
        if item.kind == "object" and len(item.items) == 1 and item.items[0].word
    }
    keys = {pair.key for pair in pairs.values() if not is_known_heading(pair.key)}
    if (len(keys) + sum(not item.is_nested for item in items)) * 2 > len(items) > 1:
        for at, pair in pairs.items():
            items[at] = Node(pair.line, "text", f"{pair.key}: {pair.text}")
    return Node(line, "array", items=tuple(items))
