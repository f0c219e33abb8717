"""From a file's bytes to its text, or to the reason why it has none."""

import codecs
import re

from partygames.words.entries import Doubt
from partygames.words.notes import Notes, quoted

_SAVE_AS_CSV = "Save or export it as CSV or plain text, and use that file."
_COPY_OUT = "Copy its words into a plain text file, one to a line."
_SAVE_AS_UTF8 = "Save it again as UTF-8."
_SIGNATURES = (
    (b"%PDF-", "a PDF", _COPY_OUT),
    (b"\xd0\xcf\x11\xe0", "an old or locked Excel or Word file (.xls or .doc)", _SAVE_AS_CSV),
    (b"{\\rtf", "a rich text (RTF) document", "Save it as plain text, and use that file."),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"), "a picture", _COPY_OUT),
    ((b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a"), "a compressed file", "Unpack it."),
    (b"SQLite format 3\0", "a database", _SAVE_AS_CSV),
)
# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "UTF-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "UTF-16"),
)
# White space, and the escape and bell of coloured output, do turn up in text.
_BINARY_BYTES = bytes(set(range(32)) - set(b"\t\n\v\f\r\x1b\a"))
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_ESCAPE_SEQUENCE = r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\][^\a\x1b\n]*+(?:\a|\x1b\\))"
_SAMPLE = 65536

_WESTERN = "Windows-1252"
_WESTERN_ALPHABETS = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíóúüñ", "àáâãçéêíóôõú", "àèéìòù", "åäöæøé")
# Told a country, the detector leans to that country's encoding. That gives the runners-up.
_COUNTRIES = (None, b"jp", b"cn", b"tw", b"kr", b"cz", b"ru", b"tr", b"gr", b"lt", b"il", b"eg")
# What Windows saves under these names has more characters than Python's codecs of the same name.
_SUPERSETS = {"shift_jis": "cp932", "euc_kr": "cp949", "big5": "cp950", "gb2312": "gb18030"}


def decode(data: bytes, encoding: str | None, notes: Notes) -> str:
    """As asked, else by the byte-order mark, else as UTF-8, else by detection."""
    for start, kind, remedy in _SIGNATURES:
        if data.startswith(start):
            raise notes.refusal(f"is {kind}, not a plain text list. {remedy}")
    marked = next((name for marks, name in _MARKS if data.startswith(marks)), None)
    if encoding is not None:
        text = _as_asked(data, encoding, notes)
    elif marked:
        text = _decoded(data, marked)
        if not text and len(data) > 4:
            cause = f"begins as {marked} text, but is cut short or damaged."
            raise notes.refusal(f"{cause} {_SAVE_AS_UTF8}")
    elif text := _unmarked_utf16(data):
        notes.say("Read as UTF-16, although the file has no byte-order mark.")
    elif not data or _is_utf8(data):
        text = data.decode()
    else:
        _refuse_binary(data, 0.02, notes)
        text = _detected(data, notes)
    _refuse_binary(text.encode(errors="replace"), 0.1, notes)
    return text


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


def _decoded(data: bytes, encoding: str) -> str:
    """Empty if the bytes are not in that encoding."""
    codec = codecs.lookup(encoding).name
    try:
        # The five bytes that Windows-1252 leaves out become surrogates, which no entry keeps.
        errors = "surrogateescape" if codec == "cp1252" else "strict"
        return data.decode(_SUPERSETS.get(codec, codec), errors)
    except UnicodeError:
        return ""


def _as_asked(data: bytes, encoding: str, notes: Notes) -> str:
    try:
        is_wide = "\n".encode(encoding) != b"\n"
        if is_wide or _decoded(data, "utf-8"):
            text = _decoded(data, encoding)
        else:
            text = _by_line(data, encoding, Notes(""))
    except (LookupError, ValueError):
        cause = f"cannot be read as {quoted(encoding)}: there is no such encoding."
        raise notes.refusal(f"{cause} Try one like utf-8, windows-1250 or gbk.") from None
    if data and not text:
        raise notes.refusal(f"is not {quoted(encoding)} text. Try another --encoding, or none.")
    return text


