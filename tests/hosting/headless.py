"""`partygames host --headless --json`, as a process."""

import json
import select
import subprocess

from tests.support.remote import PATIENCE_SECONDS
from tests.support.terminal import PARTYGAMES

ANY_PORTS = ("--ssh-port", "0", "--web-port", "0")


class Headless:
    def __init__(self, *options, program=PARTYGAMES):
        argv = [*program, "host", "--headless", "--json", *ANY_PORTS, *map(str, options)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
        self.process = subprocess.Popen(argv, stdin=subprocess.DEVNULL, **pipes)

    def __enter__(self):
        try:
            self.invitation = self.next_invitation()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.output, self.errors = self.process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            self.process.kill()

    def next_invitation(self):
        assert select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0]
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        return json.loads(line)
