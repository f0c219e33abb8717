"""Turning the terminal's bytes into text that Textual's parser can be trusted with."""

import codecs
import re

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_ESCAPES = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~])?")


class InputDecoder:
    """Drops stray bytes, and escape sequences inside a paste, which would be taken for keys."""

    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("ignore")
        self._is_pasting = False
        self._passed = ""  # The latest typing, in case a paste's start marker comes in two pieces.
        self._held = ""  # What may be the first piece of its end marker.

    def decode(self, data: bytes, final: bool = False) -> str:
        if not data:  # Textual would read the end of input again and again.
            raise EOFError
        rest, self._held = self._held + self._utf8.decode(data, final), ""
        parts = []
        while rest:
            part, rest = self._take_pasted(rest) if self._is_pasting else self._take_typed(rest)
            parts.append(part)
        return "".join(parts)

    def _take_typed(self, text: str) -> tuple[str, str]:
        before, marker, rest = (self._passed + text).partition(_PASTE_START)
        self._is_pasting = bool(marker)
        self._passed = "" if marker else before[-len(_PASTE_START) :]
        return text[: len(text) - len(rest)], rest

    def _take_pasted(self, text: str) -> tuple[str, str]:
        pasted, marker, rest = text.partition(_PASTE_END)
        self._is_pasting = not marker
        last = pasted.rfind("\x1b")
        if not marker and last >= 0 and _PASTE_END.startswith(pasted[last:]):
            pasted, self._held = pasted[:last], pasted[last:]
        return _ESCAPES.sub("", pasted) + marker, rest
