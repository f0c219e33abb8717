"""A real tmux server and a real sshd of the test's own, and the terminals that use them."""

import getpass
import os
import re
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.terminal import PARTYGAMES, Terminal

PATIENCE_SECONDS = 60
_ESCAPES = re.compile(rb"\x1b(?:\[[0-?]*[ -/]*[@-~]|[()][0B]|[=>78M])")


def need(program):
    folders = os.pathsep.join([os.environ["PATH"], "/usr/sbin", "/usr/local/sbin"])
    found = shutil.which(program, path=folders)
    if found is None:
        give_up(f"{program} is not installed")
    return found


def give_up(reason):
    if os.environ.get("PARTYGAMES_REQUIRE_REMOTE") == "1":
        pytest.fail(f"{reason}, and PARTYGAMES_REQUIRE_REMOTE=1")
    pytest.skip(reason)


def processes_using(home):
    """The ids of the running consoles and seats that were given this data folder."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_ours = f"PARTYGAMES_HOME={home}\0".encode() in (folder / "environ").read_bytes()
            words = (folder / "cmdline").read_bytes().split(b"\0")
            if is_ours and b"python" in words[0] and b"partygames" in words:
                found.append(int(folder.name))
    return found


class Terminals:
    """Terminals that are all read at once: tmux drops output for a client that lags."""

    def __init__(self):
        self.clients = []

    def open(self, argv, **options):
        self.clients.append(Client(self, argv, **{"rows": 24, **options}))
        return self.clients[-1]

    def until(self, condition, what):
        end = time.monotonic() + PATIENCE_SECONDS
        while not (result := condition()):
            assert time.monotonic() < end, f"Gave up waiting for {what}."
            time.sleep(0.03)
            self.catch_up()
        return result

    def catch_up(self):
        for client in self.clients:
            while client.read_alone():
                pass

    def close(self):
        for client in self.clients:
            client.close()


class Client(Terminal):
    def __init__(self, crowd, argv, **options):
        super().__init__(argv, **options)
        self._crowd = crowd
        self._rows_shown = set()

    def read(self, timeout=0.0):
        data = self.read_alone(timeout)
        self._crowd.catch_up()
        return data

    def read_alone(self, timeout=0.0):
        data, screen = super().read(timeout), self.screen
        rows = (screen.buffer[y] for y in screen.dirty)
        self._rows_shown |= {"".join(row[x].data for x in range(screen.columns)) for row in rows}
        screen.dirty.clear()
        return data

    def wait_for(self, pattern, timeout=PATIENCE_SECONDS):
        return super().wait_for(pattern, timeout)

    def was_sent(self, text):
        """Whether the bytes so far spelt this, or drew it cell by cell, in any case or spacing."""
        bare = _ESCAPES.sub(b"", bytes(self.raw)).decode(errors="replace")
        everything = "|".join([bare, *self._rows_shown])
        return "".join(text.lower().split()) in "".join(everything.lower().split())

    def insist(self, key, pattern):
        """For a key that counts only after a pause, which a busy machine may not notice."""
        for seconds in (0.6, 1, 2, 4):
            self.keep_still(seconds)
            if re.search(pattern, self.text):
                return
            self.press(key)
            with suppress(TimeoutError):
                self.wait_for(pattern, 10)
                return
        self.wait_for(pattern)

    def take_seat(self, name):
        """In a tmux popup. Returns the role that came with it, if a game is running."""
        self.press("f2")
        self.wait_for("your name")
        self.send(name + "\r")
        return self.wait_for(rf"{name} (?:joined as (.*?)\.|is here)")[1]

    def lift_curtain(self, shows):
        self.press("ctrl+s")
        self.wait_for("SECRET")
        self.insist("enter", shows)

    def look(self, shows):
        """At the secret, on a screen of one's own, which has no curtain."""
        self.insist("enter", shows)

    def choose(self, label):
        """Goes down a list until this row is the one that stands out, and presses Enter."""
        # Both hints lie below the rows, and so are painted after them.
        self.wait_for("(?s)(Choose a row|choose a game).*Do it|Arrows and Enter choose")
        for _ in range(30):
            self.settle()
            grounds = self._grounds()
            if spot := self.spot_of(label):
                y = spot[1]
                if grounds[y] not in (grounds[y - 1], grounds[y + 1]):
                    return self.press("enter")
            self.press("down")
            self._crowd.until(lambda old=grounds: self._grounds() != old, "the next row")
        raise LookupError(f"{label!r} could not be chosen:\n{self.text}")

    def _grounds(self):
        """Right of any row's text, and within a menu."""
        return [self.screen.buffer[y][68].bg for y in range(self.screen.lines)]


