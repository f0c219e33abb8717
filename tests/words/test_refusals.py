"""A file that cannot be read gets its cause and a remedy."""

import gzip
import os
from pathlib import Path

import pytest

from partygames.words.entries import WordListError
from partygames.words.reader import MAX_BYTES, read_bytes, read_file, read_text
from tests.words.workbooks import zipped

REFUSALS = {
    "empty": (b"", "is empty. Add some words"),
    "blank": (b"\xef\xbb\xbf \r\n\n", "is empty"),
    "only comments": (b"# cat\n# dog", "has no entries. Lines 1-2: skipped a comment. Add"),
    "only a header": (b"word,category\n", "has no entries"),
    "no column of words": (b"category,level\naction,1", "has no entries.*a row that has no entry"),
    "empty json": (b"[]", "has no entries"),
    "damaged xlsx": (zipped({"xl/workbook.xml": "cat"}), "damaged or locked workbook.*as CSV"),
    "cut xlsx": (zipped({"xl/workbook.xml": "cat"})[:40], "damaged or locked workbook"),
    "docx": (zipped({"word/document.xml": "cat"}), "Word document.*Copy its words"),
    "zip": (zipped({"words.txt": "cat"}), "zip archive.*Unpack"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1", r"\.xls.*as CSV"),
    "pdf": (b"%PDF-1.7\n1 0 obj\n", "is a PDF.*copy its words"),
    "rtf": (b"{\\rtf1\\ansi cat}", "is RTF.*plain text"),
    "picture": (b"\x89PNG\r\n\x1a\n", "binary file.*image/png"),
    "gzip": (gzip.compress(str(list(range(200))).encode(), mtime=0), "binary file.*gzip"),
    "web page": (b"<!DOCTYPE html>\n<p>cat", "web page.*copy its words"),
    "other binary": (bytes(range(256)) * 4, "is a binary file.*plain text"),
    "zeros": (bytes(100), "is a binary file"),
    "cut utf-16": ("cat\ndog".encode("utf-16")[:-1], "UTF-16.*line 2.*cut short.*as UTF-8"),
    "program with a gap": (b'let w = ["cat",\n"dog",\nmore()]', "is a program.*line 3.*Copy"),
    "two lists": (
        b'en = ["cat", "dog"]\nde = ["Katze", "Hund"]',
        "program that holds 2 lists.*Copy",
    ),
    "no list": (b"function f(a) {\n  g(a);\n}", "program that holds 0 lists.*Copy"),
    "sql": (b"-- dump\nINSERT INTO cards (word) VALUES ('cat');", "is SQL.*Copy"),
    "sql over lines": (b"insert into cards\nvalues\n('cat'),\n('dog');", "is SQL"),
    "deep yaml": (b"words: " + b"[" * 30 + b"cat" + b"]" * 30, "limit of 20 levels"),
    "long sentence": (b"cat\ndog\n" + b"far too long " * 5, "line 3 that is too long"),
    "json without a comma": (b'[\n"cat"\n"dog"]', "not valid JSON: it needs a comma.*line 3"),
    "cut json": (b'["cat",\n"dog"', "not valid JSON.*the file ends on line 2"),
    "bad escape": (b'["cat",\n"\\d"]', "backslash on line 2"),
    "deep json": (b"[" * 21 + b'"cat"' + b"]" * 21, "limit of 20 levels"),
    "endless json": (b'{"a":' * 100_000, "limit of 20 levels"),
    "long entry": (b"cat\n" + b"x" * 61, "line 2 that is too long.*60 cells.*Shorten"),
    "wide entry": ("猫".encode() * 31, "line 1 that is too long"),
    "endless accents": (("e" + "\u0301" * 1000).encode(), "too long"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_a_bad_file_is_refused_with_its_cause_and_remedy(case):
    data, message = REFUSALS[case]
    with pytest.raises(WordListError, match=f"^mine .*{message}"):
        read_bytes(data, "mine")


@pytest.mark.parametrize(
    "text",
    [
        "x" * 60,
        "猫" * 30,
        "e\u0301" * 60,
        "[" * 20 + '"cat"' + "]" * 20,
        "word,notes\na," + "x" * 99,
    ],
)
def test_what_is_just_within_a_limit_is_read(text):
    assert len(read_text(text, "mine").entries) == 1


def test_ten_megabytes_are_read_and_one_byte_more_is_refused(tmp_path):
    path = tmp_path / "big.txt"
    path.write_bytes(b"cat\n#".ljust(MAX_BYTES))
    assert len(read_file(path).entries) == 1
    path.write_bytes(b"cat\n#".ljust(MAX_BYTES + 1))
    with pytest.raises(WordListError, match="limit of 10 MB"):
        read_file(path)


def test_pasted_text_has_the_same_size_limit():
    with pytest.raises(WordListError, match="limit of 10 MB"):
        read_text("猫" * (MAX_BYTES // 3 + 1), "pasted")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(WordListError, match=r"gone\.txt does not exist"):
        read_file(tmp_path / "gone.txt")


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(WordListError, match="is a folder"):
        read_file(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_and_a_device_are_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in (tmp_path / "pipe", Path(os.devnull)):
        with pytest.raises(WordListError, match="a pipe or a device"):
            read_file(path)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (PermissionError(13, "Permission denied"), "Permission"),
        (OSError(5, "Input/output error"), "Input/output"),
    ],
)
def test_an_unreadable_file_is_refused(tmp_path, monkeypatch, error, message):
    def fail(*_):
        raise error

    (tmp_path / "mine.txt").touch()
    monkeypatch.setattr(Path, "open", fail)  # A file's mode does not stop the root user.
    with pytest.raises(WordListError, match=f"cannot be read: {message}"):
        read_file(tmp_path / "mine.txt")


@pytest.mark.parametrize("name", ["a\x1b[2Jb\n", "a\0b", "a\udcffb", "x" * 5000])
def test_a_strange_file_name_is_safe_to_print(tmp_path, name):
    with pytest.raises(WordListError) as refusal:
        read_file(tmp_path / name)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 400
