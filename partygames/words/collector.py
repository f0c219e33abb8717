"""The one gate that every entry passes, whatever form its file has."""

import re
import unicodedata

from partygames.core.text import has_control, is_control
from partygames.words.categories import category_labelled, coverage_notes
from partygames.words.entries import Entry, WordList, WordListError, entry_key
from partygames.words.notes import Notes, printable, quoted

MAX_CELLS = 60
# Combining marks take no cells, so the width alone would let an entry be any length.
_MAX_CHARACTERS = MAX_CELLS * 5
_ESCAPE_SEQUENCE = r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\a\x1b\n]*+(?:\a|\x1b\\))"


def without_escape_codes(text: str) -> str:
    """Cuts colour codes and the like down to their escape, which `add` removes with a note."""
    return re.sub(_ESCAPE_SEQUENCE, "\x1b", text) if "\x1b" in text else text


class Collector:
    """Cleans entries, holds them to the limit and drops their duplicates."""

    def __init__(self, source: str) -> None:
        self.source = printable(source)
        self.notes = Notes()
        self._entries: dict[str, Entry] = {}

    def add(self, text: str, line: int, category: str | None = None) -> None:
        text = " ".join(text.split())
        if has_control(text):
            self.notes.at(line, "removed control or invisible characters")
            shown = (char for char in without_escape_codes(text) if not is_control(char))
            text = " ".join("".join(shown).split())
        if not text:
            return
        if len(text) > _MAX_CHARACTERS:
            raise self._too_long(text, line)
        if text.isascii():
            cells = len(text)
        else:
            text = unicodedata.normalize("NFC", text)
            cells = _width(text)
            if "\ufffd" in text or _is_garbled(text):
                self.notes.at(line, "kept text that an earlier save seems to have garbled", text)
        if cells > MAX_CELLS:
            raise self._too_long(text, line)
        if cells:
            self._keep(Entry(text, category), line)
        else:
            self.notes.at(line, "skipped text that would show as nothing")

    def category(self, label: str, line: int) -> str | None:
        """The category that a label names, with a note if it names none."""
        category = category_labelled(label)
        if label and category is None:
            self.notes.at(line, "ignored a category that the game does not have", label)
        return category

    def refusal(self, cause_and_remedy: str) -> WordListError:
        return WordListError(f"{self.source} {cause_and_remedy}")

    def word_list(self, name: str) -> WordList:
        entries = tuple(self._entries.values())
        notes = self.notes.sentences()
        if not entries:
            raise self.refusal(
                " ".join(["has no entries.", *notes[-2:], "Add some words, one to a line."])
            )
        return WordList(printable(name), entries, (*notes, *coverage_notes(entries)))

    def _keep(self, entry: Entry, line: int) -> None:
        first = self._entries.setdefault(entry_key(entry.text), entry)
        if first is entry:
            return
        if first.category == entry.category:
            self.notes.at(line, "skipped a duplicate", entry.text)
        else:
            self.notes.at(line, "skipped a duplicate, keeping its first category", entry.text)

    def _too_long(self, text: str, line: int) -> WordListError:
        return self.refusal(
            f"has an entry on line {line} that is too long: {quoted(text)}. The limit is "
            f"{MAX_CELLS} cells (a letter takes one, a wide character two). Shorten it, put each "
            "entry on its own line, or start the line with # to skip it."
        )


def _width(text: str) -> int:
    from rich.cells import cell_len  # Its tables are slow to load, and ASCII lists need none.

    return cell_len(text.replace(" ", "")) and cell_len(text)


def _is_garbled(text: str) -> bool:
    """Whether this is UTF-8 that something read as Windows-1252, such as `cafÃ©`."""
    try:
        text.encode("cp1252").decode("utf-8")
    except UnicodeError:
        return False
    return True
