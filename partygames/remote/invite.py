"""The `authorized_keys` lines that let guests play, and nothing more."""

import base64
import binascii
import codecs
import getpass
import re
import shlex
import socket
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from partygames.core.errors import PlayerError
from partygames.core.text import has_control, one_line
from partygames.remote.tmux import own_command

_LARGEST_FILE = 256_000
_KEY = re.compile(r"((?:sk-)?(?:ssh|ecdsa)-[\w.@-]+)[ \t]+([A-Za-z0-9+/=]+)(?:[ \t]+(.*))?")
# How many fields each kind of key has, its kind's name included.
_FIELDS = {
    "ssh-ed25519": 2,
    "ssh-rsa": 3,
    "ecdsa-sha2-nistp256": 3,
    "ecdsa-sha2-nistp384": 3,
    "ecdsa-sha2-nistp521": 3,
    "sk-ssh-ed25519@openssh.com": 3,
    "sk-ecdsa-sha2-nistp256@openssh.com": 4,
}
_CONVERT = "Convert it with `ssh-keygen -i {}-f FILE > guest.pub`."
# What marks a file as something else, and what to do about it. The first that fits is said.
_OTHER_FORMATS = {
    "PuTTY-User-Key-File": (
        "is a private key, of PuTTY's. Keep it secret. Its owner gets the public half with "
        "`puttygen FILE -L`, or from the top box of PuTTYgen."
    ),
    "PRIVATE KEY": (
        "is a private key. Keep it secret, and use the .pub file, which "
        "`ssh-keygen -y -f FILE` prints."
    ),
    "BEGIN SSH2 PUBLIC KEY": f"is in the SSH2 format that PuTTY saves. {_CONVERT.format('')}",
    "BEGIN PUBLIC KEY": f"is in the PKCS8 format. {_CONVERT.format('-m PKCS8 ')}",
    "BEGIN RSA PUBLIC KEY": f"is in the PEM format. {_CONVERT.format('-m PEM ')}",
    "BEGIN PGP PUBLIC KEY": "is a PGP key. Its owner can run `gpg --export-ssh-key NAME`.",
}


class PublicKey(NamedTuple):
    kind: str
    blob: bytes
    comment: str

    @property
    def fingerprint(self) -> str:
        """As `ssh-keygen -l` and the SSH door write it, so one key is one person at both."""
        return "SHA256:" + base64.b64encode(sha256(self.blob).digest()).decode().rstrip("=")


def authorized_lines(key_files: Iterable[Path]) -> list[str]:
    """One for each different key. If any key is bad, there are none."""
    keys = {key.blob: key for path in key_files for key in _public_keys(path)}
    return [_line(key) for key in keys.values()]


def hint() -> str:
    return (
        f"With this in ~/.ssh/authorized_keys, a guest types: "
        f"ssh {getpass.getuser()}@{socket.gethostname()}\n"
        "They wait there until you run `partygames`. `partygames host` needs no keys at all."
    )


def _line(key: PublicKey) -> str:
    command = shlex.join(own_command("join", "--guest", "--key", key.fingerprint))
    if has_control(command) or "\\" in command:
        raise PlayerError(
            "A path here has a backslash or a control character, which sshd misreads."
        )
    escaped, encoded = command.replace('"', '\\"'), base64.b64encode(key.blob).decode()
    return f'restrict,pty,command="{escaped}" {key.kind} {encoded} {key.comment}'.strip()


def _public_keys(path: Path) -> list[PublicKey]:
    name = one_line(str(path), 200)
    text = _read(path, name)
    for mark, remedy in _OTHER_FORMATS.items():
        if mark in text:
            raise PlayerError(f"{name} {remedy}")
    keys = [
        _public_key(line.strip(), f"Line {number} of {name}")
        for number, line in enumerate(text.splitlines(), 1)
        if line.strip() and not line.lstrip().startswith("#")
    ]
    if not keys:
        raise PlayerError(f"{name} holds no OpenSSH public key, such as `ssh-ed25519 AAAA...`.")
    return keys


def _read(path: Path, name: str) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise PlayerError(f"{name} cannot be read: {error.strerror}.") from None
    if len(data) > _LARGEST_FILE:
        raise PlayerError(f"{name} is too big to be a file of OpenSSH public keys.")
    is_from_powershell = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_from_powershell else "utf-8-sig", errors="replace")


def _public_key(line: str, where: str) -> PublicKey:
    found = _KEY.fullmatch(line)
    if found is None and any(word in _FIELDS for word in line.split()[1:]):
        raise PlayerError(f"{where} has options or a host's name before its key. Remove them.")
    if found is None:
        raise PlayerError(f"{where} is not an OpenSSH public key, such as `ssh-ed25519 AAAA...`.")
    kind, encoded, comment = found[1], found[2], found[3] or ""
    if "-cert-" in kind:
        raise PlayerError(f"{where} is a certificate. Use the .pub file without -cert in its name.")
    if kind not in _FIELDS:
        raise PlayerError(
            f"{where} is a kind of key that sshd no longer takes, or never did. "
            "Its owner can make another with `ssh-keygen -t ed25519`."
        )
    if any(word in _FIELDS for word in comment.split()):
        raise PlayerError(f"{where} holds two keys. Put each on a line of its own.")
    if not (blob := _whole_blob(kind, encoded)):
        raise PlayerError(f"{where} is cut short or damaged. A key is one long line; ask again.")
    return PublicKey(kind, blob, re.sub(r"[^A-Za-z0-9@._ -]", "", comment)[:80])


def _whole_blob(kind: str, encoded: str) -> bytes | None:
    try:
        blob = rest = base64.b64decode(encoded, validate=True)
    except binascii.Error:
        return None
    fields = []
    while len(rest) >= 4 and (size := int.from_bytes(rest[:4], "big")) <= len(rest) - 4:
        fields.append(rest[4 : 4 + size])
        rest = rest[4 + size :]
    is_whole = not rest and len(fields) == _FIELDS[kind] and fields[0] == kind.encode()
    return blob if is_whole else None
