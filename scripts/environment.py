"""The checkout's own virtual environment, made on first use and again when its Python changes."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
_SETTINGS = FOLDER / "pyvenv.cfg"


def install(extra: str = "") -> None:
    """Installs the project and one of its extras at the locked versions, unless that is done."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"partygames needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    try:
        _install(extra)
    except KeyboardInterrupt:
        sys.exit(130)


def _install(extra: str) -> None:
    version = _working_version() or _make_anew()
    project = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes()
    wanted = sha256(version.encode() + project).hexdigest()
    stamp = FOLDER / f"installed-{extra or 'base'}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    _say(f"Installing into {FOLDER.name} (only the first time)...")
    if _ask("import pip") is None:
        _add_pip()
    target = f"{ROOT}[{extra}]" if extra else ROOT
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not _run(*pip, "--editable", target, env=_locked()):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_text(wanted)


def become(*arguments: str) -> None:
    """Runs the environment's Python in this process's place, so that signals reach it."""
    if sys.flags.utf8_mode and os.environ.get("LC_CTYPE") == "C.UTF-8":
        _put_back_locale()  # Python set it, and it would hide a terminal without UTF-8.
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # It has no exec. ctrl+c reaches both processes, and is the child's.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _locked() -> "dict[str, str]":
    """Unlike pip's options, these reach the build too: the first in old pips, the second in new."""
    env = dict(os.environ)
    for name in ("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"):
        env[name] = f"{env.get(name, '')} {LOCK.as_uri()}".strip()  # A path could hold a space.
    return env


def _put_back_locale() -> None:
    """A Mac sends `LC_CTYPE=UTF-8`, which Python on Linux does not know, and overwrites."""
    del os.environ["LC_CTYPE"]
    with suppress(OSError):
        for line in Path("/proc/self/environ").read_bytes().split(b"\0"):
            if line.startswith(b"LC_CTYPE="):
                os.environ["LC_CTYPE"] = os.fsdecode(line.partition(b"=")[2])


def _working_version() -> str:
    """Such as "3.11", if the environment's Python still starts and is the one it was made for."""
    if not _SETTINGS.exists():
        return ""
    settings = _SETTINGS.read_text(encoding="utf-8", errors="replace")
    made_for = re.search(r"^version(?:_info)? *= *(\d+\.\d+)", settings, re.MULTILINE)
    running = _ask("import sys; print(*sys.version_info[:2], sep='.')", "-S")
    return made_for[1] if made_for and made_for[1] == running else ""


def _make_anew() -> str:
    """Gives its version."""
    options = ["--without-pip"]
    if _SETTINGS.exists():  # A folder that was never an environment is not ours to empty.
        _say(f"The Python behind {FOLDER.name} has changed or moved, so it is being rebuilt.")
        options.append("--clear")
    if not (_run(sys.executable, "-m", "venv", *options, FOLDER) and _working_version()):
        sys.exit(f"Python could not make a virtual environment in {FOLDER}.")
    return _working_version()


def _add_pip() -> None:
    command = [PYTHON, "-m", "ensurepip", "--default-pip"]
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL):
        sys.exit("Python could not set up pip. On Debian or Ubuntu, install python3-venv.")


def _ask(code: str, *options: str) -> "str | None":  # Quoted, for a Python that is too old.
    """What the environment's Python prints, or None if it fails."""
    command = [PYTHON, "-I", *options, "-c", code]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return None
    return done.stdout.decode(errors="replace").strip() if done.returncode == 0 else None


def _run(*command: object, env: "dict[str, str] | None" = None) -> bool:
    """Standard input and output stay untouched, because `pipe` may be about to use them."""
    words = list(map(str, command))
    return subprocess.call(words, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=env) == 0


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
