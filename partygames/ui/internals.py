"""All that rests on Textual's internals: a sturdier driver, whole text, and a discreet crash.

tests/ui/test_internals.py names each thing that is used here, and fails if Textual moves it.
"""

import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual._compositor import Compositor
from textual._styles_cache import StylesCache
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen

from partygames.ui.input_decoder import InputDecoder
from partygames.ui.terminal_output import TerminalOutput
from partygames.ui.text import steadied

QUIT_KEYS = ("ctrl+q", "ctrl+c")
_LONGEST_BURST = 5000  # More keys than this without a pause are a paste that was not marked as one.
_PAUSE_SECONDS = 0.1
_WIPE = "\x1b[0m\x1b[H\x1b[2J"
_PIXEL_MOUSE_OFF = "\x1b[?1016l"


class DiscreetApp(App[None], inherit_bindings=False):
    """Textual's own report of a crash would print local variables, and so secrets."""

    crash: BaseException | None = None

    def panic(self, *renderables: Any) -> None:
        self.fail(RuntimeError("the terminal driver failed"))

    def fail(self, error: Exception) -> None:
        self._handle_exception(error)

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        self._exception = self._exception or error
        self._exception_event.set()
        self._return_code = 1
        self._close_messages_no_wait()


class _WholeTextCompositor(Compositor):
    """Textual cuts a line at the edges of hidden widgets too, and blanks a wide letter there."""

    def __init__(self, texts: tuple[type, ...]) -> None:
        super().__init__()
        self._texts = texts

    @property
    def cuts(self) -> list[list[int]]:
        if self._cuts is not None:
            return self._cuts
        cuts, front_first = super().cuts, self.visible_widgets
        areas = [region.intersection(clip) for region, clip in front_first.values()]
        for at, (widget, text) in enumerate(zip(front_first, areas, strict=True)):
            for y in text.line_range if isinstance(widget, self._texts) else ():
                if any(text.x < x < text.right for x in cuts[y]):
                    seen = (
                        area
                        for depth, area in enumerate(areas)
                        if depth <= at or area.x < text.x or area.right > text.right
                    )
                    edges = {x for area in seen if y in area.line_range for x in area.column_span}
                    cuts[y] = [x for x in cuts[y] if x in edges or not text.x < x < text.right]
        return cuts


def keep_wide_letters(screen: Screen[Any], *texts: type) -> None:
    """In widgets of these types, where they lie over others."""
    screen._compositor = _WholeTextCompositor(texts)


def forget_old_screens() -> None:
    """Textual caches a method by its widget, which keeps the lines of 1,024 dead ones alive."""
    StylesCache.get_inner_outer.cache_clear()


def sturdy_driver(on_hang_up: Callable[[], object]) -> type[Driver]:
    """`on_hang_up` is called from the input thread."""
    if sys.platform == "win32":
        from textual.drivers.windows_driver import WindowsDriver

        class WipingDriver(WindowsDriver):
            def stop_application_mode(self) -> None:
                self.write(_WIPE)  # Or a secret could stay on the screen.
                super().stop_application_mode()

        return WipingDriver
    import termios

    from textual.drivers import linux_driver

    class SturdyDriver(linux_driver.LinuxDriver):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._output = TerminalOutput()
            self._is_started = False
            self._burst, self._last_key_at = 0, 0.0
            # Textual's own handlers start a second reader after a plain SIGSTOP.
            self._loop.add_signal_handler(signal.SIGTSTP, self._suspend)
            self._loop.add_signal_handler(signal.SIGCONT, self._take_terminal_back)

        def write(self, data: str) -> None:
            self._output.write(steadied(data))

        def close(self) -> None:
            super().close()
            self._output.close()

        def start_application_mode(self) -> None:
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._is_started = True
            # Textual's handler can interrupt itself, and then reports the older size last.
            self._loop.add_signal_handler(signal.SIGWINCH, self._report_size)

        def stop_application_mode(self) -> None:
            # GNU screen has no second screen to leave, so a secret would stay where it was.
            self.write(_WIPE + _PIXEL_MOUSE_OFF)
            self._is_started = False
            super().stop_application_mode()

        def run_input_thread(self) -> None:
            while not self.exit_event.is_set():
                try:
                    super().run_input_thread()
                except (OSError, EOFError):
                    on_hang_up()
                    return
                except (ValueError, ArithmeticError, LookupError):
                    continue  # The parser choked on a made-up escape sequence; start a new one.

        def process_message(self, message: Message) -> None:
            if isinstance(message, events.Resize) and not self._in_band_window_resize:
                return  # The terminal was not asked for its size, so this is made up.
            if isinstance(message, events.Key):
                now = time.monotonic()
                self._burst = self._burst + 1 if now - self._last_key_at < _PAUSE_SECONDS else 0
                self._last_key_at = now
                if self._burst > _LONGEST_BURST and message.key not in QUIT_KEYS:
                    return
            # Textual would make up a release at a hover, which in tmux may be somebody else's.
            self._down_buttons.clear()
            super().process_message(message)

        def _report_size(self) -> None:
            if not self._in_band_window_resize:
                size = Size(*self._get_terminal_size())
                self._app.post_message(events.Resize(size, size))
                if size == self._app.size:  # It may have shrunk, lost text, and grown back.
                    self._app.refresh(layout=True)

        def _suspend(self) -> None:
            if self._is_started:
                self._restart(meanwhile=lambda: os.kill(os.getpid(), signal.SIGSTOP))

        def _take_terminal_back(self) -> None:
            """A shell puts its own modes back while the process is stopped."""
            with suppress(termios.error):
                if self._is_started and termios.tcgetattr(self.fileno)[3] & termios.ICANON:
                    self._restart()

        def _restart(self, meanwhile: Callable[[], object] = lambda: None) -> None:
            self.suspend_application_mode()
            meanwhile()
            self._output = TerminalOutput()
            self.resume_application_mode()
            self._app.refresh(layout=True)

    # The driver builds its strict decoder inside a method, so this is the only way in.
    setattr(linux_driver, "getincrementaldecoder", lambda _: InputDecoder)  # noqa: B010
    return SturdyDriver
