"""Where consoles listen. An SSH login has little environment, so finding them needs none.

Each data folder has its own folder of sockets, `/tmp/partygames-UID-DATA`. An account's usual data
folder moves with `XDG_DATA_HOME`, which one login may have and the next lack. So its folder of
sockets is `/tmp/partygames-UID-DATA-ACCOUNT`, and is found by either part of that name.
"""

import os
import socket
import stat
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec import Struct, json

from partygames.core.errors import PlayerError
from partygames.store.folders import home, usual_home

SUPPORTED = hasattr(socket, "AF_UNIX") and hasattr(os, "getuid")
PROTOCOL = 3
ASK_SUMMARY = b"?\n"
_PROBE_SECONDS = 1.0


class NoUnixSockets(PlayerError):
    pass


class Console(Struct, frozen=True):
    path: Path
    summary: str
    game_id: str = ""


class Caller(Struct, frozen=True):
    """What a seat's command line says of it. For a guest, the host wrote that line."""

    guest: bool = False
    key: str = ""  # The fingerprint of the key that sshd let in.


def first_line(caller: Caller) -> bytes:
    return b"%d %s\n" % (PROTOCOL, json.encode(caller))


def socket_folder(create: bool = False) -> Path:
    """The one in which a console started here listens."""
    if not SUPPORTED:
        raise NoUnixSockets("Seats need Unix sockets, which this system does not have.")
    folder = _folder(_digest(home()), _account()) if _is_usual_home() else _folder(_digest(home()))
    if create:
        folder.mkdir(mode=0o700, exist_ok=True)
    with suppress(FileNotFoundError):
        if not _is_private(folder):
            raise PlayerError(f"{folder} is not private to you, so it cannot hold seats.")
    return folder


def socket_paths() -> list[Path]:
    """Of every console that a seat started here may join, alive or not."""
    folders = {socket_folder()}
    patterns = [_folder(_digest(home()) + "*")]
    if _is_usual_home():
        patterns.append(_folder("*", _account()))
    for pattern in patterns:
        for folder in pattern.parent.glob(pattern.name):
            with suppress(FileNotFoundError):
                if _is_private(folder):  # Anybody can make a folder with such a name.
                    folders.add(folder)
    return sorted(path for folder in folders for path in folder.glob("*.sock"))


def running_consoles() -> list[Console]:
    """Also clears away what killed consoles left behind."""
    return [console for path in socket_paths() if (console := _ask(path))]


def clear_away_dead() -> None:
    for path in socket_paths():
        is_listening(path)


def is_listening(path: Path) -> bool:
    return _ask(path, wait=False) is not None


def remove_files_of(path: Path) -> None:
    for leftover in (path, path.with_suffix(".sh")):
        leftover.unlink(missing_ok=True)


def _is_usual_home() -> bool:
    """`PARTYGAMES_HOME` may name it too, as it does in a popup and under `share`."""
    return home() == usual_home()


def _account() -> str:
    """The same for every login. It also names the tmux server that friends attach to."""
    return _digest((Path.home() / ".local/share/partygames").resolve())


def _digest(path: Path) -> str:
    return sha256(os.fsencode(path)).hexdigest()[:12]


def _folder(*parts: str) -> Path:
    return Path("/tmp", "-".join(["partygames", str(os.getuid()), *parts]))


def _is_private(folder: Path) -> bool:
    found = folder.lstat()
    return stat.S_ISDIR(found.st_mode) and found.st_uid == os.getuid() and not found.st_mode & 0o077


def _ask(path: Path, wait: bool = True) -> Console | None:
    with socket.socket(socket.AF_UNIX) as probe:
        probe.settimeout(_PROBE_SECONDS)
        try:
            probe.connect(str(path))
            probe.sendall(ASK_SUMMARY)
            answer = probe.recv(4096).decode(errors="replace") if wait else ""
            game_id, _, summary = answer.partition(" ")
            return Console(path, summary.strip(), game_id)
        except ConnectionRefusedError:
            remove_files_of(path)
        except TimeoutError:
            return Console(path, "not answering")
        except OSError:
            pass
    return None
