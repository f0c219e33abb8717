"""Checks that no player needs a compiler, by resolving the project for each system and Python."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = (
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)


def resolve(system: str, python: str, *options: str) -> set[str]:
    """Pins, such as `numpy==2.4.6`. Exits with uv's reason if there are none that suit."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--no-header"]
    command += ["--no-annotate", f"--python-platform={system}", f"--python-version={python}"]
    done = subprocess.run([*command, *options], cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"Python {python} on {system} cannot install from wheels:\n{done.stderr}")
    return set(done.stdout.split())


def check(target: tuple[str, str]) -> None:
    system, python = target
    resolve(system, python, "--only-binary=:all:", "--constraint=requirements.lock")
    # With no lock, pip takes the newest release even if it must build it.
    if unbuilt := resolve(system, python) - resolve(system, python, "--only-binary=:all:"):
        sys.exit(f"With Python {python} on {system}, pip would compile {', '.join(unbuilt)}.")


def main() -> None:
    with ThreadPoolExecutor(5) as pool:  # The time goes in waiting for the registry.
        list(pool.map(check, product(SYSTEMS, PYTHONS)))
    print("Every system and Python can install from wheels, with the lock and without.")


if __name__ == "__main__":
    main()
