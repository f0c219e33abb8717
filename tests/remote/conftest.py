import os
import signal
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

from partygames.remote import sockets
from partygames.remote.tmux import is_new_enough, tmux
from tests.support.remote import Sshd, Terminals, Tmux, give_up, need, processes_using


def pytest_itemcollected(item):
    """CI runs these again on other versions of tmux."""
    if "modern_tmux" in item.fixturenames:
        item.add_marker("tmux")


@pytest.fixture
def socket_folder(home):
    return sockets.socket_folder()


@pytest.fixture
def short_folder(socket_folder):
    """A socket's path must be short, which `tmp_path` is not."""
    with tempfile.TemporaryDirectory(prefix="pg-", dir=socket_folder.parent) as folder:
        yield Path(folder).resolve()


@pytest.fixture
def crowd(home, socket_folder, short_folder):
    """Also checks that every console and seat ends with its terminal."""
    crowd = Terminals()
    yield crowd
    crowd.close()
    try:
        crowd.until(lambda: not processes_using(home), "the consoles and seats to end")
    finally:
        for pid in processes_using(home):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)


@pytest.fixture
def modern_tmux():
    need("tmux")
    if not is_new_enough(tmux("-V") or ""):
        give_up("tmux is older than 3.3")


@pytest.fixture
def server(modern_tmux, crowd, short_folder):
    """A tmux server with one session, at a shell."""
    server = Tmux(crowd, short_folder / "tmux")
    try:
        server.session()
        yield server
    finally:
        server.close()


@pytest.fixture
def sshd(crowd, short_folder):
    sshd = Sshd(crowd, short_folder)
    yield sshd
    sshd.close()
