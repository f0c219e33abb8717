"""The checkout's own virtual environment, made on first use."""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str = "") -> None:
    """Installs the project, with one of its extras, unless that is already done."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"partygames needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    wanted = sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = FOLDER / f"installed-{extra or 'base'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {FOLDER.name} (only the first time)...", file=sys.stderr, flush=True)
    target = f"{ROOT}[{extra}]" if extra else str(ROOT)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([sys.executable, "-m", "venv", str(FOLDER)], stdout=sys.stderr):
        sys.exit("Python could not make a virtual environment. On Debian, install python3-venv.")
    if subprocess.call([*pip, "--editable", target], stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_text(wanted)


def become(*arguments: str) -> None:
    """Runs the environment's Python in this process's place, so that signals reach it."""
    if sys.flags.utf8_mode and os.environ.get("LC_CTYPE") == "C.UTF-8":
        del os.environ["LC_CTYPE"]  # Python set it, and it would hide a terminal without UTF-8.
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
