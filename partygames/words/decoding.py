"""From a file's bytes to its text, or to the reason why it has none."""

import codecs
import re

from partygames.words.entries import Doubt
from partygames.words.notes import Notes, quoted

_REMEDY = "Export it as CSV, or copy its words into a plain text file, one to a line."
_DOCUMENTS = {"<!doctype html": "a web page", "<?xml ": "XML", "{\\rtf": "RTF", "%pdf-": "a PDF"}
_ESCAPE_SEQUENCE = r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\a\x1b\n]*+(?:\a|\x1b\\))"
# Among all that chardet knows, a lone `é` or `ñ` in an English list often passes for Baltic.
_ENCODINGS = (
    "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 "
    "cp1256 cp850 cp866 cp874 cp932 cp949 big5 gb18030 euc-jp iso2022_jp koi8-r iso8859-2 mac-roman"
)
# What Windows saves under these names has more characters than Python's codecs of the same name.
_SUPERSETS = {"shift_jis": "cp932", "euc_kr": "cp949", "big5": "cp950", "gb2312": "gb18030"}


def decode(data: bytes, encoding: str | None, notes: Notes) -> str:
    name = _detected(data, notes) if encoding is None else encoding
    try:
        codec = codecs.lookup(name).name
        return data.decode(_SUPERSETS.get(codec, codec))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = f"is not {quoted(name)} text on line {line}, or is cut short there."
        raise notes.refusal(f"{cause} Save it again as UTF-8, or name its encoding.") from None
    except (LookupError, ValueError):
        cause = f"cannot be read as {quoted(name)}: there is no such encoding."
        raise notes.refusal(f"{cause} Try one like utf-8, windows-1250 or gbk.") from None


def _detected(data: bytes, notes: Notes) -> str:
    # Launching reads UTF-8 lists, and must not wait for chardet to load. UTF-16 and ISO-2022 can
    # be valid UTF-8 too, but are full of zeros and `ESC $`.
    is_utf8 = data.decode(errors="ignore").encode() == data and not re.search(rb"\0|\x1b\$", data)
    if is_utf8 or data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    import chardet

    guesses = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=len(data), include_encodings=_ENCODINGS.split()
    )
    names = [name for guess in guesses if (name := guess["encoding"])]
    if not names:
        kind = (guesses[0]["mime_type"] or "").replace("application/octet-stream", "")
        raise notes.refusal(f"is a binary file ({kind or 'such as .xls'}), not text. {_REMEDY}")
    if names[0].upper() not in ("UTF-8", "UTF-16", "UTF-32"):
        doubt = Doubt("encoding", "Which encoding is this file in?", tuple(names))
        notes.assume(doubt, f"Not UTF-8, so read as {names[0]}, which is a guess.")
    return names[0]


def tidy(text: str, notes: Notes) -> str:
    """The text with one kind of line end, and without what a terminal or a chat wraps it in."""
    text = text.replace("\ufeff", "")  # Files that were joined have a mark at every seam.
    text = "\n".join(text.replace("\r\r\n", "\n").splitlines())
    text = without_escape_codes(text)  # Their semicolons would pass for separators.
    text = re.sub(r"(?m)^[ \t]*+```++\w*+[ \t]*+$", "#", text)  # A code fence becomes a comment.
    if not text.strip():
        raise notes.refusal("is empty. Add some words, one to a line.")
    for start, kind in _DOCUMENTS.items():
        if text.lstrip()[:20].lower().startswith(start):
            raise notes.refusal(f"is {kind}, not a plain list. {_REMEDY}")
    return text


def without_escape_codes(text: str) -> str:
    """Cuts colour codes and the like down to their escape, which goes later, with a note."""
    return re.sub(_ESCAPE_SEQUENCE, "\x1b", text) if "\x1b" in text else text
