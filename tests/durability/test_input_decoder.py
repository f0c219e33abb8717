import pytest

from partygames.ui.input_decoder import InputDecoder

TYPED = "a\x1b[A\x1b[200~é\x1b\x1b\x07b\x1b\x1b[201~\x1b[B\x1b".encode()


@pytest.mark.parametrize("size", range(1, 9))
def test_escapes_are_dropped_only_inside_a_paste_however_the_bytes_are_split(size):
    decoder = InputDecoder()
    text = "".join(decoder.decode(TYPED[at : at + size]) for at in range(0, len(TYPED), size))
    assert text == "a\x1b[A\x1b[200~é\x07b\x1b[201~\x1b[B\x1b"


def test_a_stray_byte_does_not_swallow_the_key_after_it():
    decoder = InputDecoder()
    assert decoder.decode(b"\xff\xc3") + decoder.decode(b"a") == "a"
