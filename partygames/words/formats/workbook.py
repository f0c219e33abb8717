"""Excel and OpenDocument workbooks, which are read as the CSV of one sheet would be."""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from partygames.words.formats.cells import OPENERS
from partygames.words.formats.text import read_rows
from partygames.words.notes import Notes, quoted
from partygames.words.shapes import Row

MAX_UNPACKED = 50 * 1024 * 1024
MAX_AREA = 2_000_000

_MORE_THAN_A_COVER = 10  # Rows.
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, CalamineError, EOFError, OSError)
_REMEDY = "Save the sheet of words as CSV, and use that file."


def read_workbook(data: bytes, notes: Notes) -> list[Row]:
    try:
        _check(zipfile.ZipFile(io.BytesIO(data)), notes)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        heights = {name: book.get_sheet_by_name(name).height for name in shown}
        chosen = max(shown, key=lambda name: min(heights[name], _MORE_THAN_A_COVER))
        rows = book.get_sheet_by_name(chosen).to_python(skip_empty_area=False)
    except (*_DAMAGE, LookupError, RuntimeError, ValueError):
        raise notes.refusal(f"is a damaged or locked workbook or archive. {_REMEDY}") from None
    except BaseException as error:  # The library's panic has no class that can be imported.
        if type(error).__name__ not in ("OverflowError", "PanicException"):
            raise
        raise notes.refusal(f"has a cell too large for a date or a duration. {_REMEDY}") from None
    if others := [quoted(name) for name in shown if heights[name] and name != chosen]:
        remedy = f"To play another, such as {others[0]}, save it as CSV."
        notes.say(f"Read only the sheet {quoted(chosen)}. {remedy}")
    return read_rows("\n".join("\t".join(map(_cell, row)) for row in rows), notes, "\t")


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    text = str(value).upper() if isinstance(value, bool) else " ".join(str(value).split())
    return '"' + text.replace('"', '""') + '"' if text.startswith(tuple(OPENERS)) else text


def _check(archive: zipfile.ZipFile, notes: Notes) -> None:
    names = archive.namelist()
    if "word/document.xml" in names:
        raise notes.refusal("is a Word document (.docx). Copy its words into a plain text file.")
    if not {"xl/workbook.xml", "content.xml"} & {*names}:
        raise notes.refusal("is a zip archive. Unpack it, and use the list inside.")
    # An archive that understates these sizes fails its checksum when it is read below.
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
        raise notes.refusal(f"unpacks to more than the limit of 50 MB. {_REMEDY}")
    for name in names:
        xml = archive.read(name)
        if name.endswith(".xml") and _Extent(xml).area > MAX_AREA:
            raise notes.refusal(f"has a sheet past the limit of {MAX_AREA:,} cells. {_REMEDY}")


class _Extent:
    """How far a sheet's values reach. The library makes room for every cell up to there, so one
    stray value in a far corner, in a tiny file, would use up all memory."""

    def __init__(self, xml: bytes) -> None:
        self.area = self._row = self._column = self._height = self._width = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.Parse(xml, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, place = tag.rpartition(":")[2], attributes.get("r", "")
        if tag == "table":
            self._row = self._height = self._width = 0
        elif tag in ("row", "table-row"):
            repeats = int(attributes.get("table:number-rows-repeated", 1))
            self._row, self._column = int(place or self._row + repeats), 0
        elif tag == "c" and (match := re.fullmatch(r"([A-Z]+)(\d+)", place.upper())):
            letters = enumerate(reversed(match[1]))
            self._row, self._column = int(match[2]), sum((ord(c) - 64) * 26**n for n, c in letters)
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self._column += int(attributes.get("table:number-columns-repeated", 1))
        if tag in ("v", "is") or "office:value-type" in attributes:
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            self.area = max(self.area, self._height * self._width)
