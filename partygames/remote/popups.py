"""Private popups under tmux: F2 opens a seat for the client that pressed it.

A pane cannot tell who pressed a key, but a key binding runs for that client. Bindings are
server-wide, so ours does nothing new outside a pane whose `@partygames` option names a launcher.
"""

import fcntl
import os
import re
import shlex
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from partygames.remote.sockets import is_listening
from partygames.remote.tmux import is_new_enough, own_command, tmux

POPUP_KEYS = ("F2", "C-g")
_LAUNCHER, _PID = "@partygames", "@partygames-pid"
_IS_NESTED = "#{m/r:^(tmux|screen),#{client_termname}}"
_POPUP = (
    'run-shell -C "display-popup -E -B -w 100% -h 100% '
    f"'#{{{_LAUNCHER}}} #{{client_pid}} #{{client_utf8}} {_IS_NESTED}'\""
)
_BOUND = r"bind-key\s+(?:-r\s+)?-T root\s+"


class Popups:
    def __init__(self, socket_path: Path) -> None:
        self._socket = socket_path
        self._launcher = socket_path.with_suffix(".sh")
        self._pane = os.environ.get("TMUX_PANE", "")
        self._server = Path(os.environ.get("TMUX", "").rsplit(",", 2)[0])

    def install(self, ascii_only: bool) -> bool:
        """Whether this tmux can show them."""
        is_tmate = self._server.parent.name.startswith("tmate")
        version = tmux("display-message", "-p", "-t", self._pane, "#{version}") or ""
        if not self._pane or is_tmate or not is_new_enough(version):
            return False
        join = own_command("join", "--socket", str(self._socket), *(["--ascii"] * ascii_only))
        self._launcher.write_bytes(os.fsencode(f'exec {shlex.join(join)} --popup "$*"\n'))
        commands = [
            f"set-option -p -t {self._pane} {_LAUNCHER} 'sh {self._launcher}'",
            f"set-option -p -t {self._pane} {_PID} {os.getpid()}",
        ]
        with self._one_console_at_a_time():
            for key, bound in _bindings().items():
                if _LAUNCHER not in bound:
                    commands += _wrap(key, bound)
            return _run(commands)

    def remove(self) -> None:
        """The last console to go puts the user's own bindings back."""
        with self._one_console_at_a_time():
            panes = tmux("list-panes", "-a", "-F", f"#{{pane_id}} #{{{_LAUNCHER}}}") or ""
            consoles = dict(re.findall(r"^(%\d+) sh (.+)$", panes, re.MULTILINE))
            gone = [
                pane
                for pane, launcher in consoles.items()
                if pane == self._pane or not is_listening(Path(launcher).with_suffix(".sock"))
            ]
            commands = [f"set-option -pu -t {p} {name}" for p in gone for name in (_LAUNCHER, _PID)]
            for key, bound in _bindings().items() if len(gone) == len(consoles) else ():
                if _LAUNCHER in bound:
                    theirs = (tmux("show-options", "-gqv", _kept(key)) or "").strip()
                    commands += [f"unbind-key -n {key}", theirs]
                commands.append(f"set-option -gu {_kept(key)}")
            _run(commands)

    @contextmanager
    def _one_console_at_a_time(self) -> Iterator[None]:
        """Two that quit together could each undo half, and lose the user's binding."""
        with ExitStack() as cleanup:
            with suppress(OSError):
                folder = os.open(self._server.parent, os.O_RDONLY)
                cleanup.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
            yield


def _wrap(key: str, bound: str) -> list[str]:
    """Binds the key to the popup where a console is alive, and elsewhere to what it did before."""
    before = re.sub(rf"^{_BOUND}\S+\s+", "", bound).replace(r" \; ", " ; ") or f"send-keys {key}"
    note = (tmux("list-keys", "-N", "-P", "", "-T", "root", key) or "").split(maxsplit=1)[1:]
    if bound and note:
        bound = bound.replace("bind-key", f"bind-key -N {_quoted(note[0].strip())}", 1)
    if_alive = f"if-shell 'kill -0 #{{{_PID}}}' {{ {_POPUP} }} {{ {before} }}"
    return [
        f"set-option -g {_kept(key)} {_quoted(bound)}",
        f"bind-key -n {key} if-shell -F '#{{{_LAUNCHER}}}' {{ {if_alive} }} {{ {before} }}",
    ]


def _bindings() -> dict[str, str]:
    """Each popup key's line in `list-keys`, which is also the command that restores it."""
    lines = (tmux("list-keys", "-T", "root") or "").splitlines()
    return {
        key: next((line for line in lines if re.match(rf"{_BOUND}{key}\s", line)), "")
        for key in POPUP_KEYS
    }


def _run(commands: list[str]) -> bool:
    return tmux("source-file", "-", script="\n".join(commands) + "\n") is not None


def _kept(key: str) -> str:
    return f"@partygames-kept-{key}"


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "'\\''") + "'"
