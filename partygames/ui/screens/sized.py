"""A screen that is only ever laid out at the window's present size."""

from textual.events import Resize
from textual.screen import Screen


class SizedScreen(Screen[None]):
    """Each layout sends a screen its size again, behind any newer size that is already waiting.

    Textual would then keep the older one, or go to and fro between the two for ever.
    """

    def on_resize(self, event: Resize) -> None:
        if event.size != self.app.size:
            event.prevent_default()
            self.post_message(Resize(self.app.size, self.app.size))
