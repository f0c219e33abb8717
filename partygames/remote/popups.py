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
from partygames.remote.tmux_bindings import Binding, printed, quoted, root_binding

POPUP_KEYS = ("F2", "C-g")
_LAUNCHER, _PID = "@partygames", "@partygames-pid"
_IS_NESTED = "#{m/r:^(tmux|screen),#{client_termname}}"
_POPUP = (
    'run-shell -C "display-popup -E -B -w 100% -h 100% '
    f"'#{{{_LAUNCHER}}} #{{client_pid}} #{{client_utf8}} {_IS_NESTED}'\""
)


class Popups:
    def __init__(self, socket_path: Path) -> None:
        self._socket = socket_path
        self._launcher = socket_path.with_suffix(".sh")
        self._pane = os.environ.get("TMUX_PANE", "")
        self._server = Path(os.environ.get("TMUX", "").rsplit(",", 2)[0])

    def install(self, ascii_only: bool, language: str | None = None) -> bool:
        """Whether this tmux can show them."""
        is_tmate = self._server.parent.name.startswith("tmate")
        version = tmux("display-message", "-p", "-t", self._pane, "#{version}") or ""
        if not self._pane or is_tmate or not is_new_enough(version):
            return False
        join = own_command("join", "--socket", str(self._socket))
        if ascii_only:
            join.append("--ascii")
        if language:
            join += ["--language", language]
        self._launcher.write_bytes(os.fsencode(f'exec {shlex.join(join)} --popup "$*"\n'))
        commands = [
            f"set-option -p -t {self._pane} {_LAUNCHER} 'sh {self._launcher}'",
            f"set-option -p -t {self._pane} {_PID} {os.getpid()}",
        ]
        with self._one_console_at_a_time():
            for key in POPUP_KEYS:
                binding = root_binding(key)
                if not _is_ours(binding):
                    commands += _wrap(key, binding)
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
            if len(gone) == len(consoles):
                for key in POPUP_KEYS:
                    commands += _unwrap(key)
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


def _is_ours(binding: Binding | None) -> bool:
    return binding is not None and _LAUNCHER in binding.commands


def _wrap(key: str, theirs: Binding | None) -> list[str]:
    """Binds the key to the popup where a console is alive, and elsewhere to what it did before."""
    before = theirs.commands if theirs else f"send-keys {key}"
    if_alive = f"if-shell 'kill -0 #{{{_PID}}}' {{ {_POPUP} }} {{ {before} }}"
    return [
        f"set-option -g {_kept(key)} {quoted(theirs.as_command() if theirs else '')}",
        f"bind-key -n {key} if-shell -F '#{{{_LAUNCHER}}}' {{ {if_alive} }} {{ {before} }}",
    ]


def _unwrap(key: str) -> list[str]:
    """A key that the user has bound anew in the meantime stays as it is."""
    forget = f"set-option -gu {_kept(key)}"
    if not _is_ours(root_binding(key)):
        return [forget]
    return [f"unbind-key -n {key}", printed("show-options", "-gqv", _kept(key)), forget]


def _run(commands: list[str]) -> bool:
    return tmux("source-file", "-", script="\n".join(commands) + "\n") is not None


def _kept(key: str) -> str:
    return f"@partygames-kept-{key}"
