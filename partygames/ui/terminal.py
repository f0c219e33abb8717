"""Textual's terminal driver, made to survive stray bytes and a terminal that goes away."""

import codecs
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, cast

from textual.driver import Driver


class _ForgivingOutput:
    """If a write raised, the writing thread would die, and the app would block on its queue."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file
        self.fileno = file.fileno

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


def sturdy_driver(on_hang_up: Callable[[], object]) -> type[Driver] | None:
    """`on_hang_up` is called from the input thread."""
    if sys.platform == "win32":
        return None
    from textual.drivers import linux_driver

    class Decoder(codecs.getincrementaldecoder("utf-8")):  # type: ignore[misc]
        def decode(self, data: bytes, final: bool = False) -> str:
            if not data:  # Textual would read the end of input again and again.
                raise EOFError
            self.errors = "ignore"
            return str(super().decode(data, final))

    class SturdyDriver(linux_driver.LinuxDriver):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._file = cast(Any, _ForgivingOutput(cast(IO[str], self._file)))

        def run_input_thread(self) -> None:
            while not self.exit_event.is_set():
                try:
                    super().run_input_thread()
                except (OSError, EOFError):
                    on_hang_up()
                    return
                except (ValueError, ArithmeticError):
                    continue  # The parser choked on a made-up escape sequence; start a new one.

    # The driver builds its strict decoder inside a method, so this is the only way in.
    setattr(linux_driver, "getincrementaldecoder", lambda _: Decoder)  # noqa: B010
    return SturdyDriver
