"""Private popups under tmux: F2 opens a seat for the client that pressed it.

A pane cannot tell who pressed a key, but a key binding runs for that client. Bindings are
server-wide, so ours does nothing new outside a pane whose `@partygames` option names a launcher.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from partygames.remote.sockets import is_listening
from partygames.store.folders import home

POPUP_KEYS = ("F2", "C-g")
OLDEST = (3, 3)
_LAUNCHER = "@partygames"
_POPUP = (
    'run-shell -C "display-popup -E -B -w 100% -h 100% '
    "'#{@partygames} #{client_pid} #{client_utf8} #{q:client_termname}'\""
)
# After SIGKILL the option stays behind, so the pane must also still be running a full-screen app.
_CONSOLE_IS_HERE = "#{&&:#{@partygames},#{alternate_on}}"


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


def every_client_has_utf8() -> bool:
    pane = os.environ.get("TMUX_PANE", "")
    return "0" not in (tmux("list-clients", "-t", pane, "-F", "#{client_utf8}") or "").split()


class Popups:
    def __init__(self, socket_path: Path) -> None:
        self._socket = socket_path
        self._launcher = socket_path.with_suffix(".sh")
        self._pane = os.environ.get("TMUX_PANE", "")

    def install(self, ascii_only: bool) -> bool:
        """Whether this tmux can show them."""
        version = tmux("display-message", "-p", "-t", self._pane, "#{version}") or ""
        if (
            not self._pane
            or not is_new_enough(version)
            or "TMATE" in os.environ.get("TMUX", "").upper()
        ):
            return False
        join = own_command("join", "--socket", str(self._socket), *(["--ascii"] * ascii_only))
        self._launcher.write_text(f'exec {shlex.join(join)} --popup "$*"\n', encoding="utf-8")
        commands = [f"set-option -p -t {self._pane} {_LAUNCHER} 'sh {self._launcher}'"]
        for key, bound in _bindings().items():
            if _LAUNCHER not in bound:
                fallback = re.sub(r"^bind-key\s+(-r\s+)?-T root\s+\S+\s+", "", bound)
                fallback = fallback.replace(" \\; ", " ; ") or f"send-keys {key}"
                commands += [
                    f"set-option -g {_kept(key)} {_quoted(bound)}",
                    f"bind-key -n {key} if-shell -F '{_CONSOLE_IS_HERE}' {{ {_POPUP} }} "
                    f"{{ {fallback} }}",
                ]
        return tmux("source-file", "-", script="\n".join(commands) + "\n") is not None

    def remove(self) -> None:
        """The last console to go puts the user's own bindings back."""
        tmux("set-option", "-p", "-u", "-t", self._pane, _LAUNCHER)
        panes = tmux("list-panes", "-a", "-F", "#{pane_id} #{@partygames}") or ""
        others = re.findall(r"^(%\d+) sh (.+)$", panes, re.MULTILINE)
        dead = [
            pane
            for pane, launcher in others
            if not is_listening(Path(launcher).with_suffix(".sock"))
        ]
        commands = [f"set-option -p -u -t {pane} {_LAUNCHER}" for pane in dead]
        for key, bound in _bindings().items() if len(dead) == len(others) else ():
            if _LAUNCHER in bound:
                theirs = (tmux("show-options", "-gqv", _kept(key)) or "").strip()
                commands.append(theirs or f"unbind-key -n {key}")
            commands.append(f"set-option -gu {_kept(key)}")
        tmux("source-file", "-", script="\n".join(commands) + "\n")


def _bindings() -> dict[str, str]:
    """Each popup key's line in `list-keys`, which is also the command that restores it."""
    lines = (tmux("list-keys", "-T", "root") or "").splitlines()
    return {
        key: next((x for x in lines if re.match(rf"bind-key\s+(-r\s+)?-T root\s+{key}\s", x)), "")
        for key in POPUP_KEYS
    }


def _kept(key: str) -> str:
    return f"@partygames-kept-{key}"


def _quoted(text: str) -> str:
    return '"' + re.sub(r'([\\"$~])', r"\\\1", text) + '"'
