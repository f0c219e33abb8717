"""Words that are kept, or are made once for many readers, such as the chat and the log."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from partygames.core.translation import listed, tr, tr_n

# A string is shown as it is, so that players' text stays theirs. A tuple is listed: "Ann and Bo".
Value: TypeAlias = "str | int | float | Sentence | tuple[str | Sentence, ...]"


class Sentence(Struct, frozen=True):
    """A message and its values. `str` gives it in the language of whoever is reading."""

    text: str
    values: Mapping[str, "Value"] = {}
    plural: str = ""  # If it has one, the value `count` chooses.

    def __str__(self) -> str:
        values = {
            name: listed([*map(str, value)]) if isinstance(value, tuple) else value
            for name, value in self.values.items()
        }
        if self.plural and isinstance(count := values["count"], int):
            return tr_n(self.text, self.plural, count, **values)
        return tr(self.text, **values)


def sentence(text: str, /, **values: Value) -> Sentence:
    return Sentence(text, values)


def sentence_n(one: str, many: str, count: int, /, **values: Value) -> Sentence:
    return Sentence(one, {"count": count, **values}, many)


def verbatim(text: str) -> Sentence:
    """Text that is the same in every language, such as what a player typed."""
    return Sentence("{text}", {"text": text})
