"""Reading the files in `data/`, each when it is first needed. Each says how it was made."""

from functools import cache
from typing import Any


def items(name: str) -> list[str]:
    """What spaces separate in a text file, apart from its comments."""
    lines = _text(name).splitlines()
    return [item for line in lines if not line.startswith("#") for item in line.split()]


@cache
def toml(name: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(_text(name))


@cache
def pairs(name: str, key: str) -> dict[str, str]:
    """A TOML file's `one/another` items."""
    return dict(pair.split("/") for pair in toml(name)[key].split())


def _text(name: str) -> str:
    from importlib.resources import files

    return files("partygames.language").joinpath(f"data/{name}").read_text("utf-8")
