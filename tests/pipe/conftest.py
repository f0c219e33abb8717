import io
import json
import sys

import pytest

from partygames import cli
from partygames.remote.pipe import Pipe


class Script:
    """Talks to a pipe in bytes, as a bot would."""

    def __init__(self, pipe):
        self.pipe = pipe

    def send(self, data):
        replies = io.BytesIO()
        self.pipe.run(io.BytesIO(data), replies)
        return [json.loads(line) for line in replies.getvalue().splitlines()]

    def ask(self, seat, move, **fields):
        (reply,) = self.send(json.dumps({"seat": seat, "move": move, **fields}).encode() + b"\n")
        return reply

    def do(self, seat, move, **fields):
        reply = self.ask(seat, move, **fields)
        assert reply["ok"] is True, reply
        return reply["view"]

    def look(self, seat="table"):
        return self.do(seat, "look")

    def error(self, seat, move, **fields):
        before = self.look()
        reply = self.ask(seat, move, **fields)
        assert (reply["ok"], "view" in reply) == (False, False)
        assert self.look() == before
        return reply["error"]


@pytest.fixture
def command(monkeypatch):
    """Runs `partygames pipe ...` in this process, and gives its exit status."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["partygames", "pipe", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code

    return run


@pytest.fixture
def pipe(command, monkeypatch):
    """The pipe that the command would run with these arguments."""

    def start(*arguments):
        opened = []
        with monkeypatch.context() as patch:
            patch.setattr(Pipe, "run", lambda self, *_: opened.append(self))
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
            assert command(*arguments) == 0
        return Script(*opened)

    return start


@pytest.fixture
def words(tmp_path):
    """Options for a small list, which is quicker to read than a shipped one."""
    path = tmp_path / "words.txt"
    path.write_text("\n".join(f"word{number:03}" for number in range(40)))
    return "--words", path
