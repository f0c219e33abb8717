"""Telling the player what was skipped and assumed, briefly however large the file is."""

from partygames.core.text import is_control, listed
from partygames.words.entries import Doubt, WordListError

_MOST_SPANS = 10
_MOST_EXAMPLES = 5


def printable(text: str, limit: int = 200) -> str:
    """Text from outside, such as a file's name, made safe to print and cut to a sane length."""
    if len(text) > limit:
        text = f"{text[: limit // 2]}...{text[-(limit // 2) :]}"
    return "".join("?" if is_control(char) else char for char in text)


def quoted(text: str) -> str:
    return f'"{printable(text, 40)}"'


class _Places:
    """The first few lines where one thing happened, and how often it did."""

    def __init__(self) -> None:
        self.spans: list[list[int]] = []
        self.unlisted = 0
        self.examples: list[str] = []

    def add(self, line: int, example: str) -> None:
        if self.spans and self.spans[-1][0] <= line <= self.spans[-1][1] + 1:
            self.spans[-1][1] = max(line, self.spans[-1][1])
        elif len(self.spans) < _MOST_SPANS:
            self.spans.append([line, line])
        else:
            self.unlisted += 1
        if example and len(self.examples) <= _MOST_EXAMPLES and example not in self.examples:
            self.examples.append(example)

    def sentence(self, what: str) -> str:
        spans = [str(first) if first == last else f"{first}-{last}" for first, last in self.spans]
        noun = "Line" if spans == [str(self.spans[0][0])] else "Lines"
        if self.unlisted:
            spans.append(f"{self.unlisted} more")
        examples = [quoted(example) for example in self.examples]
        if len(examples) > _MOST_EXAMPLES:
            examples[-1] = "others"
        return f"{noun} {listed(spans)}: {what}{f' ({listed(examples)})' if examples else ''}."


class Notes:
    """One note for each kind of event, in the order that the kinds first came up."""

    def __init__(self, source: str) -> None:
        self._source = printable(source)
        self._kinds: dict[str, _Places | None] = {}
        self.doubts: dict[str, Doubt] = {}

    def refusal(self, cause_and_remedy: str) -> WordListError:
        return WordListError(f"{self._source} {cause_and_remedy}")

    def doubt(self, doubt: Doubt, assumed: str) -> None:
        """Say what was assumed, and how to choose otherwise. An option is asked about once."""
        if doubt.option not in self.doubts:
            self.doubts[doubt.option] = doubt
            others = listed([quoted(choice) for choice in doubt.choices[1:_MOST_EXAMPLES]], "or")
            self.say(f"{assumed} If that is wrong, try --{doubt.option} {others or 'NAME'}.")

    def say(self, sentence: str) -> None:
        """Note something about the whole file."""
        self._kinds[sentence] = None

    def at(self, line: int, what: str, example: str = "") -> None:
        """Note an event. `what` names its kind, so text from the file belongs in `example`."""
        places = self._kinds.get(what)
        if places is None:
            places = self._kinds[what] = _Places()
        places.add(line, example)

    def sentences(self) -> list[str]:
        return [places.sentence(what) if places else what for what, places in self._kinds.items()]
