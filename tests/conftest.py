import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and is outside any tmux."""
    folder = tmp_path / "partygames-home"
    monkeypatch.setenv("PARTYGAMES_HOME", str(folder))
    for name in ("TMUX", "TMUX_PANE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return folder
