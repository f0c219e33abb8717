"""Asking tmux things."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack, suppress

from partygames.store.folders import home

OLDEST = (3, 3)


def is_inside() -> bool:
    return bool(os.environ.get("TMUX"))


def tmux(*arguments: str, script: str | None = None) -> str | None:
    """What tmux printed, or None if it failed."""
    try:
        done = subprocess.run(
            ["tmux", *arguments],
            input=script or "",
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            timeout=5,
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    return done.stdout if done.returncode == 0 else None


def is_new_enough(version: str) -> bool:
    number = re.search(r"(\d+)\.(\d+)", version)
    return (int(number[1]), int(number[2])) >= OLDEST if number else "master" in version


def own_command(*arguments: str) -> list[str]:
    """This program, for a shell that has none of our environment."""
    # -P keeps the current folder off the path, where a checkout or a stranger's file may lie.
    return [
        "env",
        f"PARTYGAMES_HOME={home()}",
        sys.executable,
        "-P",
        "-m",
        "partygames",
        *arguments,
    ]


def ring(client_pid: str) -> None:
    """tmux swallows a popup's bell, so this one goes straight to the client's terminal."""
    for line in (tmux("list-clients", "-F", "#{client_pid} #{client_tty}") or "").splitlines():
        pid, _, tty = line.partition(" ")
        if pid == client_pid:
            with suppress(OSError), ExitStack() as cleanup:
                terminal = os.open(tty, os.O_WRONLY | os.O_NOCTTY | os.O_NONBLOCK)
                cleanup.callback(os.close, terminal)
                os.write(terminal, b"\a")


def every_client_has_utf8() -> bool:
    pane = os.environ.get("TMUX_PANE", "")
    return "0" not in (tmux("list-clients", "-t", pane, "-F", "#{client_utf8}") or "").split()


def is_attached(client_pid: str) -> bool:
    """Whether the tmux client that opened a popup is still there."""
    try:
        os.kill(int(client_pid), 0)
    except PermissionError:
        return True
    except (OSError, ValueError, OverflowError):
        return False
    return True


def small_windows(columns: int, rows: int) -> list[tuple[str, str]]:
    """The clients of this pane whose windows are smaller, each with `user on tty (70x20)`."""
    pane = os.environ.get("TMUX_PANE", "")
    form = "#{client_pid} #{client_width} #{client_height} #{client_user} on #{client_tty}"
    found = []
    for line in (tmux("list-clients", "-t", pane, "-F", form) or "").splitlines():
        pid, width, height, who = line.split(" ", 3)
        if width.isdigit() and height.isdigit() and (int(width) < columns or int(height) < rows):
            found.append((pid, f"{who.replace('/dev/', '').strip()} ({width}x{height})"))
    return found


def multiplexer() -> str:
    """The program in which everybody who is attached sees this process's screen, if any."""
    names = {"TMUX": "tmux", "ZELLIJ": "zellij", "STY": "screen"}
    return next((name for variable, name in names.items() if variable in os.environ), "")
