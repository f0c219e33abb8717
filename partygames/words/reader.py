"""Reading a word list from a file, from bytes or from pasted text."""

import re
import stat
from pathlib import Path

from partygames.words.collector import Collector, without_escape_codes
from partygames.words.decoding import decode
from partygames.words.entries import UNAIDED, Reading, WordList
from partygames.words.notes import printable
from partygames.words.text_lists import read_lines

MAX_BYTES = 10 * 1024 * 1024

_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
# Comments, perhaps the `words =` of a list copied from a program, and then a bracket.
_JSON_OPENING = re.compile(r"(\s*+(?:(?:#|//).*+\s*+)*+)(?:[\w. ]++= *+)?(?=[\[{])")


def read_file(path: Path, reading: Reading = UNAIDED) -> WordList:
    """The list in a file, named after the file."""
    collector = Collector(str(path))
    return _read_bytes(_contents(path, collector), path.stem, collector)


def read_bytes(data: bytes, name: str, reading: Reading = UNAIDED) -> WordList:
    return _read_bytes(data, name, Collector(name))


def read_text(text: str, name: str, reading: Reading = UNAIDED) -> WordList:
    collector = Collector(name)
    _check_size(len(text[: MAX_BYTES + 1].encode(errors="replace")), collector)
    return _read_text(text, name, collector)


def _contents(path: Path, collector: Collector) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise collector.refusal("is a folder, not a file. Name a word list inside it.")
        # Opening a pipe, or reading a terminal, could wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise collector.refusal(
                "is a pipe or a device, not a file. Save the words in a file, and use that."
            )
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise collector.refusal("does not exist. Check its name and its folder.") from None
    except PermissionError:
        raise collector.refusal(
            "cannot be read: permission denied. Check its permissions, or close the program "
            "that has it open."
        ) from None
    except OSError as error:
        raise collector.refusal(
            f"cannot be read: {printable(error.strerror or str(error))}. Check the path, or use "
            "a copy of the file."
        ) from None


def _check_size(size: int, collector: Collector) -> None:
    if size > MAX_BYTES:
        raise collector.refusal("is larger than the limit of 10 MB. Split it, or shorten it.")


def _read_bytes(data: bytes, name: str, collector: Collector) -> WordList:
    _check_size(len(data), collector)
    return _read_text(decode(data, collector), name, collector)


def _read_text(text: str, name: str, collector: Collector) -> WordList:
    # Files that were joined end to end have a byte-order mark at every seam.
    text = text.replace("\ufeff", "")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    text = without_escape_codes(text)  # Their semicolons would pass for separators.
    text = _without_fences(text, collector)
    start = text.lstrip()[:20].lower()
    if not start:
        raise collector.refusal("is empty. Add some words, one to a line.")
    if start.startswith(("<!doctype html", "<?xml ")):
        raise collector.refusal(
            "is a web page or XML, not a plain text list. Copy its words into a text file, one "
            "to a line, or download the raw file."
        )
    if not _read_if_json(text, collector):
        read_lines(text, collector)
    return collector.word_list(name)


def _without_fences(text: str, collector: Collector) -> str:
    """A list copied from a chat or a web page often brings its Markdown fences along."""
    if "```" not in text:
        return text
    lines = text.split("\n")
    for index, line in enumerate(lines):
        if re.fullmatch(r"```++\w*+", line.strip()):
            collector.notes.at(index + 1, "skipped a code fence")
            lines[index] = ""
    return "\n".join(lines)


def _read_if_json(text: str, collector: Collector) -> bool:
    opening = _JSON_OPENING.match(text)
    if not opening:
        return False
    from partygames.words.json_lists import read_json  # None of our own lists needs it.

    return read_json(text[: opening.end(1)] + text[opening.end() :], collector)
