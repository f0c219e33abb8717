"""The languages that our own lists come in, and where those lists are."""

from pathlib import Path

LANGUAGES = {
    "en": "English",
    "de": "German",
    "fr": "French",
    "es": "Spanish",
    "it": "Italian",
    "pt": "Portuguese",
    "nl": "Dutch",
    "pl": "Polish",
    "ru": "Russian",
    "ja": "Japanese",
    "zh": "Chinese",
}


def language_of(shipped_name: str) -> str:
    """`codenames-de` is German, and `codenames-kids` is English."""
    ending = shipped_name.rpartition("-")[2]
    return ending if ending in LANGUAGES else "en"


def shipped_folder() -> Path:
    """Inside the package when it came from a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    inside = package / "wordlists"
    return inside if inside.is_dir() else package.parent / "wordlists"
