"""Where the product keeps its files."""

import os
from pathlib import Path


def home() -> Path:
    if chosen := os.environ.get("PARTYGAMES_HOME"):
        return Path(chosen).expanduser().resolve()
    from platformdirs import user_data_path

    return user_data_path("partygames", appauthor=False).resolve()


def lists_folder() -> Path:
    return home() / "wordlists"
