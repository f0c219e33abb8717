import pytest
from hypothesis import given
from hypothesis import strategies as st

from partygames.remote.pipe import LONGEST_LINE
from tests.support.rules import seeded

LOOK = b'{"seat": "table", "move": "look"}'
CLUE = b'{"seat": "table", "move": "clue", %s}'
BAD_LINES = {
    "empty": b"",
    "blank": b" \t\r",
    "prose": b"hello",
    "cut short": LOOK[:-1],
    "two objects": LOOK + LOOK,
    "array": b"[%s]" % LOOK,
    "null": b"null",
    "number": b"7",
    "no fields": b"{}",
    "no seat": b'{"move": "look"}',
    "no move": b'{"seat": "table"}',
    "unknown seat": b'{"seat": "green-spymaster", "move": "look"}',
    "seat of a wrong type": b'{"seat": ["table"], "move": "look"}',
    "unknown move": b'{"seat": "table", "move": "dance"}',
    "move of a wrong type": b'{"seat": "table", "move": {"look": 1}}',
    "missing field": CLUE % b'"word": "sea"',
    "unknown field": CLUE % b'"count": 1, "wrod": "sea"',
    "word of a wrong type": CLUE % b'"count": 1, "word": 7',
    "true for a count": CLUE % b'"count": true',
    "text for a flag": CLUE % b'"count": 1, "insist": "yes"',
    "not a number": CLUE % b'"count": NaN',
    "huge float": CLUE % b'"count": 1e999',
    "huge integer": CLUE % (b'"count": ' + b"9" * 100),
    "endless integer": CLUE % (b'"count": ' + b"9" * 5000),
    "bad bytes": b"\xff\xfe\x00\x80",
    "bad bytes in a word": CLUE % b'"count": 1, "word": "s\xe9a"',
    "bad bytes in a name": CLUE % b'"count": 1, "\xff": 1',
    "lone surrogate": CLUE % rb'"count": 1, "word": "\ud800"',
    "lone low surrogate": CLUE % rb'"count": 1, "word": "a\udc00"',
    "encoded surrogate": CLUE % b'"count": 1, "word": "\xed\xa0\x80"',
    "escape in a name": CLUE % rb'"count": 1, "\u001b[2J\n": 1',
    "deep nesting": CLUE % (b'"count": ' + b"[" * 30_000 + b"]" * 30_000),
    "huge line": LOOK + b" " * 3_000_000 + LOOK,
    "long word": CLUE % (b'"count": 1, "word": "%s"' % (b"a" * 60_000)),
}


@pytest.fixture
def game(pipe, words):
    return pipe("codenames", *words)


@pytest.mark.parametrize("line", BAD_LINES.values(), ids=BAD_LINES)
def test_a_malformed_line_gets_one_short_error_changes_nothing_and_the_next_is_read(game, line):
    before, reply, after = game.send(b"\n".join([LOOK, line, LOOK, b""]))
    assert reply["ok"] is False
    assert reply["error"].isprintable() and len(reply["error"]) < 250
    assert before == after


@pytest.mark.parametrize("data", [LOOK, LOOK + b"\r\n", b"\xef\xbb\xbf" + LOOK + b"\n"])
def test_a_last_line_with_no_end_windows_endings_and_a_byte_order_mark_are_fine(game, data):
    assert [reply["ok"] for reply in game.send(data)] == [True]


def test_lines_on_either_side_of_the_limit_get_one_reply_each(game):
    lines = [LOOK.ljust(LONGEST_LINE + extra) + b"\n" for extra in (-1, 0, 1, LONGEST_LINE)]
    replies = game.send(b"".join([*lines, LOOK]))
    assert [reply["ok"] for reply in replies] == [True, False, False, False, True]


def test_a_reply_is_one_line_whatever_the_request_held(game):
    game.do("table", "clue", count=1)
    assert game.error("table", "guess", word="a\nb\u2028\x1b") == "A B is not on the grid."


VALUES = st.one_of(
    st.sampled_from([None, True, 0, 1, 2, -1, 10**30, 1.5, "unlimited", "object", "word001"]),
    st.sampled_from([[], ["word001"], {}, "\ud800"]),
    st.text(max_size=5),
)
FIELDS = st.sampled_from(["word", "count", "team", "prompt", "text", "category", "fun", "turn_id"])


@pytest.mark.parametrize("name", ["codenames", "pictionary"])
def test_any_values_in_any_fields_get_a_view_or_an_error(pipe, words, name):
    game = pipe(name, *words, "--seed", "any")
    moves = "clue guess cover swap pass timeout undo deal start guessed forfeit next roll"

    @seeded(150)
    @given(st.sampled_from(moves.split()), st.dictionaries(FIELDS, VALUES, max_size=2))
    def ask(move, fields):
        reply = game.ask("table", move, **fields)
        assert ("view" if reply["ok"] else "error") in reply

    ask()


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("", "command"),
        ("chess", "chess"),
        ("codenames --teams 2", "--teams"),
        ("codenames --mode duet", "--mode"),
        ("codenames --timer -1", "--timer"),
        ("codenames --timer soon", "--timer"),
        ("codenames --players 0", "--players"),
        ("codenames --computer table", "red-spymaster"),
        ("codenames --words missing.txt", "missing.txt"),
        ("pictionary --strict", "--strict"),
        ("pictionary --teams 5", "--teams"),
        ("pictionary --squares 9", "--squares"),
        ("pictionary --squares 61", "--squares"),
        ("pictionary --precision rough", "--precision"),
        ("pictionary --computer picturist-1", "guesser-1"),
        ("pictionary --players 5 --teams 3", "6 to 32 players"),
    ],
)
def test_a_wrong_call_gets_one_plain_message_and_a_failing_status(
    command, capsys, home, arguments, named
):
    assert command(*arguments.split()) != 0
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), home.exists()) == ("", 1, False)
    assert named in err


def test_a_list_that_is_too_short_is_refused_with_the_numbers(command, capsys, tmp_path):
    (tmp_path / "few.txt").write_text("cat\ndog\nfish\n")
    assert command("codenames", "--words", tmp_path / "few.txt") == 1
    assert "3 entries, and Codenames needs 25" in capsys.readouterr().err
