"""What every command that opens a screen needs: its look, a terminal, and a clean end."""

import os
import sys
from typing import TYPE_CHECKING, NamedTuple

import typer

from partygames.core.errors import PlayerError

if TYPE_CHECKING:
    import asyncio

    from partygames.ui.app import PartyApp


class Look(NamedTuple):
    ascii_only: bool
    shared: bool
    language: str | None

    @staticmethod
    def of(context: typer.Context, ascii_only: bool, shared: bool, language: str | None) -> "Look":
        """The flags count before the command's name as well as after it."""
        before = context.find_root().params
        return Look(
            ascii_only or before["ascii_only"],
            shared or before["shared"],
            language or before["language"],
        )

    @property
    def flags(self) -> list[str]:
        chosen = {"--ascii": self.ascii_only, "--shared-screen": self.shared}
        flags = [flag for flag, is_on in chosen.items() if is_on]
        return [*flags, "--language", self.language] if self.language else flags


def has_terminal() -> bool:
    return _is_terminal(0) and _is_terminal(1) and sys.stdin is not None


def _is_terminal(descriptor: int) -> bool:
    if sys.platform == "win32" and os.isatty(descriptor):  # There NUL passes for one too.
        import ctypes
        import msvcrt

        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return os.isatty(descriptor)


def need_terminal() -> None:
    if not has_terminal():
        raise PlayerError("This needs a terminal. Over SSH use `ssh -t`; scripts can use `pipe`.")
    if all(os.get_terminal_size(1)):
        # Textual would believe these, though tmux hands on whatever its first client exported.
        for name in ("LINES", "COLUMNS"):
            os.environ.pop(name, None)


def new_loop() -> "asyncio.AbstractEventLoop":
    """Windows' usual loop closes a listener for good if a client resets while it is accepted."""
    import asyncio

    return asyncio.SelectorEventLoop()


def run(app: "PartyApp") -> None:
    app.run(loop=new_loop() if sys.platform == "win32" else None)
    if app.crash:
        raise app.crash
    if app.parting_words:
        print(app.parting_words)
    if app.farewell:
        raise PlayerError(app.farewell)
    if app.return_code:
        raise typer.Exit(app.return_code)
