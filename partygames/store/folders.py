"""Where the product keeps its files."""

import os
from pathlib import Path


def home() -> Path:
    if chosen := os.environ.get("PARTYGAMES_HOME"):
        return Path(chosen).expanduser().resolve()
    return usual_home()


def usual_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("partygames", appauthor=False).resolve()


def lists_folder() -> Path:
    return home() / "wordlists"


def make_private(path: Path) -> None:
    """Makes sure that the file and its folder exist, and that only this user can read the file."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    elif path.stat().st_mode & 0o077:
        path.chmod(0o600)
