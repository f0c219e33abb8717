import base64
import shlex
import subprocess
import sys

import pytest

from partygames.core.errors import PlayerError
from partygames.remote.invite import authorized_lines
from tests.support.remote import need
from tests.support.terminal import PARTYGAMES


def key(kind, *fields):
    blob = b"".join(len(field).to_bytes(4, "big") + field for field in (kind.encode(), *fields))
    return f"{kind} {base64.b64encode(blob).decode()}"


ED25519 = key("ssh-ed25519", bytes(32))


def invite(tmp_path, content):
    path = tmp_path / "guest.pub"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return "\n".join(authorized_lines([path]))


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
    assert words[-4:-1] == ["join", "--guest", "--key"]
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


def test_each_different_key_of_several_files_gets_its_own_line(tmp_path):
    second, third = (key("ssh-ed25519", bytes([number]) * 32) for number in (1, 2))
    (tmp_path / "team.keys").write_text(f"# The team\n{ED25519} ann\n\n{second}\r{ED25519}")
    (tmp_path / "cy.pub").write_text(f"{third} cy\r\n", "utf-16")
    lines = authorized_lines([tmp_path / "team.keys", tmp_path / "cy.pub"])
    assert [line.rpartition('" ')[2] for line in lines] == [ED25519, second, f"{third} cy"]
    assert len({command_of(line)[-1] for line in lines}) == 3


def run(*argv, **options):
    return subprocess.run(argv, text=True, timeout=60, check=True, **options)


def make_key(path, kind="ed25519"):
    run(need("ssh-keygen"), "-q", "-t", kind, "-N", "", "-C", path.name, "-f", path)
    return path.with_suffix(".pub")


def fingerprints(path):
    listed = run(need("ssh-keygen"), "-l", "-f", path, capture_output=True).stdout
    return [line.split()[1] for line in listed.splitlines()]


def test_a_line_ties_the_guest_to_the_fingerprint_that_openssh_gives(tmp_path):
    public = make_key(tmp_path / "ann")
    assert command_of(authorized_lines([public])[0])[-1:] == fingerprints(public)


def test_appending_to_a_file_with_no_final_newline_keeps_its_last_key(tmp_path):
    own, guest = make_key(tmp_path / "own"), make_key(tmp_path / "guest")
    authorized = tmp_path / "authorized_keys"
    bare_key = " ".join(own.read_text().split()[:2])
    authorized.write_text(bare_key)
    with authorized.open("a") as file:
        hint = run(*PARTYGAMES, "invite", guest, stdout=file, stderr=subprocess.PIPE).stderr
    assert authorized.read_text().splitlines()[0] == bare_key
    assert fingerprints(authorized) == fingerprints(own) + fingerprints(guest)
    assert "a guest types: ssh " in hint


def test_one_bad_key_among_several_prints_no_line_at_all(tmp_path):
    (tmp_path / "team.keys").write_text(f"{ED25519}\n{ED25519[:-8]}\n")
    argv = [*PARTYGAMES, "invite", tmp_path / "team.keys"]
    done = subprocess.run(argv, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert "Line 2 of" in done.stderr


@pytest.mark.parametrize("form", ["RFC4716", "PKCS8", "PEM"])
def test_the_remedy_for_another_format_works(tmp_path, form):
    public, other = make_key(tmp_path / "ann", "rsa"), tmp_path / "other"
    exported = run(need("ssh-keygen"), "-e", "-m", form, "-f", public, capture_output=True)
    other.write_text(exported.stdout)
    with pytest.raises(PlayerError, match="Convert it with") as refusal:
        authorized_lines([other])
    remedy = str(refusal.value).split("`")[1].partition(" >")[0].split()
    converted = run(*[other if word == "FILE" else word for word in remedy], capture_output=True)
    assert command_of(invite(tmp_path, converted.stdout))[-1:] == fingerprints(public)


BAD = {
    "empty": ("", "holds no OpenSSH public key"),
    "two keys on one line": (f"{ED25519} {ED25519}", "holds two keys"),
    "options": (f'command="sh" {ED25519}', "has options"),
    "authority": (f"cert-authority {ED25519}", "has options"),
    "cut short": (ED25519[:-8], "cut short"),
    "mislabelled": (ED25519.replace("ssh-ed25519", "ssh-rsa"), "damaged"),
    "certificate": (key("ssh-ed25519-cert-v01@openssh.com", bytes(32)), "is a certificate"),
    "obsolete": (key("ssh-dss", bytes(32)), "ssh-keygen -t ed25519"),
    "binary": (bytes(range(256)), "is not an OpenSSH public key"),
    "huge": (f"{ED25519} {'x' * 300_000}", "too big"),
    "private": ("-----BEGIN OPENSSH PRIVATE KEY-----\nAAAA\n", "is a private key"),
    "PuTTY's": ("PuTTY-User-Key-File-3: ssh-ed25519\n", "puttygen"),
    "PGP": ("-----BEGIN PGP PUBLIC KEY BLOCK-----\n", "gpg --export-ssh-key"),
}


@pytest.mark.parametrize("name", BAD)
def test_anything_but_public_keys_is_refused_with_its_cause(tmp_path, name):
    content, cause = BAD[name]
    with pytest.raises(PlayerError, match=cause):
        invite(tmp_path, content)


@pytest.mark.parametrize("name", ["missing.pub", "."])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(PlayerError, match="cannot be read"):
        authorized_lines([tmp_path / name])