def _refuse_binary(data: bytes, share: float, notes: Notes) -> None:
    if len(data) - len(data.translate(None, _BINARY_BYTES)) > share * len(data):
        raise notes.refusal(f"is a binary file, not a plain text list. {_SAVE_AS_CSV}")


def _unmarked_utf16(data: bytes) -> str:
    """UTF-16 gives itself away by the zero beside each Latin letter and each line end."""
    if b"\0" not in data:
        return ""
    odd, even = data[1::2].count(0), data[::2].count(0)
    for encoding in ("utf-16-le", "utf-16-be") if odd >= even else ("utf-16-be", "utf-16-le"):
        text = _decoded(data, encoding)
        is_latin = max(odd, even) * 2 > len(text)
        has_lines = text.count("\n") * 2 > max(data.count(b"\n"), 2)
        shown = re.sub(r"[\s\u200c\u200d]", "", text[:_SAMPLE])
        if text and (is_latin or has_lines) and shown.isprintable():
            return text
    return ""


def _detected(data: bytes, notes: Notes) -> str:
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines()
    old = b"".join(line + b"\n" for line in lines if line and not _is_utf8(line))
    encodings = _likeliest(old, data)
    if not encodings or not (text := _by_line(data, encodings[0], notes)):
        raise notes.refusal(f"is binary, or in no encoding that is known. {_SAVE_AS_UTF8}")
    doubt = Doubt("encoding", "Which encoding is this file in?", tuple(encodings))
    notes.doubt(doubt, f"{encodings[0]} is a guess.")
    return text


def _by_line(data: bytes, encoding: str, notes: Notes) -> str:
    """A list that two programs have added to can hold UTF-8 too. Empty if a line is in neither."""
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines()
    votes = [_is_utf8(line) for line in lines if not line.isascii()]
    # In other scripts, a few lines are UTF-8 by chance.
    is_mixed = codecs.lookup(encoding).name == "cp1252" or sum(votes) * 3 > len(votes)
    texts = []
    for number, line in enumerate(lines, 1):
        if not line or (_is_utf8(line) and (is_mixed or line.isascii())):
            texts.append(line.decode())
        elif text := _decoded(line, encoding) or _decoded(line, "utf-8"):
            notes.at(number, f"not UTF-8, so read as {encoding}", text.strip())
            texts.append(text)
        else:
            return ""
    return "\n".join(texts)


def _is_utf8(data: bytes) -> bool:
    """The escape is how ISO-2022-JP, which is all ASCII, turns to Japanese."""
    return b"\x1b$B" not in data and bool(_decoded(data, "utf-8"))


def _likeliest(lines: bytes, whole: bytes) -> list[str]:
    """The encodings that these lines could be in, the best first, and no two that read alike."""
    from chardetng_py import EncodingDetector

    detector = EncodingDetector()
    detector.feed(lines, last=True)
    names = [detector.guess(tld=country, allow_utf8=False) for country in _COUNTRIES]
    names = [name.replace("windows", "Windows") for name in names]
    if names[0] == "ISO-8859-2":  # The detector takes the ą of Windows-1250 for an š.
        is_polish = b"\xb9" in lines and any(letter in lines for letter in b"\xb3\xbf\xea\xf1")
        names.insert(0 if is_polish else 1, "Windows-1250")
    western = _decoded(lines, _WESTERN).lower()
    accents = set(re.findall(r"[^\W\d_a-z½²]|(?<=[a-z])[±¶¿]|[£¥](?=[a-z])", western))
    if len(re.findall(b"[\x80-\xff]", lines)) > max(len(re.findall(b"[A-Za-z]", whole)), 8):
        names = [name for name in names if name != _WESTERN]  # No such language is mostly accents.
    else:
        # On a few words, the detector takes `œuf` or `£1` for Polish.
        is_western = not lines.isascii() and any(map(accents.issubset, _WESTERN_ALPHABETS))
        names.insert(0 if is_western else 1, _WESTERN)
    readings: dict[str, str] = {}
    for name in dict.fromkeys(names):
        readings.setdefault(_decoded(lines, name), name)
    return [name for text, name in readings.items() if text]
