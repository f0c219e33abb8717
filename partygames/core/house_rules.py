"""How a game describes itself to the command line, set-up, the home screen and help.

Its strings are `marked`, and whoever shows one translates it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from partygames.core.sentence import Sentence, sentence, sentence_n
from partygames.core.translation import marked

Choice = tuple[Sentence, dict[str, Any]]  # Its name, and the options that it sets.
SWITCH = {False: marked("Off"), True: marked("On")}


class Option(Struct, frozen=True):
    """A field of a game's options, declared once for the command line and for set-up.

    The flag is the field's name, and takes its type and range from the field.
    """

    field: str
    label: str
    meaning: str  # In plain words.
    # The values that set-up offers, by name; or its choices for these options and this many people.
    # With none, it is only a flag.
    choices: Mapping[Any, str | Sentence] | Callable[[Any, int], Sequence[Choice]] = {}
    applies: Callable[[Any], bool] = lambda _: True  # Whether set-up shows it with these options.
    metavar: str = ""
    is_flag: bool = True

    def on_offer(self, options: Any, players: int) -> Sequence[Choice]:
        if not self.applies(options):
            return ()
        if callable(self.choices):
            return self.choices(options, players)
        return [
            (Sentence(name) if isinstance(name, str) else name, {self.field: value})
            for value, name in self.choices.items()
        ]


class SoloWay(Struct, frozen=True):
    """A way for one person to play."""

    id: str
    title: str
    pitch: str
    options: dict[str, Any]
    is_english_only: bool = True  # As the word games' computer is.


class Section(Struct, frozen=True):
    heading: str
    paragraphs: tuple[str, ...]


def timer_option(meaning: str, timers: Sequence[int]) -> Option:
    """The host can change this one during a game too."""
    names = {seconds: duration(seconds) for seconds in timers}
    return Option("timer", marked("Timer"), meaning, names, metavar="SECONDS")


def duration(seconds: int) -> Sentence:
    if not seconds:
        return sentence("Off")
    if seconds % 60:
        return sentence_n("{count} second", "{count} seconds", seconds)
    return sentence_n("{count} minute", "{count} minutes", seconds // 60)


def timer_is_now(seconds: int) -> Sentence:
    if not seconds:
        return sentence("The timer is now: off.")
    return sentence("The timer is now: {time}.", time=duration(seconds))
