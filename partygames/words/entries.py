"""What a word list is, once it has been read."""

import unicodedata
from typing import Literal

from msgspec import Struct

from partygames.core.errors import PlayerError

MAX_CELLS = 60
# A zero-width space. A spreadsheet takes a cell that starts with it for text, and unlike the usual
# apostrophe it is part of no entry, so a kept list of any age reads back as it was.
TEXT_GUARD = "\u200b"


class Entry(Struct, frozen=True, gc=False):
    text: str
    category: str | None = None
    readings: tuple[str, ...] = ()  # How to type it in kana.

    @property
    def written(self) -> str:
        return f"{self.text}({'/'.join(self.readings)})" if self.readings else self.text


class Reading(Struct, frozen=True):
    """A person's answers to a file's doubts. What is None, the reader decides."""

    encoding: str | None = None
    column: str | None = None


class Doubt(Struct, frozen=True):
    """The file is ambiguous. Each choice suits that field of `Reading`; the first was taken."""

    option: Literal["encoding", "column"]
    question: str
    choices: tuple[str, ...]


class WordList(Struct, frozen=True):
    """Distinct entries in their file's order, and notes on what was read, skipped and assumed."""

    name: str
    entries: tuple[Entry, ...]
    notes: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    language: str | None = None  # Known only for our own lists.


UNAIDED = Reading()


class WordListError(PlayerError):
    """A list cannot be used. The message tells the player the cause and the remedy."""


def entry_key(text: str) -> str:
    """The same for entries that differ only in case or Unicode form."""
    if text.isascii():
        return text.lower()
    # Folding the case can undo a normal form, so the text is normalised on both sides of it.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())


def width(text: str) -> int:
    """How many cells of a terminal the text takes; 0 if it would show as nothing."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # Its tables are slow to load, and ASCII lists need none.

    return cell_len(text) if cell_len(text.replace(" ", "")) else 0
