"""Commands keep their keys on a Cyrillic layout, and beside an input method."""

from textual import events

_CYRILLIC = "йцукенгшщзхъфывапролджэячсмитьбюії"
_LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_SAME_KEY = str.maketrans(_CYRILLIC + _CYRILLIC.upper(), _LATIN + _LATIN.upper()) | _FULL_WIDTH
_NAMES = {"?": "question_mark", "+": "plus", "*": "asterisk"}
_WIDE_SPACE = "\u3000"


def latin(character: str) -> str:
    """What the same key gives on an English keyboard."""
    return character.translate(_SAME_KEY)


def with_latin_key(event: events.Key) -> events.Key:
    """A binding goes by the key, and a field by the character, which stays as it was typed."""
    if event.character == _WIDE_SPACE:
        return events.Key("space", " ")
    modifiers, plus, typed = event.key.rpartition("+")
    typed = event.character if event.is_printable and event.character else typed
    key = _NAMES.get(latin(typed), latin(typed))
    if typed.isascii() or not (key.isascii() and key.replace("_", "").isalnum()):
        return event
    renamed = events.Key(f"{modifiers}{plus}{key}", None)
    renamed.character = event.character
    return renamed
