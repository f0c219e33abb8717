"""What the games in which one draws and others guess share while the drawing is under way."""

from collections.abc import Sequence

from partygames.core.house_rules import Section
from partygames.ui.pad.drawing import GUIDE
from partygames.ui.pad.pads import Pads
from partygames.ui.screens.game import GameScreen
from partygames.ui.screens.pad_screen import PadScreen
from partygames.ui.session import Session


class SketchingScreen(GameScreen, PadScreen):
    AUTO_FOCUS = ""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pads = Pads(session)

    def guide(self) -> Sequence[Section]:
        return [GUIDE, *super().guide()] if self._pads.drawing else super().guide()

    def take_ink(self) -> None:
        self._pads.catch_up()

    def label_curtain(self, letter: str = "") -> str | None:
        """An `s` that ends a word opens nothing: the rest of that word went to the pad."""
        ends_a_word = self.session.presses.is_mid_word and not self.session.presses.repeats
        return None if letter and ends_a_word else super().label_curtain(letter)