class Tmux:
    def __init__(self, crowd, path):
        self.crowd = crowd
        self.argv = [need("tmux"), "-S", str(path), "-f", os.devnull]

    def __call__(self, *words):
        """LINES is stale, as it is in a server that some other window started."""
        env = {**os.environ, "LC_ALL": "C.UTF-8", "SHELL": "/bin/sh", "LINES": "50"}
        done = subprocess.run([*self.argv, *words], env=env, capture_output=True, timeout=30)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode()

    def session(self, name="main"):
        self("new-session", "-d", "-s", name, "-x", "80", "-y", "23", "sh")
        self("set-option", "-s", "escape-time", "25")
        self("set-option", "-g", "assume-paste-time", "0")  # A test types as fast as a paste.

    def console(self, *arguments, session="main"):
        """Types the command into that session's shell, and waits for the first page."""
        self.wait_for_pane("[>#$] *\n", session)
        self("send-keys", "-t", session, shlex.join([*PARTYGAMES, *map(str, arguments)]), "Enter")
        self.wait_for_pane("Help", session)

    def attach(self, session="main", through=(), **options):
        argv = [*self.argv, "attach", "-t", session]
        remote = shlex.join([argv[0], "-u", *argv[1:]])
        client = self.crowd.open([*through, remote] if through else argv, **options)
        client.wait_for(rf"\[{session}\]")
        return client

    def settings(self):
        """All that a console might change."""
        asked = (["list-keys"], ["list-keys", "-N"], ["show", "-g"], ["show", "-p", "-t", "main"])
        return [self(*words) for words in asked]

    def pane(self, session="main"):
        return self("capture-pane", "-p", "-S", "-", "-t", session)

    def wait_for_pane(self, pattern, session="main"):
        self.crowd.until(lambda: re.search(pattern, self.pane(session)), f"{pattern!r} in the pane")

    def close(self):
        subprocess.run([*self.argv, "kill-server"], capture_output=True, timeout=30)


class Sshd:
    """Listens on loopback, and knows only keys that it made."""

    def __init__(self, crowd, folder):
        program = need("sshd")
        self._folder, self._ssh, self._keygen = folder, need("ssh"), need("ssh-keygen")
        self.authorized_keys = folder / "authorized_keys"
        self.authorized_keys.touch()
        if os.getuid() == 0:  # The system's service would have made it.
            Path("/run/sshd").mkdir(mode=0o755, exist_ok=True)
        host_key = self.make_key("host")
        (folder / "known_hosts").write_text(f"table {host_key.read_text()}")
        settings = {
            "HostKey": host_key.with_suffix(""),
            "AuthorizedKeysFile": self.authorized_keys,
            "PidFile": "none",
            "StrictModes": "no",
            "UsePAM": "no",
            "PasswordAuthentication": "no",
            "KbdInteractiveAuthentication": "no",
            "PermitUserRC": "no",
            "PrintMotd": "no",
            "AcceptEnv": "LANG",
            "Subsystem": "sftp internal-sftp",
        }
        log = folder / "sshd.log"
        for _ in range(5):  # Somebody else may take the port between finding it and using it.
            self.port = _free_port()
            chosen = {**settings, "ListenAddress": f"127.0.0.1:{self.port}"}
            log.write_text("")
            argv = [program, "-D", "-f", os.devnull, "-E", log, *_options(chosen)]
            self._process = process = subprocess.Popen(argv, stdin=subprocess.DEVNULL)
            crowd.until(lambda p=process: p.poll() or "listening" in log.read_text(), "sshd")
            if process.poll() is None:
                return
        give_up(f"sshd cannot start here: {log.read_text()}")

    def make_key(self, name):
        """Returns the public half."""
        argv = [self._keygen, "-q", "-t", "ed25519", "-N", "", "-C", name]
        subprocess.run([*argv, "-f", self._folder / name], check=True, timeout=30)
        return self._folder / f"{name}.pub"

    def authorize(self, line):
        with self.authorized_keys.open("a") as file:
            file.write(line.strip() + "\n")

    def ssh(self, key, *flags):
        settings = {
            "IdentityFile": key.with_suffix(""),
            "IdentitiesOnly": "yes",
            "IdentityAgent": "none",
            "BatchMode": "yes",
            "HostKeyAlias": "table",
            "UserKnownHostsFile": self._folder / "known_hosts",
            "SendEnv": "LANG",
            "Port": self.port,
        }
        login = f"{getpass.getuser()}@127.0.0.1"
        return [self._ssh, "-F", os.devnull, *_options(settings), *flags, login]

    def close(self):
        self._process.terminate()
        self._process.wait(30)


def _options(settings):
    return [f"-o{name}={value}" for name, value in settings.items()]


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
