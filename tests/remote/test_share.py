import os
import re
import shlex
import shutil
import subprocess

import pytest

from partygames.core.errors import PlayerError
from partygames.remote import share
from tests.support.terminal import PARTYGAMES


@pytest.fixture
def shared_server(modern_tmux, crowd, short_folder, monkeypatch):
    monkeypatch.setenv("TMUX_TMPDIR", str(short_folder))

    def ask(*words):
        argv = ["tmux", "-L", share.server_name(), *words]
        return subprocess.run(argv, capture_output=True, text=True, timeout=30).stdout.strip()

    yield ask
    ask("kill-server")


@pytest.mark.slow
def test_share_makes_a_steady_session_that_its_own_line_attaches_to(shared_server, crowd, sshd):
    host = crowd.open([*PARTYGAMES, "share"], cols=120, rows=40)
    host.wait_for("Pictionary|PICTIONARY")
    line = host.raw.decode(errors="replace").partition("Others type: ")[2].splitlines()[0]
    program, flag, _, *remote = shlex.split(line)
    assert (program, flag) == ("ssh", "-t")
    key = sshd.make_key("colleague")
    sshd.authorize(key.read_text())
    colleague = crowd.open([*sshd.ssh(key, "-t"), *remote], env={"LANG": None})
    colleague.wait_for("Pictionary|PICTIONARY")
    again = crowd.open([*PARTYGAMES, "share"], cols=100, rows=30)
    again.wait_for("Pictionary|PICTIONARY")

    host.press("c")
    colleague.wait_for("gives a clue")
    clients = shared_server("list-clients", "-F", "#{client_utf8} #{pane_width}x#{pane_height}")
    assert clients.splitlines() == ["1 80x23"] * 3
    assert shared_server("show", "-sv", "escape-time") == "25"
    colleague.press("f2")
    colleague.wait_for("your name")
    host.press("ctrl+q")
    assert [client.wait_for_exit() for client in (host, again)] == [0, 0]
    colleague.wait_for_exit()


@pytest.mark.slow
def test_under_share_the_one_small_window_is_named_as_the_one_to_enlarge(shared_server, crowd):
    host = crowd.open([*PARTYGAMES, "share"], cols=120, rows=40)
    host.wait_for("PICTIONARY")
    small = crowd.open([*PARTYGAMES, "share"], cols=70, rows=20)
    host.wait_for(r"(?s)too small.*\(70x20\)")
    windows = shared_server("list-clients", "-F", "#{client_width} #{client_tty}").splitlines()
    ttys = dict(line.replace("/dev/", "").split() for line in windows)
    assert re.findall(r"pts/\d+|ttys\d+", host.text) == [ttys["70"]]
    small.resize(80, 24)
    host.wait_for("PICTIONARY")


def test_the_line_for_the_others_is_short_when_tmux_is_in_its_usual_place(monkeypatch):
    monkeypatch.delenv("TMUX_TMPDIR", raising=False)
    monkeypatch.setattr(shutil, "which", lambda *_, **__: "/bin/sh")
    assert share.attach_line().endswith(f" tmux -u -L {share.server_name()} attach")


def test_the_line_names_a_tmux_that_sshd_would_not_find(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _, path=None: None if path else "/opt/bin/tmux")
    assert " /opt/bin/tmux -u " in share.attach_line()


def test_a_missing_tmux_gets_a_plain_message(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(PlayerError, match="needs tmux, which is not installed"):
        share.check_tmux()


@pytest.mark.parametrize(
    ("version", "inside", "message"),
    [("3.2a", "", "3.3 or newer"), ("next-3.10", "/nowhere,1,0", "already in tmux")],
)
@pytest.mark.skipif(os.name == "nt", reason="needs sh")
def test_an_old_or_nested_tmux_gets_a_plain_message(
    monkeypatch, tmp_path, version, inside, message
):
    (tmp_path / "tmux").write_text(f"#!/bin/sh\necho tmux {version}\n")
    (tmp_path / "tmux").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TMUX", inside)
    with pytest.raises(PlayerError, match=message):
        share.check_tmux()
