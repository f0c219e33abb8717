"""The app: it keeps the screens in step with the table, and feeds them input in order."""

import asyncio
import gc
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from textual import events
from textual.binding import Binding
from textual.filter import LineFilter

from partygames import protocol as p
from partygames.core.translation import marked, tr
from partygames.remote import tmux
from partygames.scheduler import Alarm
from partygames.store.signals import on_ending_signals
from partygames.table.connection import Connection
from partygames.ui.environment import Environment
from partygames.ui.input_queue import Input, InputQueue
from partygames.ui.internals import QUIT_KEYS, DiscreetApp, sturdy_driver
from partygames.ui.layouts import with_latin_key
from partygames.ui.navigator import Navigator
from partygames.ui.palette import THEME, Depth, TerminalFit
from partygames.ui.screens.base import TableScreen
from partygames.ui.screens.dialogs import Menu, Question
from partygames.ui.screens.sized import SizedScreen
from partygames.ui.screens.unsaved import UnsavedMenu
from partygames.ui.session import Session
from partygames.ui.text import key_name
from partygames.ui.widgets.painted import Painted
from partygames.ui.widgets.tail import Tail

IDLE_SECONDS = 60  # Then a secret on a screen that is passed around is hidden.
QUIT_QUESTION_SECONDS = 20
_CLIENT_CHECK_SECONDS = 2.0
_FINDING_SECONDS = 0.3


class Service(Protocol):
    """Something that runs in the app's loop for as long as the app does."""

    async def start(self) -> None: ...

    def stop(self) -> None: ...


