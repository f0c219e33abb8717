"""From a file's bytes to its text, or to the reason why it has none."""

import codecs
import re

from partygames.words.entries import Doubt
from partygames.words.notes import Notes, quoted

_SAVE_AS_CSV = "Save or export it as CSV or plain text, and use that file."
_COPY_OUT = "Copy its words into a plain text file, one to a line."
_SIGNATURES = (
    (b"%PDF-", "a PDF", _COPY_OUT),
    (b"\xd0\xcf\x11\xe0", "an old or locked Excel or Word file (.xls or .doc)", _SAVE_AS_CSV),
    (b"{\\rtf", "a rich text (RTF) document", "Save it as plain text, and use that file."),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"), "a picture", _COPY_OUT),
    ((b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a"), "a compressed file", "Unpack it."),
    (b"SQLite format 3\0", "a database", _SAVE_AS_CSV),
)
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_ESCAPE_SEQUENCE = r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\a\x1b\n]*+(?:\a|\x1b\\))"
# Among all that chardet knows, a lone `é` or `ñ` in an English list often passes for Baltic.
_ENCODINGS = (
    "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 "
    "cp1256 cp850 cp866 cp874 cp932 cp949 big5 gb18030 euc-jp iso2022_jp koi8-r iso8859-2 mac-roman"
)
# What Windows saves under these names has more characters than Python's codecs of the same name.
_SUPERSETS = {"shift_jis": "cp932", "euc_kr": "cp949", "big5": "cp950", "gb2312": "gb18030"}


def decode(data: bytes, encoding: str | None, notes: Notes) -> str:
    for start, kind, remedy in _SIGNATURES:
        if data.startswith(start):
            raise notes.refusal(f"is {kind}, not a plain text list. {remedy}")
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
        raise notes.refusal(f"is a binary file, not a plain text list. {_SAVE_AS_CSV}")
    if not names[0].lower().startswith("utf"):
        doubt = Doubt("encoding", "Which encoding is this file in?", tuple(names))
        notes.doubt(doubt, f"Not UTF-8, so read as {names[0]}, which is a guess.")
    return names[0]


def tidy(text: str, notes: Notes) -> str:
    """The text with one kind of line end, and without what a terminal or a chat wraps it in."""
    text = text.replace("\ufeff", "")  # Files that were joined have a mark at every seam.
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    lines = without_escape_codes(text).split("\n")  # Their semicolons would pass for separators.
    for index, line in enumerate(lines):
        if "```" in line and re.fullmatch(r"```++\w*+", line.strip()):
            notes.at(index + 1, "skipped a code fence")
            lines[index] = ""
    text = "\n".join(lines)
    start = text.lstrip()[:20].lower()
    if not start:
        raise notes.refusal("is empty. Add some words, one to a line.")
    if start.startswith(("<!doctype html", "<?xml ")):
        remedy = "Copy its words into a text file, one to a line, or download the raw file."
        raise notes.refusal(f"is a web page or XML, not a plain text list. {remedy}")
    return text


def without_escape_codes(text: str) -> str:
    """Cuts colour codes and the like down to their escape, which goes later, with a note."""
    return re.sub(_ESCAPE_SEQUENCE, "\x1b", text) if "\x1b" in text else text
