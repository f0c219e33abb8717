"""Whatever comes in, a sound list or a clear refusal comes out."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from partygames.core.text import has_control
from partygames.words.categories import TITLES
from partygames.words.entries import WordListError, entry_key
from partygames.words.keeping import as_csv
from partygames.words.reader import read_bytes

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

PIECES = [
    *'\n\n\n\r\t ,,;，|#""\'“”[]{}:\\-•\0\x1b\u200d\u0301\ufeff',
    *["word", "category", "Action", "All play", "easy", "sep=", "1. ", "2", "cat", "猫", "---"],
]
list_like = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
keys = st.sampled_from(["word", "words", "name", "category", "action", "id", "1", "x", ""])
json_like = st.recursive(
    st.none() | st.integers() | keys | list_like,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=10,
).map(json.dumps)


def check(data):
    try:
        words = read_bytes(data, "mine")
    except WordListError as error:
        message = str(error)
        assert message.startswith("mine ")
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


@seeded
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b'["']), st.binary(max_size=200))
def test_arbitrary_bytes_give_a_list_or_a_refusal(start, rest):
    check(start + rest)


@seeded
@given(list_like | st.text(), st.sampled_from(["utf-8", "utf-16", "utf-16-be", "cp1252"]))
def test_jumbled_text_gives_a_list_or_a_refusal(text, encoding):
    check(text.encode(encoding, "replace"))


@seeded
@given(json_like)
def test_json_of_any_shape_gives_a_list_or_a_refusal(text):
    check(text.encode())
