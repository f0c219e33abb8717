import shutil

import pytest

from partygames.remote.sockets import socket_folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and is outside any tmux."""
    folder = tmp_path / "partygames-home"
    monkeypatch.setenv("PARTYGAMES_HOME", str(folder))
    for name in ("TMUX", "TMUX_PANE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    sockets = socket_folder()
    yield folder
    shutil.rmtree(sockets, ignore_errors=True)  # A console that was killed leaves it behind.
