"""How a game describes itself to set-up, the home screen and help."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct


class HouseRule(Struct, frozen=True):
    label: str
    meaning: str  # In plain words.
    choices: tuple[tuple[str, dict[str, Any]], ...]  # Each has a name, and the options it sets.


class SoloWay(Struct, frozen=True):
    """A way for one person to play."""

    id: str
    title: str
    pitch: str
    options: dict[str, Any]


class Section(Struct, frozen=True):
    heading: str
    paragraphs: tuple[str, ...]


def one_of(label: str, meaning: str, option: str, names: Mapping[Any, str]) -> HouseRule:
    return HouseRule(label, meaning, tuple((name, {option: v}) for v, name in names.items()))


def switch(label: str, meaning: str, option: str) -> HouseRule:
    return one_of(label, meaning, option, {False: "Off", True: "On"})


def timer_rule(meaning: str, timers: tuple[int, ...]) -> HouseRule:
    return one_of("Timer", meaning, "timer", {seconds: duration(seconds) for seconds in timers})


def duration(seconds: int) -> str:
    if not seconds:
        return "Off"
    if seconds % 60:
        return f"{seconds} seconds"
    return "1 minute" if seconds == 60 else f"{seconds // 60} minutes"
