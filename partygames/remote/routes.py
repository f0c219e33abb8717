"""Which interface has the default route, read from the system's table. Nothing is sent."""

import re
import subprocess
import sys
from pathlib import Path


def default_route() -> str:
    """The interface's name or, on Windows, its address. Empty if there is none, or no telling."""
    try:
        if sys.platform == "linux":
            return from_linux(Path("/proc/net/route").read_text(errors="replace"))
        if sys.platform == "win32":
            return from_windows(_output("route", "print", "-4"))
        return from_macos(_output("/sbin/route", "-n", "get", "default"))
    except (OSError, subprocess.SubprocessError):
        return ""


def from_linux(table: str) -> str:
    # Interface, destination, gateway, flags, two counters, metric and mask.
    rows = re.findall(r"(?m)^(\S+)\t0{8}(?:\t\w+){4}\t(\d+)\t0{8}\t", table)
    return min(((int(metric), name) for name, metric in rows), default=(0, ""))[1]


def from_windows(table: str) -> str:
    # Destination, mask, gateway, interface and metric. The headings are in the user's language.
    rows = re.findall(r"0\.0\.0\.0 +0\.0\.0\.0 +[\d.]+ +([\d.]+) +(\d+)", table)
    return min(((int(metric), address) for address, metric in rows), default=(0, ""))[1]


def from_macos(answer: str) -> str:
    found = re.search(r"interface: (\S+)", answer)
    return found[1] if found else ""


def _output(*command: str) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=2)
    return done.stdout.decode("ascii", "replace")
