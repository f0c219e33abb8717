"""What every screen with a pad on it does for that pad."""

from partygames.sketch.sketch import Sketch
from partygames.ui.pad.drawing import DrawingPad
from partygames.ui.pad.view import PadView, next_ink
from partygames.ui.screens.base import TableScreen


class PadScreen(TableScreen):
    def on_drawing_pad_changed(self, event: DrawingPad.Changed) -> None:
        self.follow()
        if event.notice:
            self.say(event.notice)

    async def action_on_pad(self, action: str) -> None:
        """For a click on the toolbar."""
        for pad in self.query(DrawingPad):
            await pad.run_action(action)

    def action_ink(self) -> None:
        pads = self.query(PadView)
        self.say(next_ink(self.session, pads.first().sketch if pads else Sketch()))
        for pad in pads:
            pad.catch_up()
