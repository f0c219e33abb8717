"""JSON as people write it, and the lists of programming languages, which are much the same.

The standard parser keeps no line numbers, drops repeated keys, respells numbers and refuses the
comments, single quotes and trailing commas of a list that was copied out of a program.
"""

import json
import re

from partygames.words.notes import Notes
from partygames.words.shapes import MAX_DEPTH, Node

_TOKEN = re.compile(
    r"""(?:\s++|(?://|\#)[^\n]*+|/\*(?:[^*]|\*(?!/))*+(?:\*/)?)*+"""
    r'''(?:(?P<block>`[^`]*+`|"""(?s:.*?)"""|\'\'\'(?s:.*?)\'\'\')'''
    r"""|(?P<text>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')|(?P<open>["'][^\n]*+)"""
    r"""|(?P<number>-?\d++(?:\.\d++)?(?:[eE][-+]?\d++)?)"""
    r"""|(?P<word>\w++)|(?P<mark>=>|.)|(?P<end>\Z))"""
)
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_CONSTANTS = {"null", "true", "false", "None", "True", "False", "NaN", "Infinity"}
_COMMENTS = r"\s*+(?:(?:#|//).*+\s*+)*+"
# Brackets and then a quoted text, or a bracket alone on its line. `[a-m]*` is neither.
_SURELY_JSON = r"""(?m)[\[{][ \t]*+$|[\[{][\[{\s]*+(?:"[^"\n]*+"|'\w[^'\n]*+')\s*+(?:[,:\]"]|$)"""


class JsonError(Exception):
    """Its message says where the text stops being JSON."""


def read_json(text: str, notes: Notes) -> Node | None:
    """None if the text only starts like JSON, as a list of regexes or markup may."""
    opening = re.match(_COMMENTS + r"(?=[\[{])", text)
    if not opening:
        return None
    is_sure = re.compile(_SURELY_JSON).match(text, opening.end())
    parser = Parser(text, notes)
    values = []
    try:
        while parser.kind != "end":  # JSON Lines has a value on each line.
            if parser.kind != "mark" or parser.token == "(":
                raise parser.error("the end of the file")
            values.append(parser.value())
            while parser.take(",") or parser.take(";"):
                pass
    except JsonError as error:
        if not is_sure:
            return None
        remedy = "Mend it, or save the words one to a line."
        raise notes.refusal(f"is not valid JSON: {error}. {remedy}") from None
    if len(values) > 1 and not is_sure:
        return None
    notes.say("Read as JSON.")
    return values[0] if len(values) == 1 else Node(1, "array", items=tuple(values))


def check_depth(depth: int, line: int, notes: Notes) -> None:
    if depth >= MAX_DEPTH:
        cause = f"passes the limit of {MAX_DEPTH} levels of nesting on line {line}."
        raise notes.refusal(f'{cause} Flatten it: ["apple", "pear"] is enough.')


class Parser:
    """Stands at a `token` of some `kind`, on a `line`, having passed so many `texts`."""

    def __init__(self, text: str, notes: Notes) -> None:
        self._text, self._notes, self._matches = text, notes, _TOKEN.finditer(text.rstrip())
        self.kind, self.token, self.line, self.texts, self._at = "", "", 1, 0, 0
        self.advance()

    def advance(self) -> None:
        if self.kind == "text":
            self.texts += 1
        if match := next(self._matches, None):
            self.kind = str(match.lastgroup)
            self.token, start = match[self.kind], match.start(self.kind)
            self.line += self._text.count("\n", self._at, start)
            self._at = start

    def take(self, mark: str) -> bool:
        found = self.token == mark
        if found:
            self.advance()
        return found

    def error(self, expected: str) -> JsonError:
        where = "the file ends on" if self.kind == "end" else "there is something else on"
        return JsonError(f"it needs {expected}, but {where} line {self.line}")

    def value(self, depth: int = 0, may_be_key: bool = False) -> Node:
        if self.token in _CLOSERS:
            return self._collection(depth)
        if self.kind in ("text", "block"):
            text = self._unquoted()
            node = Node(self.line, "block" if "\n" in self.token else "text", text)
        elif self.kind == "number":
            node = Node(self.line, "number", self.token)
        elif self.token in _CONSTANTS or (may_be_key and self.kind == "word"):
            node = Node(self.line, "constant", self.token)
        else:
            raise self.error("a text in quotes")
        self.advance()
        return node

    def _collection(self, depth: int) -> Node:
        """Braces without keys are an array, as in Java, Go and Python's sets."""
        check_depth(depth, self.line, self._notes)
        line, closer, items = self.line, _CLOSERS[self.token], list[Node]()
        has_keys = False
        self.advance()
        while not self.take(closer):
            item = self.value(depth + 1, may_be_key=closer == "}")
            is_key = (closer == "}" and self.take(":")) or self.take("=>")
            if items and is_key != has_keys:
                raise self.error("a colon" if has_keys else f"a comma or {closer}")
            if has_keys := is_key:
                key, item = item, self.value(depth + 1)
                item.key, item.line = key.text, key.line
            elif item.kind == "constant" and item.text not in _CONSTANTS:
                raise self.error("a colon")
            items.append(item)
            if not self.take(",") and self.token != closer:
                raise self.error(f"a comma or {closer}")
        is_object = has_keys or (closer == "}" and not items)
        return Node(line, "object" if is_object else "array", items=tuple(items))

    def _unquoted(self) -> str:
        if self.kind == "block":
            return self.token[1:-1] if self.token[0] == "`" else self.token[3:-3].removeprefix("\\")
        inner = self.token[1:-1]
        if "\\" not in inner:
            return inner
        respelt = {"\\'": "'", '"': '\\"'}
        inner = re.sub(r'\\.|"', lambda escape: respelt.get(escape[0], escape[0]), inner)
        try:
            return str(json.loads(f'"{inner}"', strict=False))
        except ValueError:
            raise JsonError(f"a backslash on line {self.line} needs to be doubled") from None
