"""What a file becomes on its way to a list: rows or a tree, and then cards."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

MAX_DEPTH = 20


class Row(Struct, gc=False):
    """A line of text, which is later cut into cells."""

    line: int
    text: str = ""
    cells: tuple[str, ...] = ()
    filled: tuple[str, ...] = ()
    follows_gap: bool = False
    is_header: bool = False  # The format itself says so, as a Markdown table does.

    def cut(self, cells: Iterable[str]) -> "Row":
        self.cells = tuple(cells)
        self.filled = tuple(filter(None, self.cells))
        return self

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Node(Struct, gc=False):
    """A value in JSON or YAML. The items of an object have keys. A block is a long text."""

    line: int
    kind: Literal["text", "number", "constant", "block", "array", "object"]
    text: str = ""
    items: tuple["Node", ...] = ()
    key: str = ""

    @property
    def is_nested(self) -> bool:
        return self.kind in ("block", "array", "object")

    @property
    def word(self) -> str:
        return self.text.strip() if self.kind in ("text", "number") else ""


class Card(Struct, frozen=True, gc=False):
    """An entry as its file has it."""

    line: int
    text: str
    category: str | None = None  # In any spelling.
    level: str = ""
    reading: str = ""
    is_exact: bool = False  # The file has a place for categories, so the text holds no label.
