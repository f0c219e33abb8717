"""The languages that our own lists come in, and where those lists are."""

from pathlib import Path

from partygames.core.translation import marked

LANGUAGES = {
    "en": marked("English"), "de": marked("German"), "fr": marked("French"),
    "es": marked("Spanish"), "it": marked("Italian"), "pt": marked("Portuguese"),
    "nl": marked("Dutch"), "pl": marked("Polish"), "ru": marked("Russian"),
    "ja": marked("Japanese"), "zh": marked("Chinese"),
}  # fmt: skip


def language_of(shipped_name: str) -> str:
    """`codenames-de` is German, and `codenames-kids` is English."""
    ending = shipped_name.rpartition("-")[2]
    return ending if ending in LANGUAGES else "en"


def shipped_folder() -> Path:
    """Inside the package when it came from a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    inside = package / "wordlists"
    return inside if inside.is_dir() else package.parent / "wordlists"
