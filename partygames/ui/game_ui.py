"""What the shared pages need to know about a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from textual.geometry import Region

from partygames.core.machine import Move
from partygames.table.messages import Frame, GameFrame
from partygames.ui.kit.surface import Surface
from partygames.ui.page import Page, Section


@dataclass(frozen=True)
class Setting:
    """A house rule on the set-up page. Each choice has a name, and the options that it sets."""

    label: str
    hint: str
    choices: Sequence[tuple[str, dict[str, Any]]]


def setting(label: str, hint: str, option: str, choices: dict[Any, str]) -> Setting:
    return Setting(label, hint, [(name, {option: value}) for value, name in choices.items()])


def switch(label: str, hint: str, option: str) -> Setting:
    return setting(label, hint, option, {False: "Off", True: "On"})


@dataclass(frozen=True)
class GameUI:
    key: str  # Starts it from the home page.
    pitch: str
    secret: str  # As in "press s to see the key".
    marks: Sequence[tuple[str, str]]  # Each bench's mark and colour.
    rules: Sequence[Section]
    paint_emblem: Callable[[Surface, Region], None]
    describe: Callable[[dict[str, Any]], str]  # The options, in a few words.
    settings: Callable[[dict[str, Any], int], list[Setting]]  # Given the options and the players.
    page_for: Callable[[Frame], type[Page]]
    first_move: Callable[[GameFrame], Move | None] = lambda _: None  # Made as the curtain lifts.

    def team(self, game: GameFrame, bench: int) -> str:
        """Its mark and its name. The default names of numbered teams are their own marks."""
        mark, title = self.marks[bench][0], game.benches[bench].title
        if title.endswith(f" {mark}"):
            return title
        return f"({mark}) {title}" if mark.isdigit() else f"{mark} {title}"
