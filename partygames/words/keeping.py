"""Writing a list so that a person can edit it, and the reader gets the same list back."""

import os
import re
import tempfile
import unicodedata
from pathlib import Path

from partygames.words.categories import TITLES
from partygames.words.entries import TEXT_GUARD, Entry, WordListError
from partygames.words.notes import printable

_LONGEST_NAME = 40
# Formulas, and what a spreadsheet would respell as a number or a date: `007`, `3/4`.
_NOT_SHOWN_AS_TEXT = re.compile(r"[-=+@－＝＋＠]|0\d|\d++[-/:.,%]")
_WINDOWS_DEVICE = r"con|prn|aux|nul|com\d|lpt\d"


def safe_name(name: str) -> str:
    """A name that is easy to type, and is a legal file name on every system."""
    folded = unicodedata.normalize("NFKC", name).lower()
    spaced = "".join(c if unicodedata.category(c)[0] in "LNM" or c == "_" else " " for c in folded)
    safe = "-".join(spaced.split())[:_LONGEST_NAME].rstrip("-") or "my-words"
    return f"{safe}-words" if re.fullmatch(_WINDOWS_DEVICE, safe) else safe


def as_csv(entries: tuple[Entry, ...]) -> bytes:
    rows = [f"{_cell(each.written)},{TITLES.get(each.category or '', '')}\n" for each in entries]
    # Without the byte-order mark, Excel would open the file as Windows-1252.
    return "".join(["Word,Category\n", *rows]).encode("utf-8-sig")


def wrote(data: bytes, entries: tuple[Entry, ...]) -> bool:
    """Whether this is a kept list that nobody has edited. Older ones have no guards."""
    guard = TEXT_GUARD.encode()
    return data.replace(guard, b"") == as_csv(entries).replace(guard, b"")


def create(path: Path, data: bytes) -> bool:
    """Write a whole file, readable by its owner alone. False if the name is already taken."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as drafts:
            descriptor, draft = tempfile.mkstemp(dir=drafts)
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(descriptor)
            path.touch(mode=0o600, exist_ok=False)  # Claims the name, against another process.
            Path(draft).replace(path)
    except OSError as error:
        if isinstance(error, FileExistsError) and path.parent.is_dir():
            return False
        cause = f"The list cannot be kept in {printable(str(path.parent))}: {error.strerror}."
        raise WordListError(f"{cause} Check that folder's permissions and free space.") from None
    return True


def _cell(text: str) -> str:
    """Quotes tell the reader to take the text as it stands."""
    if _NOT_SHOWN_AS_TEXT.match(text):
        text = TEXT_GUARD + text
    is_plain = text[:1].isalpha() and text.replace(" ", "").isalnum()
    return text if is_plain else '"' + text.replace('"', '""') + '"'
