"""What a file becomes on its way to a list: rows or a tree, and then cards."""

from typing import Literal

from msgspec import Struct

MAX_DEPTH = 20


class Row(Struct, frozen=True, gc=False):
    line: int
    cells: tuple[str, ...]
    filled: tuple[str, ...]
    follows_gap: bool = False
    is_header: bool = False  # The format itself says so, as a Markdown table does.
    heads_bullets: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(Struct, frozen=True):
    rows: list[Row]
    is_typed: bool = False  # Its commas have spaces after them, which no spreadsheet writes.
    may_have_titles: bool = True


class Node(Struct, gc=False):
    """A value in JSON or YAML. The items of an object have keys."""

    line: int
    kind: Literal["text", "number", "constant", "array", "object"]
    text: str = ""
    items: tuple["Node", ...] = ()
    key: str = ""

    @property
    def is_nested(self) -> bool:
        return self.kind in ("array", "object")


class Card(Struct, frozen=True, gc=False):
    """An entry as its file has it."""

    line: int
    text: str
    category: str | None = None
    level: str = ""
    is_exact: bool = False  # The file has a place for categories, so the text holds no label.
