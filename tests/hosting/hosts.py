"""A hosted table in the test's own loop, and real OpenSSH clients to knock at it."""

import asyncio
import os
import re
import subprocess
import time

from partygames.remote.gate import Gate
from partygames.remote.host_options import HostOptions
from partygames.remote.hosting import Hosting
from tests.support.remote import PATIENCE_SECONDS, need
from tests.support.seats import Party

# Answers each question with the next line of a file, and notes that it was asked.
_ASKPASS = """#!/bin/sh
echo "$1" >> "$0.asked"
sed -n "$(wc -l < "$0.asked" | tr -d ' ')p" "$0.answers"
"""


async def until(condition, what):
    end = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < end, f"Gave up waiting for {what() if callable(what) else what}."
        await asyncio.sleep(0.01)
    return result


def is_running(pid):
    try:
        os.kill(pid, 0)  # Signal 0 only asks.
    except ProcessLookupError:
        return False
    return True


class Host(Party):
    def __init__(self, headless=False, hours_later=0, **options):
        super().__init__(headless=headless)
        self.gate = Gate(self.table, work_clock=lambda: 0.0)
        self.wall_time = time.time() + 3600 * hours_later
        chosen = HostOptions(**{"ssh_port": 0, "web_port": 0, **options})
        self.hosting = Hosting(self.gate, chosen, lambda: self.wall_time)
        self.is_running = True

    @property
    def invitation(self):
        return self.hosting.invitation

    @property
    def online(self):
        return [person.name for person in self.table.roster if person.online]

    async def open(self):
        """As `partygames host` does."""
        self.warning = self.hosting.host()
        await self.hosting.start()
        return self

    def quit(self):
        if self.is_running:
            self.is_running = False
            self.hosting.stop()
            self.__exit__()


def make_key(folder, name):
    path = folder / name
    argv = [need("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", path]
    subprocess.run(argv, check=True, timeout=30)
    return path


def ssh_line(folder, port, user, keys=(), flags=()):
    """It reads none of the user's files, and refuses a host whose key has changed."""
    settings = {
        "IdentityAgent": "none",
        "IdentitiesOnly": "yes",
        "UserKnownHostsFile": folder / "known_hosts",
        "GlobalKnownHostsFile": os.devnull,
        "StrictHostKeyChecking": "accept-new",
    }
    options = [f"-o{name}={value}" for name, value in settings.items()]
    options += [f"-oIdentityFile={key}" for key in keys or ["none"]]
    return [need("ssh"), "-F", os.devnull, *flags, *options, "-p", str(port), f"{user}@127.0.0.1"]


class Ssh:
    """One client, with all that it printed."""

    def __init__(self, argv, askpass, answers, env):
        askpass.write_text(_ASKPASS)
        askpass.chmod(0o700)
        askpass.with_suffix(".answers").write_text("".join(f"{each}\n" for each in answers))
        self._asked, self._output = askpass.with_suffix(".asked"), askpass.with_suffix(".output")
        self._asked.touch()
        prompting = {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force"}
        with self._output.open("wb") as output:
            self.process = subprocess.Popen(
                argv,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                env={**os.environ, "TERM": "xterm-256color", **prompting, **env},
                start_new_session=True,
            )

    @property
    def text(self):
        return self._output.read_text(errors="replace")

    @property
    def questions(self):
        return self._asked.read_text().splitlines()

    @property
    def seat_process(self):
        return int(re.search(r"Process (\d+)", self.text)[1])

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()

    async def shows(self, pattern):
        return await until(lambda: re.search(pattern, self.text), lambda: (pattern, self.text))

    async def sits_as(self, name):
        await self.shows("You are a stranger")
        self.type(name)
        await self.shows(f"You are {name}")
        return self

    async def ends(self):
        await until(lambda: self.process.poll() is not None, lambda: ("its end", self.text))
        return self.process.returncode

    def close(self):
        self.process.kill()
        self.process.wait(30)
        self.process.stdin.close()
