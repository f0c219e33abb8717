"""Textual's footer, which would be empty at first, and built again at each change of focus."""

from textual.app import ComposeResult
from textual.widgets import Footer

from partygames.ui.widgets.cached import CachedWidget


class CachedFooter(Footer, CachedWidget):
    _keys: object = None

    def compose(self) -> ComposeResult:
        if self._keys is None:
            self.bindings_changed(self.screen)
        self._keys = self._keys_now()
        for key in super().compose():
            yield key.add_class("-compact", update=False)  # Or each is styled twice.

    async def recompose(self) -> None:
        if self.is_attached and self._keys != self._keys_now():
            await super().recompose()
            # Each old key goes on watching this, and so stays in memory, until it changes.
            self.mutate_reactive(Footer.compact)

    def _keys_now(self) -> object:
        return [(each.binding, each.enabled) for each in self.screen.active_bindings.values()]