class PartyApp(DiscreetApp, inherit_bindings=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False  # It would offer screenshots of a secret.
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]
    BINDINGS = [
        Binding(",".join(QUIT_KEYS), "leave", marked("Quit"), show=False, priority=True),
        Binding("f4", "switch_ascii", marked("ASCII on or off"), show=False, priority=True),
    ]

    def __init__(self, connection: Connection, where: Environment) -> None:
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)  # Textual would obey an empty one.
        super().__init__(driver_class=sturdy_driver(partial(self.call_later, self._end, 1)))
        self.where = where
        self.services: list[Service] = []
        self.farewell: str | None = None  # Why it had to end.
        self.parting_words = ""  # To print once it has ended well.
        self.session = Session(connection, where, self._depth())
        self.session.animates &= self.animation_level != "none"
        self.animation_level = "none"  # Smooth scrolling would only cost bytes.
        self.inputs = InputQueue(self, self.session, self._catch_up, self._deliver)
        self._connection = connection
        self.session.on_new_language = self._follow_language
        self._fit = TerminalFit(self.session.depth, where.ascii_only)
        self._navigator = Navigator(self, self.session, self.inputs.drain)
        self._news: list[p.Refused | p.Rang] = []
        self._first_news = asyncio.Event()
        self._is_stale = True
        self._was_due = False
        self._follows_clients = where.in_tmux and not where.ascii_only
        self._idle = Alarm(where.scheduler, partial(self.session.send, p.Conceal()))
        self.register_theme(THEME)
        # Assigning to `theme` would parse the whole style sheet a second time.
        self.set_reactive(PartyApp.theme, THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> SizedScreen:
        return SizedScreen(id="_default")

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [self._fit]

    def get_key_display(self, binding: Binding) -> str:
        return binding.key_display or key_name(binding.key)

    def bell(self) -> None:
        if self.where.client:
            tmux.ring(self.where.client)  # tmux drops a popup's own bell.
        else:
            super().bell()

    async def run_async(self, **options: Any) -> None:
        """From before the terminal is taken until the command ends, a signal only asks to leave."""
        loop = asyncio.get_running_loop()

        def ask_to_leave(number: int, _frame: object) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(self._end, number)

        if not options.get("headless"):
            loop.set_exception_handler(self._loop_failed)
            on_ending_signals(ask_to_leave)
        await super().run_async(**options)

    async def on_mount(self) -> None:
        if self._follows_clients:
            self._use_ascii(not tmux.every_client_has_utf8())
            self.set_interval(_CLIENT_CHECK_SECONDS, self._check_clients)
        if not gc.isenabled():  # The command has put it off, since so far nothing is garbage.
            gc.freeze()
        await self._connection.open(self._hear)
        for service in self.services:
            await service.start()
        self._worker = asyncio.create_task(self._work())

    def on_unmount(self) -> None:
        self._worker.cancel()
        self._idle.cancel()
        self._connection.close()
        for service in self.services:
            service.stop()

    def on_resize(self) -> None:
        self._touch()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, Input) or event.is_forwarded:
            await super().on_event(event)
        elif self.inputs.is_idle and isinstance(event, events.MouseMove):
            await super().on_event(event)  # Ink should not wait for a turn of the queue.
        else:
            self.inputs.add(with_latin_key(event) if isinstance(event, events.Key) else event)

    def simulate_key(self, key: str) -> None:
        """For a click on the footer, which is one input and not two."""
        self.inputs.add_clicked_key(events.Key(key, key if len(key) == 1 else None))

    def action_open(self, name: str, *arguments: object) -> None:
        self._navigator.open(name, *arguments)

    def action_leave(self) -> None:
        """The key that leaves a popup must not, pressed again in the pane, end everybody's game."""
        frame, screen = self.session.latest, self.screen
        is_hosting = self.where.popups or (frame and frame.kind == "console" and frame.doors_open)
        if isinstance(screen, TableScreen) and screen.objects_to_leaving(self.exit):
            return
        if frame and frame.kind == "console" and frame.warning:
            if not isinstance(screen, UnsavedMenu):
                self.push_screen(UnsavedMenu(self.session.store.database, self._leave_with))
        elif is_hosting and frame and any(each.online for each in frame.people):
            question = tr("Quit for everybody? The game is saved.")
            if self.where.popups:
                question += " " + tr("To go alone, press ctrl+b d.")
            if not isinstance(screen, Question):
                dialog = Question(question, tr("Quit"), self.exit)
                self.push_screen(dialog)
                # Whoever asked may detach, and the next to come must not find it waiting.
                self.where.scheduler.later(QUIT_QUESTION_SECONDS, dialog.action_close)
        else:
            self.exit()

    def _leave_with(self, words: str) -> None:
        self.parting_words = words
        self.exit()

    def action_switch_ascii(self) -> None:
        self._follows_clients = False
        self._use_ascii(not self.session.ascii_only)

    def _depth(self) -> Depth:
        if self.no_color or self.console.color_system is None:
            return "none"
        return "full" if self.console.color_system in ("256", "truecolor") else "sixteen"

    def _use_ascii(self, ascii_only: bool) -> None:
        if ascii_only != self.session.ascii_only:
            self.session.ascii_only = ascii_only
            self._fit = TerminalFit(self.session.depth, ascii_only)
            self.session.follow_language()
            self._repaint()

    def _follow_language(self) -> None:
        if isinstance(self.screen, Menu | Question):  # Its words were fixed as it opened.
            self.screen.action_close()
        for screen in self.screen_stack:
            for tail in screen.query(Tail):
                tail.follow_language()
        self._repaint()

    def _repaint(self) -> None:
        for screen in self.screen_stack:
            screen.refresh()
            for widget in screen.query(Painted):
                widget.repaint()
        self._touch()

    def _check_clients(self) -> None:
        if self._follows_clients:
            self.where.scheduler.aside(
                tmux.every_client_has_utf8, lambda ok: self._use_ascii(not ok)
            )

    def _end(self, signal_number: int) -> None:
        self.exit(return_code=128 + signal_number)

    def _loop_failed(self, _loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if isinstance(error, Exception) and not isinstance(error, OSError):
            self.fail(error)

    async def _work(self) -> None:
        try:
            # Only a slow table is worth a screen that says so.
            with self.batch_update(), suppress(TimeoutError):
                await asyncio.wait_for(self._first_news.wait(), _FINDING_SECONDS)
            await self.inputs.run()
        except Exception as error:
            if self.is_running:
                self.fail(error)

    async def _deliver(self, event: Input) -> None:
        if isinstance(event, events.Key | events.MouseDown):
            if self.session.is_passed_around_open:
                self._idle.reset(IDLE_SECONDS)
            if isinstance(self.screen, TableScreen):
                self.screen.note_input()
        is_off_screen = isinstance(event, events.MouseEvent) and not self.size.contains(
            *event.offset
        )
        if self.mouse_captured or not is_off_screen:  # Or Textual would take the focus away.
            await super().on_event(event)

    def _touch(self) -> None:
        self._is_stale = True
        self.inputs.wake()

    def _hear(self, event: p.Event) -> None:
        self.session.hear(event)
        self._first_news.set()
        if isinstance(event, p.Inked) and not event.whole and not self._is_stale:
            for screen in self.screen_stack[1:2]:
                if isinstance(screen, TableScreen):
                    screen.take_ink()
            return
        if isinstance(event, p.Refused) and self.session.latest is None:
            # The command line asked for a name or a seat that cannot be had.
            advice = " " + tr("If that is you, run `partygames join` and type the name there.")
            self.farewell = event.reason + (advice if event.kind == "name-taken" else "")
            self.exit()
        if isinstance(event, p.Dismissed):
            self.farewell = self.farewell or event.reason or None
            self.exit()
        if isinstance(event, p.Rang) or (
            isinstance(event, p.Refused) and self.session.take_refusal(event)
        ):
            self._news.append(event)
        self._touch()

    async def _catch_up(self) -> None:
        if callback := self.session.take_callback():
            callback()
            await self.inputs.drain()
        while self.return_code is None and (self._is_stale or self._navigator.is_behind):
            self._is_stale = False
            self._follow_alarms()
            await self._navigator.follow()
            news, self._news = self._news, []
            for event in news:
                self._navigator.top.take_news(event)
            if not gc.isenabled():
                self.call_after_refresh(_start_collecting_garbage)

    def _follow_alarms(self) -> None:
        frame = self.session.latest
        if self.session.is_passed_around_open:
            self._idle.set(IDLE_SECONDS)
        else:
            self._idle.cancel()
        is_due = bool(frame and frame.game and frame.game.your_turn and self.session.has_company)
        if is_due and not self._was_due:
            self.bell()
        self._was_due = is_due


def _start_collecting_garbage() -> None:
    """Often enough to keep memory flat, and seldom enough not to hold up ink."""
    gc.set_threshold(20_000)
    gc.enable()
