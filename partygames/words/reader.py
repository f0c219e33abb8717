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

from partygames.words.categories import coverage_notes
from partygames.words.decoding import decode, tidy
from partygames.words.entries import UNAIDED, Reading, WordList
from partygames.words.formats.text import read_sheet
from partygames.words.notes import Notes, printable
from partygames.words.rules.cards import entries_of
from partygames.words.rules.columns import cards_in_sheet
from partygames.words.shapes import Node, Sheet

MAX_BYTES = 10 * 1024 * 1024

# Whether the first line, after comments, has anything of JSON, YAML or a program.
_STRUCTURE = r"""\s*+(?:#.*+\s*+)*+(?:(?:import|from|package|using) |//|.*[-\[{=:;"'`*?%])"""


def read_file(path: Path, reading: Reading = UNAIDED) -> WordList:
    """The list in a file, named after the file."""
    notes = Notes(str(path))
    shape = _shape_of_bytes(_contents(path, notes), path.suffix, reading, notes)
    return _word_list(path.stem, shape, reading, notes)


def read_bytes(data: bytes, name: str, reading: Reading = UNAIDED) -> WordList:
    notes = Notes(name)
    shape = _shape_of_bytes(data, Path(name).suffix, reading, notes)
    return _word_list(name, shape, reading, notes)


def read_text(text: str, name: str, reading: Reading = UNAIDED) -> WordList:
    notes = Notes(name)
    _check_size(len(text[: MAX_BYTES + 1].encode(errors="replace")), notes)
    return _word_list(name, _shape_of_text(text, "", notes), reading, notes)


def _shape_of_bytes(data: bytes, suffix: str, reading: Reading, notes: Notes) -> Sheet | Node:
    _check_size(len(data), notes)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from partygames.words.formats.workbook import read_workbook

        return read_workbook(data, notes)
    return _shape_of_text(decode(data, reading.encoding, notes), suffix, notes)


def _shape_of_text(text: str, suffix: str, notes: Notes) -> Sheet | Node:
    text = tidy(text, notes)
    if not re.match(_STRUCTURE, text):
        return read_sheet(text, notes)
    from partygames.words.formats import json_text, source, yaml_text

    return (
        yaml_text.read_yaml(text, suffix.lower() in (".yaml", ".yml"), notes)
        or json_text.read_json(text, notes)
        or source.read_source(text, notes)
        or read_sheet(text, notes)
    )


def _word_list(name: str, shape: Sheet | Node, reading: Reading, notes: Notes) -> WordList:
    if isinstance(shape, Sheet):
        cards = cards_in_sheet(shape, reading.column, notes)
    else:
        from partygames.words.rules.trees import cards_in_tree

        cards = cards_in_tree(shape, reading.column, notes)
    entries = entries_of(cards, notes)
    said = notes.sentences()
    if not entries:
        remedy = "Add some words, one to a line."
        raise notes.refusal(" ".join(["has no entries.", *said[-2:], remedy]))
    doubts = tuple(notes.doubts.values())
    return WordList(printable(name), entries, (*said, *coverage_notes(entries)), doubts)


def _contents(path: Path, notes: Notes) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with path.open("rb") as file:
                return file.read(MAX_BYTES + 1)
        if stat.S_ISDIR(mode):
            fault = "is a folder, not a file. Name a word list inside it."
        else:  # Opening a pipe, or reading a terminal, could wait for ever.
            fault = "is a pipe or a device, not a file. Save the words in a file, and use that."
    except (FileNotFoundError, NotADirectoryError, ValueError):
        fault = "does not exist. Check its name and its folder."
    except PermissionError:
        remedy = "Check its permissions, or close the program that has it open."
        fault = f"cannot be read: permission denied. {remedy}"
    except OSError as error:
        cause = printable(error.strerror or str(error))
        fault = f"cannot be read: {cause}. Check the path, or use a copy of the file."
    raise notes.refusal(fault)


def _check_size(size: int, notes: Notes) -> None:
    if size > MAX_BYTES:
        raise notes.refusal("is larger than the limit of 10 MB. Split it, or shorten it.")
