import os
import shutil

import pytest

from partygames.remote import sockets

pytest_plugins = ["tests.support.needs_unix"]


def pytest_configure():
    """Every test and fixture listens on loopback only, and is outside any terminal multiplexer."""
    os.environ["PARTYGAMES_LISTEN"] = "127.0.0.1"
    for name in ("TMUX", "TMUX_PANE", "STY", "ZELLIJ", "NO_COLOR"):
        os.environ.pop(name, None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "partygames-home"
    monkeypatch.setenv("PARTYGAMES_HOME", str(folder))
    socket_folder = sockets.socket_folder() if sockets.SUPPORTED else None
    yield folder
    if socket_folder:  # A console that was killed leaves it behind.
        shutil.rmtree(socket_folder, ignore_errors=True)
