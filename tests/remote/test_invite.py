import base64
import shlex
import sys

import pytest

from partygames.core.errors import PlayerError
from partygames.remote.invite import authorized_line


def key(kind, *fields):
    blob = b"".join(len(field).to_bytes(4, "big") + field for field in (kind.encode(), *fields))
    return f"{kind} {base64.b64encode(blob).decode()}"


ED25519 = key("ssh-ed25519", bytes(32))


def invite(tmp_path, content):
    path = tmp_path / "guest.pub"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return authorized_line(path)


def command_of(line):
    return shlex.split(line.partition('command="')[2].rpartition('" ')[0].replace('\\"', '"'))


@pytest.mark.parametrize(
    "good",
    [
        ED25519,
        key("ssh-rsa", b"\1\0\1", bytes(257)),
        key("ecdsa-sha2-nistp256", b"nistp256", bytes(65)),
        key("sk-ssh-ed25519@openssh.com", bytes(32), b"ssh:"),
    ],
    ids=lambda good: good.split()[0],
)
def test_one_public_key_gets_a_line_that_forces_a_guests_seat(tmp_path, home, good):
    line = invite(tmp_path, f"\ufeff{good} guest@laptop\r\n\r\n")
    assert line.startswith('restrict,pty,command="')
    assert line.endswith(f'" {good} guest@laptop')
    words = command_of(line)
    assert words[1:3] == [f"PARTYGAMES_HOME={home}", sys.executable]
    assert words[-2:] == ["join", "--guest"]
    assert [path.name for path in tmp_path.iterdir()] == ["guest.pub"]


def test_a_comment_cannot_carry_anything(tmp_path):
    assert invite(tmp_path, f'{ED25519} a"\x1b[2J,$(b)').endswith(f"{ED25519} a2Jb")


def test_an_odd_home_survives_both_sshd_and_the_shell(tmp_path, monkeypatch):
    home = tmp_path / 'it\'s "$my" home'
    monkeypatch.setenv("PARTYGAMES_HOME", str(home))
    assert command_of(invite(tmp_path, ED25519))[1] == f"PARTYGAMES_HOME={home}"


def test_a_home_that_would_break_the_line_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTYGAMES_HOME", str(tmp_path / "two\nlines"))
    with pytest.raises(PlayerError, match="control character"):
        invite(tmp_path, ED25519)


BAD = {
    "empty": "",
    "two keys": f"{ED25519}\n{ED25519}\n",
    "two keys on old Mac lines": f"{ED25519}\r{ED25519}",
    "two keys on one line": f"{ED25519} {ED25519}",
    "options": f'command="sh" {ED25519}',
    "authority": f"cert-authority {ED25519}",
    "cut short": ED25519[:-8],
    "mislabelled": ED25519.replace("ssh-ed25519", "ssh-rsa"),
    "certificate": key("ssh-ed25519-cert-v01@openssh.com", bytes(32)),
    "binary": bytes(range(256)),
    "huge": f"{ED25519} {'x' * 20_000}",
}


@pytest.mark.parametrize("name", BAD)
def test_anything_but_one_public_key_is_refused(tmp_path, name):
    with pytest.raises(PlayerError, match="exactly one OpenSSH public key"):
        invite(tmp_path, BAD[name])


def test_a_private_key_is_named_as_that(tmp_path):
    with pytest.raises(PlayerError, match="is a private key"):
        invite(tmp_path, "-----BEGIN OPENSSH PRIVATE KEY-----\nAAAA\n")


@pytest.mark.parametrize("name", ["missing.pub", "."])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(PlayerError, match="cannot be read"):
        authorized_line(tmp_path / name)
