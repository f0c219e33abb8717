"""The `authorized_keys` line that lets a guest play, and nothing more."""

import base64
import binascii
import re
import shlex
from pathlib import Path

from partygames.core.errors import PlayerError
from partygames.core.text import has_control, one_line
from partygames.remote.tmux import own_command

_LARGEST_FILE = 16_384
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


def authorized_line(key_file: Path) -> str:
    key = _public_key(key_file)
    command = shlex.join(own_command("join", "--guest"))
    if has_control(command) or "\\" in command:
        raise PlayerError(
            "A path here has a backslash or a control character, which sshd misreads."
        )
    escaped = command.replace('"', '\\"')
    return f'restrict,pty,command="{escaped}" {key}'


def _public_key(path: Path) -> str:
    name = one_line(str(path), 200)
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise PlayerError(f"{name} cannot be read: {error.strerror}.") from None
    if b"PRIVATE KEY" in data:
        raise PlayerError(f"{name} is a private key. Keep it secret, and use the .pub file.")
    text = data.decode("utf-8-sig", errors="replace")
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    found = _KEY.fullmatch(lines[0]) if len(lines) == 1 and len(data) <= _LARGEST_FILE else None
    has_another = found and any(word in _FIELDS for word in (found[3] or "").split())
    if found is None or has_another or not _is_whole(found[1], found[2]):
        raise PlayerError(
            f"{name} must hold exactly one OpenSSH public key, such as `ssh-ed25519 AAAA...`, "
            "with no options before it."
        )
    comment = re.sub(r"[^A-Za-z0-9@._ -]", "", found[3] or "")[:80]
    return f"{found[1]} {found[2]} {comment}".strip()


def _is_whole(kind: str, encoded: str) -> bool:
    try:
        blob = base64.b64decode(encoded, validate=True)
    except binascii.Error:
        return False
    fields = []
    while len(blob) >= 4 and (size := int.from_bytes(blob[:4], "big")) <= len(blob) - 4:
        fields.append(blob[4 : 4 + size])
        blob = blob[4 + size :]
    return not blob and len(fields) == _FIELDS.get(kind) and fields[0] == kind.encode()
