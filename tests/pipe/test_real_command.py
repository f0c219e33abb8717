import json
import os
import subprocess
import sys
from contextlib import contextmanager
from threading import Timer

COMMAND = [sys.executable, "-c", "from partygames.cli import main; main()", "pipe"]
LOOK = b'{"seat": "red-spymaster", "move": "look"}\n'
PATIENCE = 60


@contextmanager
def running(*arguments, **variables):
    env = {**os.environ, "PYTHONUNBUFFERED": "", **variables}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *arguments], env=env, **streams) as process:
        watchdog = Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def ask(process, line):
    process.stdin.write(line)
    process.stdin.flush()
    return json.loads(process.stdout.readline())


def test_each_reply_is_flushed_before_the_next_request_and_nothing_is_stored(home):
    with running("pictionary") as process:
        assert ask(process, b'{"seat": "table", "move": "deal"}\n')["view"]["phase"] == "study"
        assert ask(process, b"\xff\n")["ok"] is False
        assert ask(process, b'{"seat": "table", "move": "start"}\n')["view"]["phase"] == "sketch"
        assert process.communicate() == (b"", b"")
        assert process.returncode == 0
    assert not home.exists()


def test_another_process_in_another_locale_deals_the_same_and_speaks_utf8(pipe):
    plain = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONHASHSEED": "7"}
    with running("codenames", "--seed", "fête", **plain) as process:
        assert ask(process, LOOK) == pipe("codenames", "--seed", "fête").send(LOOK)[0]
        clue = '{"seat": "table", "move": "clue", "count": 1, "word": "海"}\n'
        assert ask(process, clue.encode())["view"]["clue"]["word"] == "海"


def test_a_reader_that_goes_away_ends_the_pipe_quietly(home):
    with running("codenames") as process:
        process.stdout.close()
        process.stdin.write(LOOK)
        process.stdin.close()
        assert process.stderr.read() == b""
    assert not home.exists()
