"""What every command that opens a screen needs: its look, a terminal, and a clean end."""

import os
import sys
from typing import TYPE_CHECKING, NamedTuple

import typer

from partygames.core.errors import PlayerError

if TYPE_CHECKING:
    from partygames.ui.app import PartyApp


class Look(NamedTuple):
    ascii_only: bool
    shared: bool

    @staticmethod
    def of(context: typer.Context, ascii_only: bool, shared: bool) -> "Look":
        """The two flags count before the command's name as well as after it."""
        before = context.find_root().params
        return Look(ascii_only or before["ascii_only"], shared or before["shared"])

    @property
    def flags(self) -> list[str]:
        chosen = {"--ascii": self.ascii_only, "--shared-screen": self.shared}
        return [flag for flag, is_on in chosen.items() if is_on]


def has_terminal() -> bool:
    return os.isatty(0) and os.isatty(1) and sys.stdin is not None


def need_terminal() -> None:
    if not has_terminal():
        raise PlayerError("This needs a terminal. Over SSH use `ssh -t`; scripts can use `pipe`.")
    if all(os.get_terminal_size(1)):
        # Textual would believe these, though tmux hands on whatever its first client exported.
        for name in ("LINES", "COLUMNS"):
            os.environ.pop(name, None)


def run(app: "PartyApp") -> None:
    app.run()
    if app.crash:
        raise app.crash
    if app.farewell:
        raise PlayerError(app.farewell)
    if app.return_code:
        raise typer.Exit(app.return_code)
