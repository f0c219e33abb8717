"""The smallest .xlsx and .ods files that hold some rows."""

import io
import zipfile
from xml.sax.saxutils import escape

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def xlsx(*sheets, extra=""):
    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{_text(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    def relationships(kind, targets):
        links = (
            f'<Relationship Id="r{n}" Type="{OFFICE}/{kind}" Target="{target}"/>'
            for n, target in enumerate(targets)
        )
        return f"<Relationships>{''.join(links)}</Relationships>"

    files = [f"worksheets/sheet{n}.xml" for n in range(len(sheets))]
    names = "".join(f'<sheet name="Tab {n}" r:id="r{n}"/>' for n in range(len(sheets)))
    members = {
        "_rels/.rels": relationships("officeDocument", ["xl/workbook.xml"]),
        "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}"><sheets>{names}</sheets></workbook>',
        # A cell with s="1" is a duration.
        "xl/styles.xml": '<styleSheet><cellXfs><xf/><xf numFmtId="46"/></cellXfs></styleSheet>',
        "xl/_rels/workbook.xml.rels": relationships("worksheet", files),
    }
    for file, rows in zip(files, sheets, strict=True):
        body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        members[f"xl/{file}"] = f"<worksheet><sheetData>{body}{extra}</sheetData></worksheet>"
    return zipped(members)


def ods(*sheets, extra=""):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{_text(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    def table(number, rows):
        body = "".join(f"<table:table-row>{''.join(map(cell, r))}</table:table-row>" for r in rows)
        return f'<table:table table:name="Tab {number}">{body}{extra}</table:table>'

    tables = "".join(table(number, rows) for number, rows in enumerate(sheets))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:spreadsheet>{tables}</office:spreadsheet>",
        }
    )


def _text(value):
    return escape("".join(char for char in value if char >= " " or char in "\n\t"))
