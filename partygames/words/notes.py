"""Telling the player what was skipped and assumed, briefly however large the file is."""

from partygames.core.text import is_control
from partygames.core.translation import either, listed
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


def _sentence(what: str, lines: set[int], examples: list[str]) -> str:
    """The first few runs of lines where one thing happened, and how many more there are."""
    firsts = sorted(line for line in lines if line - 1 not in lines)[:_MOST_SPANS]
    lasts = sorted(line for line in lines if line + 1 not in lines)[:_MOST_SPANS]
    spans = [str(a) if a == z else f"{a}-{z}" for a, z in zip(firsts, lasts, strict=True)]
    if more := sum(line > lasts[-1] for line in lines):
        spans.append(f"{more} more")
    shown = [quoted(text) if at < _MOST_EXAMPLES else "others" for at, text in enumerate(examples)]
    noun = "Lines" if len(lines) > 1 else "Line"
    return f"{noun} {listed(spans)}: {what}{f' ({listed(shown)})' if shown else ''}."


class Notes:
    """One note for each kind of event, in the order that the kinds first came up."""

    def __init__(self, source: str) -> None:
        self._source = printable(source)
        self._kinds: dict[str, tuple[set[int], list[str]]] = {}
        self.doubts: dict[str, Doubt] = {}

    def refusal(self, cause_and_remedy: str) -> WordListError:
        return WordListError(f"{self._source} {cause_and_remedy}")

    def assume(self, doubt: Doubt, assumed: str) -> None:
        """Say what was assumed, and how to choose otherwise. An option is asked about once."""
        if doubt.option not in self.doubts:
            self.doubts[doubt.option] = doubt
            others = either([quoted(choice) for choice in doubt.choices[1:_MOST_EXAMPLES]])
            self.say(f"{assumed} If that is wrong, try --{doubt.option} {others or 'NAME'}.")

    def say(self, sentence: str) -> None:
        self._kinds[sentence] = set(), []

    def at(self, line: int, what: str, example: str = "") -> None:
        """Note an event. `what` names its kind, so text from the file belongs in `example`."""
        lines, examples = self._kinds.setdefault(what, (set(), []))
        lines.add(line)
        if example and len(examples) <= _MOST_EXAMPLES and example not in examples:
            examples.append(example)

    def sentences(self) -> list[str]:
        return [_sentence(what, *at) if at[0] else what for what, at in self._kinds.items()]
