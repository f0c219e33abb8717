"""From a file's bytes to its text, or to the reason why it has none."""

import codecs

from partygames.words.collector import Collector

_SAVE_AS_CSV = "Save or export it as CSV or plain text, and use that file."
_COPY_OUT = "Copy its words into a plain text file, one to a line."
_UNPACK = "Unpack it, and use the list inside."
_SAVE_AS_UTF8 = "Save it again as UTF-8."

_SIGNATURES = (
    (b"%PDF-", "a PDF", _COPY_OUT),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file (.xls or .doc)", _SAVE_AS_CSV),
    (b"{\\rtf", "a rich text (RTF) document", "Save it as plain text, and use that file."),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"), "a picture", _COPY_OUT),
    ((b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a"), "a compressed file", _UNPACK),
    (b"SQLite format 3\0", "a database", _SAVE_AS_CSV),
)
_ZIP_MEMBERS = (
    (b"xl/workbook", "an Excel workbook (.xlsx)", _SAVE_AS_CSV),
    (b"word/document", "a Word document (.docx)", _COPY_OUT),
    (b"opendocument", "an OpenDocument file", _SAVE_AS_CSV),
)
# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "UTF-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "UTF-16"),
)
# White space, and the escape and bell of coloured output, do turn up in text.
_BINARY_BYTES = bytes(set(range(32)) - set(b"\t\n\v\f\r\x1b\a"))
_JOINERS = {0x200C: None, 0x200D: None}
_SAMPLE = 65536


def decode(data: bytes, collector: Collector) -> str:
    """By the byte-order mark, else as UTF-8, else as Windows-1252."""
    if foreign := _foreign_format(data):
        kind, remedy = foreign
        raise collector.refusal(f"is {kind}, not a plain text list. {remedy}")
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return _decode_marked(data, encoding, collector)
    if text := _unmarked_utf16(data):
        collector.notes.say("Read as UTF-16, although the file has no byte-order mark.")
        return text
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        _refuse_binary(data, 0.02, collector)
        return _decode_windows(data, collector)
    _refuse_binary(data, 0.1, collector)
    return text


def _foreign_format(data: bytes) -> tuple[str, str] | None:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        unknown = "a zip archive or a spreadsheet", "Unpack it, or save it as CSV."
        return next(((kind, fix) for name, kind, fix in _ZIP_MEMBERS if name in data), unknown)
    return next(((kind, fix) for start, kind, fix in _SIGNATURES if data.startswith(start)), None)


def _refuse_binary(data: bytes, share: float, collector: Collector) -> None:
    if len(data) - len(data.translate(None, _BINARY_BYTES)) > share * len(data):
        raise collector.refusal(f"is a binary file, not a plain text list. {_SAVE_AS_CSV}")


def _decode_marked(data: bytes, encoding: str, collector: Collector) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise collector.refusal(
            f"begins as {encoding} text, but is cut short or damaged. {_SAVE_AS_UTF8}"
        ) from None
    _refuse_binary(text[:_SAMPLE].encode(), 0.1, collector)
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    """UTF-16 gives itself away by the zero beside each Latin letter and each line end."""
    if b"\0" not in data:
        return None
    odd, even = data[1::2].count(0), data[::2].count(0)
    for encoding in ("utf-16-le", "utf-16-be") if odd >= even else ("utf-16-be", "utf-16-le"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        is_latin = max(odd, even) * 2 > len(text)
        has_lines = text.count("\n") * 2 > max(data.count(b"\n"), 2)
        shown = "".join(text[:_SAMPLE].translate(_JOINERS).split())
        if (is_latin or has_lines) and shown.isprintable():
            return text
    return None


def _decode_windows(data: bytes, collector: Collector) -> str:
    """Line by line, since a list that two programs have added to can hold both encodings."""
    lines = []
    western = foreign = 0
    for number, line in enumerate(data.removeprefix(codecs.BOM_UTF8).splitlines(), 1):
        try:
            lines.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            # The five bytes that Windows-1252 leaves out become surrogates, which no entry keeps.
            lines.append(line.decode("cp1252", "surrogateescape"))
            collector.notes.at(number, "not UTF-8, so read as Windows-1252", lines[-1].strip())
            foreign += sum(byte > 0x9F for byte in line)
        western += sum(char.isascii() and char.isalpha() for char in lines[-1])
    # No western language is mostly accents: this is some other script, and would be gibberish.
    if foreign > max(western, 8):
        raise collector.refusal(
            f"is binary, or in an encoding other than UTF-8, UTF-16 and Windows-1252. "
            f"{_SAVE_AS_UTF8}"
        )
    return "\n".join(lines)
