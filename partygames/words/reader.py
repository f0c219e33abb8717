"""Reading a word list, in four steps.

1. `decoding` turns bytes into text.
2. One of the `formats` turns the text into rows or a tree.
3. The `rules` pick the cards out of those.
4. `rules.cards` makes an entry of each card.

Every step tells `Notes` what it skipped, assumed or doubted. Launching reads only our own lists,
so the other formats, and their libraries, are imported when a file needs them.
"""

import re
import stat
from pathlib import Path

from msgspec.structs import replace

from partygames.core.translation import ENGLISH, speaking
from partygames.words.categories import coverage_notes
from partygames.words.decoding import decode, tidy
from partygames.words.entries import UNAIDED, Reading, WordList
from partygames.words.formats.text import read_rows
from partygames.words.notes import Notes, printable
from partygames.words.rules.cards import entries_of
from partygames.words.rules.choice import ALL
from partygames.words.rules.columns import cards_in_rows
from partygames.words.shapes import Node, Row

MAX_BYTES = 10 * 1024 * 1024

# Whether the first line, after comments, has anything of JSON, YAML, SQL or a program.
_STRUCTURE = r"""(?i)\s*+(?:#.*+\s*+)*+(?:(?:import|from|package|insert) |//|.*[-\[{(=:;"'`*?%])"""


def read_file(path: Path, reading: Reading = UNAIDED) -> WordList:
    words = read_bytes(_contents(path, Notes(str(path))), str(path), reading)
    return replace(words, name=printable(path.stem))


def read_text(text: str, name: str, reading: Reading = UNAIDED) -> WordList:
    return read_bytes(text.encode(errors="ignore"), name, replace(reading, encoding="utf-8"))


@speaking(ENGLISH)  # As notes on word files always are.
def read_bytes(data: bytes, name: str, reading: Reading = UNAIDED) -> WordList:
    notes = Notes(name)
    if len(data) > MAX_BYTES:
        raise notes.refusal("is larger than the limit of 10 MB. Split it, or shorten it.")
    shape = _shape(data, Path(name).suffix.lower(), reading.encoding, notes)
    wanted = ALL if (reading.column or "").strip().lower() == ALL else reading.column
    if isinstance(shape, Node):
        from partygames.words.rules.trees import cards_in_tree

        entries = entries_of(cards_in_tree(shape, wanted, notes), notes)
    else:
        entries = entries_of(cards_in_rows(shape, wanted, notes), notes)
    said = notes.sentences()
    if not entries:
        parts = ["has no entries.", *said[-2:], "Add some words, one to a line."]
        raise notes.refusal(" ".join(parts))
    doubts = tuple(notes.doubts.values())
    return WordList(printable(name), entries, (*said, *coverage_notes(entries)), doubts)


def _shape(data: bytes, suffix: str, encoding: str | None, notes: Notes) -> list[Row] | Node:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from partygames.words.formats.workbook import read_workbook

        return read_workbook(data, notes)
    text = tidy(decode(data, encoding, notes), notes)
    if not re.match(_STRUCTURE, text):
        return read_rows(text, notes)
    from partygames.words.formats import json_text, source, yaml_text

    return (
        yaml_text.read_yaml(text, suffix in (".yaml", ".yml"), notes)
        or json_text.read_json(text, notes)
        or source.read_source(text, notes)
        or read_rows(text, notes)
    )


def _contents(path: Path, notes: Notes) -> bytes:
    try:
        # Opening a pipe, or reading a terminal, could wait for ever.
        if stat.S_ISREG(path.stat().st_mode):
            with path.open("rb") as file:
                return file.read(MAX_BYTES + 1)
        kind = "a folder" if path.is_dir() else "a pipe or a device"
        fault = f"is {kind}, not a file. Name a file that holds the words."
    except (FileNotFoundError, NotADirectoryError, ValueError):
        fault = "does not exist. Check its name and its folder."
    except OSError as error:
        cause = printable(error.strerror or str(error))
        fault = f"cannot be read: {cause}. Close any program that has it open, or use a copy."
    raise notes.refusal(fault)
