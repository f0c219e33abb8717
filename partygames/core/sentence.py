"""Words that the table keeps, in the chat and the log."""

from msgspec import Struct


class Sentence(Struct, frozen=True):
    """A message and its values, which become text only as a frame is built."""

    text: str
    values: dict[str, str] = {}  # With none, the text is finished, whatever braces it holds.

    def __str__(self) -> str:
        return self.text.format_map(self.values) if self.values else self.text


def sentence(text: str, **values: object) -> Sentence:
    return Sentence(text, {name: str(value) for name, value in values.items()})
