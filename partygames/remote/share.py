"""A tmux session that is set up for several people."""

import getpass
import os
import shlex
import shutil
import socket
from pathlib import Path
from typing import NoReturn

from partygames.core.errors import PlayerError
from partygames.remote import sockets
from partygames.remote.tmux import OLDEST, is_inside, is_new_enough, own_command, tmux

SESSION = "partygames"
_COLUMNS = 80
_HOSTING = "ctrl+b d leaves the table running. `partygames share` comes back to it."
_ALREADY_RUNNING = "This table was already running, and keeps its options."
_OTHER_ACCOUNTS = 'That logs them in as you. For anybody else, choose "Invite players".'
_SETTINGS = (
    ("-g", "window-size", "smallest"),  # Otherwise the pane jumps whenever somebody else types.
    ("-g", "assume-paste-time", "0"),  # Or F2 amid other people's mouse moves counts as pasted.
    ("-s", "escape-time", "25"),
    ("-g", "default-terminal", "tmux-256color"),
    ("-g", "status-style", "bg=colour236,fg=colour252"),
    ("-g", "status-left-length", "200"),
    ("-g", "status-right", ""),
    ("-g", "window-status-current-format", ""),
)


def server_name() -> str:
    """A server of its own, so that these settings touch nobody's everyday tmux."""
    return "partygames-" + sockets.socket_folder().name.rpartition("-")[2][:4]


def attach_line() -> str:
    """It must work with the bare PATH and environment that sshd gives a command."""
    found, usual = shutil.which("tmux"), shutil.which("tmux", path=os.defpath)
    program = "tmux" if not found or (usual and Path(usual).samefile(found)) else found
    server = ["-L", server_name()]
    if folder := os.environ.get("TMUX_TMPDIR"):
        server = ["-S", str(Path(folder).resolve() / f"tmux-{os.getuid()}" / server_name())]
    # Quoted twice: the typist's shell reads the words, and then the shell on this machine.
    remote = shlex.join(map(shlex.quote, [program, "-u", *server, "attach"]))
    return f"ssh -t {getpass.getuser()}@{socket.gethostname()} {remote}"


def check_tmux() -> None:
    if shutil.which("tmux") is None:
        raise PlayerError(
            "Sharing needs tmux, which is not installed. Install it, or run `partygames host`, "
            "which needs none."
        )
    if not is_new_enough(tmux("-V") or ""):
        raise PlayerError("Sharing needs tmux {}.{} or newer.".format(*OLDEST))
    if is_inside():
        raise PlayerError(
            "You are already in tmux. Run `partygames` or `partygames host` here, or detach and "
            "share from outside: a popup in a nested session is seen by everybody in the outer one."
        )


def open_session(console_options: list[str], is_hosting: bool = False) -> NoReturn:
    """Makes the session if it is not there, and becomes a client of it."""
    server = ["-u", "-L", server_name(), "-f", os.devnull]
    attach = ["attach-session", "-t", SESSION]
    if tmux(*server, "has-session", "-t", SESSION) is None:
        status = _HOSTING if is_hosting else _status_line()
        settings = [*_SETTINGS, ("-g", "status-left", status)]
        commands = [word for setting in settings for word in ("set-option", *setting, ";")]
        console = shlex.join(own_command(*console_options))
        # The pane closes with its command, so an error would vanish unread.
        console += " || { printf 'Press Enter to close. '; read -r _; }"
        new = ["new-session", "-d", "-s", SESSION, "-x", "80", "-y", "23", "sh", "-c", console]
        started = tmux(*server, "start-server", ";", *commands, *new) is not None
        if not started and tmux(*server, "has-session", "-t", SESSION) is None:
            raise PlayerError("tmux could not start a session.")
    elif is_hosting:
        attach += [";", "display-message", "-d", "8000", _ALREADY_RUNNING]
    if not is_hosting:
        print(f"Others type: {attach_line()}\n{_OTHER_ACCOUNTS}", flush=True)
    os.execvp("tmux", ["tmux", *server, *attach])


def _status_line() -> str:
    """Half a command is worse than none, so a line too long for 80 columns gives way."""
    lines = (f"Others type: {attach_line()}", attach_line())
    short = "Others log in to this machine and type: partygames share"
    text = next((line for line in lines if len(line) <= _COLUMNS), short)
    return text.replace("#", "##").replace("%", "%%")
