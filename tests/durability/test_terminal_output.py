import os
import select
import subprocess
import sys

import pytest

WRITER = """
import sys
from partygames.ui.terminal_output import TerminalOutput

output = TerminalOutput()
for number in range(60_000):
    output.write(f"{number} ")
    if number == 30_000:
        print("Far more than a terminal holds.", file=sys.stderr, flush=True)
output.write("end")
output.close()
"""


def read(descriptor):
    assert select.select([descriptor], [], [], 60)[0], "Nothing came."
    return os.read(descriptor, 65_536)


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="It needs a pseudo-terminal")
def test_a_terminal_that_hangs_holds_nothing_up_and_later_gets_everything_in_order():
    terminal, far_end = os.openpty()
    command = [sys.executable, "-c", WRITER]
    with subprocess.Popen(command, stdout=far_end, stderr=subprocess.PIPE) as writer:
        os.close(far_end)
        assert read(writer.stderr.fileno()).startswith(b"Far more")
        shown = b""
        while not shown.endswith(b"end"):
            shown += read(terminal)
    os.close(terminal)
    assert shown.decode().split() == [*map(str, range(60_000)), "end"]
