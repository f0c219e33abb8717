"""Input waits here, so that keys typed ahead reach the screen that they were meant for.

Textual would hand a burst of keys to the screen that was showing when the burst began.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.scrollbar import ScrollBar
from textual.widget import Widget

from partygames.core.translation import tr
from partygames.ui.presses import Press
from partygames.ui.screens.base import TableScreen
from partygames.ui.session import Session

Input = events.Key | events.MouseEvent | events.Paste

_ANSWER_SECONDS = 1.0  # How long the next key waits for a table in another process.
_MOST_TYPED_AHEAD = 2000  # More is an unmarked paste, which would take minutes key by key.
_QUIET_TURNS = 3  # Of the event loop, since a message is briefly in no queue as it is handled.


class InputQueue:
    def __init__(
        self,
        app: App[None],
        session: Session,
        catch_up: Callable[[], Awaitable[None]],
        deliver: Callable[[Input], Awaitable[None]],
    ) -> None:
        """`catch_up` brings the screens up to date with the table."""
        self._app = app
        self._session = session
        self._catch_up = catch_up
        self._deliver = deliver
        self._waiting: deque[tuple[Input, float | None]] = deque()
        self._woken = asyncio.Event()
        self._last_clicked: Widget | None = None
        self._drops_release = False
        self._laid_out: object = None
        self.is_idle = False

    def add(self, event: Input) -> None:
        is_text = isinstance(event, events.Key) and (event.is_printable or event.key == "enter")
        if is_text and len(self._waiting) >= _MOST_TYPED_AHEAD:
            return
        self._waiting.append((event, self._session.where.scheduler.now()))
        self.wake()

    def add_clicked_key(self, event: events.Key) -> None:
        self._waiting.appendleft((event, None))
        self.wake()

    def wake(self) -> None:
        self.is_idle = False
        self._woken.set()

    async def run(self) -> None:
        while True:
            self._woken.clear()
            await self._catch_up()
            if self._waiting:
                if self._is_rebuilding:
                    await self.drain()
                await self._pass_on(*self._waiting.popleft())
            elif not self._woken.is_set():
                self.is_idle = True
                await self._woken.wait()

    async def drain(self) -> None:
        """Until the screen is ready, and has done all that the last input asked of it."""
        app, quiet = self._app, 0
        while quiet < _QUIET_TURNS and app.is_running:
            await asyncio.sleep(0)
            screen = app.screen
            chain = (screen.focused or screen).ancestors_with_self
            is_busy = not screen.is_mounted or self._is_rebuilding
            is_busy |= any(node.message_queue_size for node in chain)
            quiet = 0 if is_busy else quiet + 1

    @property
    def _is_rebuilding(self) -> bool:
        return getattr(self._app.screen, "is_rebuilding", False)

    async def _pass_on(self, event: Input, at: float | None) -> None:
        if isinstance(event, events.MouseMove):
            await self._deliver(event)
            return
        if isinstance(event, events.MouseDown):
            await self._wait_for_the_layout()
        if at is None:
            self._session.presses.is_mid_word = False
        elif self._is_doubled(event, at):
            screen = self._app.screen
            if self._session.presses.repeats > 1 and isinstance(screen, TableScreen):
                screen.say(tr("Too quick. Wait a moment, and then press it again."))
            return
        await self._deliver(event)
        await self.drain()
        await self._wait_for_the_table()

    def _is_doubled(self, event: Input, at: float) -> bool:
        """No screen or dialog sees a doubled press, so none has to guard against one."""
        if isinstance(event, events.MouseUp):
            is_doubled, self._drops_release = self._drops_release, False
            return is_doubled
        if not isinstance(event, Press):
            return False
        is_doubled = self._session.presses.note(event, at)
        if isinstance(event, events.MouseDown):
            before, self._last_clicked = self._last_clicked, self._widget_under(event)
            is_doubled &= not (before is self._last_clicked and _takes_quick_clicks(before))
            self._drops_release = is_doubled
        return is_doubled

    def _widget_under(self, event: events.MouseDown) -> Widget | None:
        with suppress(NoWidget):
            return self._app.mouse_captured or self._app.get_widget_at(*event.screen_offset)[0]
        return None

    async def _wait_for_the_layout(self) -> None:
        """A click must land on what is there now, and a new screen has nothing anywhere yet."""
        screen = self._app.screen
        if screen is not self._laid_out:
            self._laid_out, painted = screen, asyncio.Event()
            if screen.call_after_refresh(painted.set):
                with suppress(TimeoutError):
                    await asyncio.wait_for(painted.wait(), _ANSWER_SECONDS)
            await self.drain()

    async def _wait_for_the_table(self) -> None:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                while self._session.awaits_answer:
                    self._woken.clear()
                    await self._woken.wait()
        except TimeoutError:
            self._session.awaits_answer = False


def _takes_quick_clicks(widget: Widget | None) -> bool:
    """Dots on a pad, and Undo on its toolbar, are meant however fast they come."""
    is_for_drawing = widget and (widget.has_class("-drawing") or widget.id == "toolbar")
    return bool(is_for_drawing) or isinstance(widget, ScrollBar)
