"""The languages that our own lists come in."""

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
