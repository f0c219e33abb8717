"""Where consoles listen. An SSH login has little environment, so the place depends on none."""

import os
import socket
import stat
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec import Struct, json

from partygames.core.errors import PlayerError
from partygames.store.folders import home

SUPPORTED = hasattr(socket, "AF_UNIX") and hasattr(os, "getuid")
PROTOCOL = 2
ASK_SUMMARY = b"?\n"
_PROBE_SECONDS = 1.0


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
    if not SUPPORTED:
        raise PlayerError("Seats need Unix sockets, which this system does not have.")
    digest = sha256(os.fsencode(home())).hexdigest()[:12]
    folder = Path(f"/tmp/partygames-{os.getuid()}-{digest}")
    if create:
        folder.mkdir(mode=0o700, exist_ok=True)
    with suppress(FileNotFoundError):
        found = folder.lstat()
        if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.getuid() or found.st_mode & 0o077:
            raise PlayerError(f"{folder} is not private to you, so it cannot hold seats.")
    return folder


def running_consoles() -> list[Console]:
    """Also clears away what killed consoles left behind."""
    return [console for path in sorted(socket_folder().glob("*.sock")) if (console := _ask(path))]


def clear_away_dead() -> None:
    for path in socket_folder().glob("*.sock"):
        is_listening(path)


def is_listening(path: Path) -> bool:
    return _ask(path, wait=False) is not None


def remove_files_of(path: Path) -> None:
    for leftover in (path, path.with_suffix(".sh")):
        leftover.unlink(missing_ok=True)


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
