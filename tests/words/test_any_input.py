"""Whatever comes in, a sound list or a clear refusal comes out."""

import json

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from partygames.core.text import has_control
from partygames.words.categories import TITLES
from partygames.words.entries import Reading, WordListError, entry_key
from partygames.words.keeping import as_csv
from partygames.words.reader import read_bytes
from tests.words.workbooks import ods, xlsx

seeded = settings(max_examples=300)

ENCODINGS = ["utf-8", "utf-16", "utf-16-be", "cp1252", "cp1251", "gbk", "shift_jis"]
PIECES = [
    *'\n\n\n\r\t ,,;，|#""\'“”[]{}:\\-•\0\x1b\u200d\u0301\ufeff',
    *["word", "category", "Action", "All play", "easy", "sep=", "1. ", "2", "cat", "猫", "---"],
    *["- ", ": ", "  ", "&a ", "*a", "#h", "=", "`", "let w = ", "(", ")", "|:--|", "en", "level"],
]
list_like = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
keys = st.sampled_from(
    ["word", "words", "name", "category", "action", "id", "1", "x", "", "en", "fr"]
)
trees = st.recursive(
    st.none() | st.integers() | keys | list_like,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=10,
)
sheets = st.lists(st.lists(keys | list_like | st.integers(0, 9), max_size=4), max_size=6)


def check(data, name="mine"):
    try:
        words = read_bytes(data, name)
    except WordListError as error:
        message = str(error)
        assert message.startswith(f"{name} ")
        assert message.endswith(".")
        assert not has_control(message)
        return
    assert len({entry_key(entry.text) for entry in words.entries}) == len(words.entries) > 0
    for entry in words.entries:
        assert 0 < cell_len(entry.text) <= 60
        assert entry.text == entry.text.strip()
        assert not has_control(entry.text)
        assert entry.category in (None, *TITLES)
    assert not any(map(has_control, words.notes))
    assert read_bytes(as_csv(words.entries), "kept").entries == words.entries
    for doubt in words.doubts:
        for choice in doubt.choices:
            try:
                read_bytes(data, name, Reading(**{doubt.option: choice}))
            except WordListError as error:
                assert "--" + doubt.option not in str(error), "a choice was offered, then refused"


@seeded
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b'["']), st.binary(max_size=200))
def test_arbitrary_bytes_give_a_list_or_a_refusal(start, rest):
    check(start + rest)


@seeded
@given(list_like | st.text(), st.sampled_from(ENCODINGS))
def test_jumbled_text_gives_a_list_or_a_refusal(text, encoding):
    check(text.encode(encoding, "replace"))


@seeded
@given(trees)
def test_json_of_any_shape_gives_a_list_or_a_refusal(tree):
    check(json.dumps(tree).encode())


@seeded
@given(trees.map(yaml.safe_dump) | list_like.map("words:\n- {}".format))
def test_yaml_of_any_shape_gives_a_list_or_a_refusal(text):
    check(text.encode(), "mine.yaml")


@seeded
@given(trees.map(json.dumps) | list_like, list_like)
def test_any_program_gives_a_list_or_a_refusal(value, rest):
    check(f"export const words = {value};{rest}".encode())


@seeded
@given(sheets, st.sampled_from([xlsx, ods]))
def test_any_workbook_gives_a_list_or_a_refusal(rows, saved):
    check(saved(rows))


@seeded
@given(st.sampled_from([xlsx, ods]), st.integers(0, 2000), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook_gives_a_list_or_a_refusal(saved, place, damage):
    data = saved([["Word", "Level"], ["cat", 1]])
    place %= len(data)
    check(data[:place] + damage + data[place + len(damage) :])
