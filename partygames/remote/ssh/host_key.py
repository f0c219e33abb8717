"""The key by which guests know this host. OpenSSH refuses a host whose key has changed."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import asyncssh

from partygames.core.translation import marked
from partygames.store.folders import make_private

FILE_NAME = "ssh_host_key"
_REPLACED = marked(
    "The host key was damaged, so earlier guests will meet a new one. "
    "Their `ssh` then prints the `ssh-keygen -R` line that puts it right."
)
_NOT_KEPT = marked(
    "The host key cannot be kept, so guests will meet a new one next time. "
    "Their `ssh` then prints the `ssh-keygen -R` line that puts it right."
)


class HostKey(NamedTuple):
    private: asyncssh.SSHKey
    notes: tuple[str, ...] = ()

    @property
    def fingerprint(self) -> str:
        return self.private.get_fingerprint()


def host_key(folder: Path) -> HostKey:
    path = folder / FILE_NAME
    try:
        try:
            return HostKey(_read_or_make(path))
        except ValueError:
            names = (path.with_name(f"{FILE_NAME}.damaged-{number}") for number in count(1))
            path.rename(next(name for name in names if not name.exists()))
            return HostKey(_read_or_make(path), (_REPLACED,))
    except OSError:
        return HostKey(_new_key(), (_NOT_KEPT,))


def _read_or_make(path: Path) -> asyncssh.SSHKey:
    if not path.exists():
        draft = path.with_name(f"{FILE_NAME}.{os.getpid()}")
        try:
            make_private(draft)
            draft.write_bytes(_new_key().export_private_key())
            _put_in_place(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    with suppress(OSError):
        make_private(path)
    return asyncssh.import_private_key(path.read_bytes())


def _put_in_place(draft: Path, path: Path) -> None:
    """A link cannot replace the key of a table that started at the same moment."""
    try:
        os.link(draft, path)
    except FileExistsError:
        pass
    except OSError:  # Some file systems have no links.
        draft.replace(path)


def _new_key() -> asyncssh.SSHKey:
    return asyncssh.generate_private_key("ssh-ed25519")
