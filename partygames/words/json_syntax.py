"""Parsing JSON as people write it.

The standard parser keeps no line numbers, drops repeated keys, respells numbers and refuses the
comments, single quotes and trailing commas of a list that was copied out of a program.
"""

import json
import re
from collections.abc import Iterator

from msgspec import Struct

MAX_DEPTH = 20

_TOKEN = re.compile(
    r"""\s*+(?:(?P<comment>(?://|\#)[^\n]*+|/\*(?:[^*]|\*(?!/))*+\*/)"""
    r"""|(?P<text>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
    r"""|(?P<number>-?\d++(?:\.\d++)?(?:[eE][-+]?\d++)?)"""
    r"""|(?P<word>\w++)|(?P<mark>.)|(?P<end>\Z))"""
)
_CONSTANTS = {"null", "true", "false", "None", "True", "False", "NaN"}


class Scalar(Struct, frozen=True, gc=False):
    """`kind` is `text`, `number` or `word`, which is null, true and the like."""

    line: int
    kind: str
    text: str


class Array(Struct, frozen=True, gc=False):
    line: int
    items: tuple["Node", ...]


class Field(Struct, frozen=True, gc=False):
    line: int
    key: str
    value: "Node"


class Object(Struct, frozen=True, gc=False):
    line: int
    fields: tuple[Field, ...]


Node = Scalar | Array | Object


class JsonError(Exception):
    """Its message says where the text stops being JSON."""


class TooDeepError(Exception):
    """Its message names the line where the nesting passes the limit."""


def parse(text: str) -> list[Node]:
    """The values in the text: one, or one for each line of JSON Lines."""
    parser = _Parser(text)
    values = [parser.value(0)]
    while parser.token.kind != "end":
        if parser.take(",") or parser.take(";"):
            continue
        if parser.token.kind != "mark":
            raise parser.error("the end of the file")
        values.append(parser.value(0))
    return values


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = _tokens(text)
        self.token = next(self._tokens)

    def value(self, depth: int) -> Node:
        token = self.token
        if token.kind == "mark" and token.text in "[{":
            if depth == MAX_DEPTH:
                raise TooDeepError(f"on line {token.line}")
            self._advance()
            if token.text == "[":
                return Array(token.line, tuple(self.value(depth + 1) for _ in self._until("]")))
            return Object(token.line, tuple(self._field(depth + 1) for _ in self._until("}")))
        if token.kind in ("text", "number") or token.text in _CONSTANTS:
            return self._advance()
        raise self.error("a text in quotes")

    def take(self, mark: str) -> bool:
        found = self.token.text == mark and self.token.kind == "mark"
        if found:
            self._advance()
        return found

    def error(self, expected: str) -> JsonError:
        where = "the file ends on" if self.token.kind == "end" else "there is something else on"
        return JsonError(f"it needs {expected}, but {where} line {self.token.line}")

    def _until(self, closer: str) -> Iterator[None]:
        while not self.take(closer):
            yield
            if not self.take(",") and (self.token.kind, self.token.text) != ("mark", closer):
                raise self.error(f"a comma or {closer}")

    def _field(self, depth: int) -> Field:
        if self.token.kind in ("mark", "end"):
            raise self.error("a key in quotes")
        key = self._advance()
        if not self.take(":"):
            raise self.error("a colon")
        return Field(key.line, key.text, self.value(depth))

    def _advance(self) -> Scalar:
        token, self.token = self.token, next(self._tokens, self.token)
        return token


def _tokens(text: str) -> Iterator[Scalar]:
    line, counted_to = 1, 0
    for match in _TOKEN.finditer(text.rstrip()):
        kind = str(match.lastgroup)
        start = match.start(kind)
        line += text.count("\n", counted_to, start)
        counted_to = start
        if kind != "comment":
            yield Scalar(
                line, kind, _unquoted(match[kind], line) if kind == "text" else match[kind]
            )


def _unquoted(literal: str, line: int) -> str:
    inner = literal[1:-1]
    if "\\" not in inner:
        return inner
    respelt = {"\\'": "'", '"': '\\"'}
    inner = re.sub(r'\\.|"', lambda escape: respelt.get(escape[0], escape[0]), inner)
    try:
        return str(json.loads(f'"{inner}"', strict=False))
    except ValueError:
        raise JsonError(f"a backslash on line {line} needs to be doubled") from None
