"""The Textual app: it feeds input and the table's events to the page, and shows what it paints."""

import asyncio
import gc
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Protocol

from textual import events
from textual.app import App, ComposeResult
from textual.filter import LineFilter

from partygames.remote import tmux
from partygames.store.signals import on_ending_signals
from partygames.table import messages as m
from partygames.table.connection import Connection
from partygames.ui.canvas import Canvas
from partygames.ui.kit.look import Depth, Look
from partygames.ui.kit.surface import Cell, Surface, centred
from partygames.ui.page import Gesture
from partygames.ui.router import Router
from partygames.ui.session import Session
from partygames.ui.surroundings import Surroundings
from partygames.ui.terminal import QUIT_KEYS, sturdy_driver

SMALLEST = (80, 23)
_CLIENT_CHECK_SECONDS = 2.0
_LEFT_BUTTON = 1


class Service(Protocol):
    """Something that runs in the app's loop for as long as the app does."""

    async def start(self) -> None: ...

    def stop(self) -> None: ...


class PartyApp(App[None], inherit_bindings=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False  # It would offer screenshots of a secret.

    def __init__(self, connection: Connection, where: Surroundings) -> None:
        hang_up = partial(self.call_later, self._end_by_signal, 1)
        super().__init__(driver_class=sturdy_driver(hang_up), ansi_color=True)
        self.services: list[Service] = []
        self.crash: BaseException | None = None
        self.farewell: str | None = None
        self.canvas = Canvas()
        self.session = Session(self, connection, where, Look(self._depth(), where.ascii_only))
        self.router = Router(self.session)
        self._connection = connection
        self._is_stale = self._paint_is_due = False
        self._last_click: tuple[tuple[int, int], object] = ((-1, -1), None)

    def compose(self) -> ComposeResult:
        yield self.canvas

    def get_line_filters(self) -> Sequence[LineFilter]:
        return []  # The look has already suited every colour to the terminal.

    def bell(self) -> None:
        if self.session.where.in_popup:
            tmux.ring(self.session.where.client)  # tmux drops a popup's own bell.
        else:
            super().bell()

    async def run_async(self, **options: Any) -> None:
        """From before the terminal is taken until the command ends, a signal only asks to leave."""
        loop = asyncio.get_running_loop()

        def ask_to_leave(number: int, _frame: object) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(self._end_by_signal, number)

        if not options.get("headless"):
            loop.set_exception_handler(self._loop_failed)
            on_ending_signals(ask_to_leave)
        await super().run_async(**options)

    async def on_mount(self) -> None:
        if self.session.where.in_tmux and not self.session.where.ascii_only:
            self.session.look.ascii_only = not tmux.every_client_has_utf8()
            self.set_interval(_CLIENT_CHECK_SECONDS, self._check_clients)
        await self._connection.open(self._hear)
        for service in self.services:
            await service.start()
        self._paint()
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def on_unmount(self) -> None:
        self.router.stop()
        self._connection.close()
        for service in self.services:
            service.stop()

    def on_resize(self) -> None:
        self.touch()

    async def on_event(self, event: events.Event) -> None:
        # Input is handled here, in order, so that type-ahead can never reach the wrong page.
        if isinstance(event, events.Key):
            printable = event.is_printable and event.character not in (None, " ")
            self._press(str(event.character) if printable else event.key)
        elif isinstance(event, events.MouseEvent):
            self._use_mouse(event)
        elif isinstance(event, events.Paste):
            if self._takes_input("paste"):
                self.router.page.take_paste(event.text)
        else:
            await super().on_event(event)

    def touch(self) -> None:
        self._is_stale = True
        if not self._paint_is_due:
            self._paint_is_due = True
            self.call_later(self._paint)  # Behind any waiting input, so a burst paints once.

    def patch(self, cells: Iterable[tuple[int, int, Cell]]) -> None:
        if self._is_big_enough():
            self.canvas.patch(cells)

    def leave(self, farewell: str | None = None) -> None:
        self.farewell = self.farewell or farewell
        self.exit()

    def panic(self, *renderables: Any) -> None:
        self._handle_exception(RuntimeError("the terminal driver failed"))

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own report would print local variables, and so secrets."""
        self.crash = self.crash or error
        self._exception = self._exception or error
        self._exception_event.set()
        self._return_code = 1
        self._close_messages_no_wait()

    def _loop_failed(self, _loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if isinstance(error, Exception) and not isinstance(error, OSError):
            self._handle_exception(error)

    def _end_by_signal(self, number: int) -> None:
        self.exit(return_code=128 + number)

    def _depth(self) -> Depth:
        if self.no_color or self.console.color_system is None:
            return "none"
        return "full" if self.console.color_system in ("256", "truecolor") else "sixteen"

    def _check_clients(self) -> None:
        def adopt(has_utf8: bool) -> None:
            if self.session.look.ascii_only == has_utf8:
                self.session.look.ascii_only = not has_utf8
                self.touch()

        self.session.where.timing.aside(tmux.every_client_has_utf8, adopt)

    def _hear(self, event: m.Event) -> None:
        session = self.session
        match event:
            case m.Inked():
                session.take_ink(event)
                if not event.whole and not self._is_stale:
                    self.router.page.take_ink()
                    return
            case m.Frame():
                session.take_frame(event)
            case m.Ticked():
                session.take_tick(event)
            case m.Pictures():
                session.pictures = event.pictures
            case m.Refused():
                self._follow()
                self.router.page.take_refusal(event)
            case m.Rang():
                self.bell()
                self._follow()
                self.router.page.say(event.text)
            case m.Lost():
                session.is_lost = True
            case m.Dismissed():
                self.leave(event.reason)
        self.touch()

    def _follow(self) -> None:
        while self._is_stale:
            self._is_stale = False
            self.router.follow()

    def _paint(self) -> None:
        self._is_stale = True
        self._follow()
        self._paint_is_due = False
        surface = Surface(*self.size, self.session.look)
        if self._is_big_enough():
            self.router.page.paint(surface)
        else:
            plea = "Please make the window bigger: it is {}x{}, and the game needs {}x{}."
            area = centred(surface.area, 44, 4)
            surface.paragraph(area, plea.format(*self.size, *SMALLEST), surface.look.text(), 0.5)
        self.canvas.show(surface)

    def _is_big_enough(self) -> bool:
        return self.size.width >= SMALLEST[0] and self.size.height >= SMALLEST[1]

    def _takes_input(self, what: str) -> bool:
        self._follow()
        self.session.note_input(what)
        self.router.note_input()
        self.touch()
        return self._is_big_enough()

    def _press(self, key: str) -> None:
        if key in QUIT_KEYS and self._is_big_enough():
            self.router.page.quit()
            self.touch()
        elif key in QUIT_KEYS:
            self.leave()
        elif self._takes_input(key):
            self.router.page.press(key)

    def _use_mouse(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            if self._takes_input("wheel"):
                self.router.page.take_wheel(1 if isinstance(event, events.MouseScrollDown) else -1)
            return
        gesture: Gesture = "drag" if event.button else "hover"
        if isinstance(event, events.MouseDown | events.MouseUp):
            gesture = "press" if isinstance(event, events.MouseDown) else "release"
        if (gesture == "press" and event.button != _LEFT_BUTTON) or not self._is_big_enough():
            return
        if self._paint_is_due:
            self._paint()  # A click must land on what is there now.
        page, x, y = self.router.page, event.screen_x, event.screen_y
        page.take_mouse(gesture, x, y)
        surface = self.canvas.surface
        if gesture == "press" and surface and (action := surface.action_at(x, y)):
            self._takes_input(f"click on row {y}")
            place, shown = self._last_click
            self._last_click = (x, y), (page, page.question)
            # The second half of a double click was not aimed at what the first half brought up.
            if self.session.was_still or place != (x, y) or shown == (page, page.question):
                page.message = None
                action()
