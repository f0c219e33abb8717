"""The suite on a Python that lacks what Windows lacks. This is a simulation, and not Windows."""

import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.support.needs_unix import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="the simulation starts from Linux"),
]

SAMPLES = {
    "conftest.py": "pytest_plugins = ['tests.conftest']",
    "test_imports_termios.py": "import termios\ndef test_nothing(): pass",
    "test_names_a_signal.py": "import signal\nHANG_UP = signal.SIGHUP\ndef test_nothing(): pass",
    "test_mixed.py": """
import asyncio, os
import pytest
from partygames.remote import sockets
from partygames.store import folders
from tests.support.faults import full_disk
from tests.support.terminal import PARTYGAMES, Terminal

@pytest.fixture
def user():
    return os.getuid()

def test_portable(): assert PARTYGAMES
async def test_portable_and_async(): await asyncio.sleep(0)
def test_terminal(): Terminal(PARTYGAMES)
def test_fixture(user): pass
def test_sockets(): sockets.socket_folder()
def test_disk(): full_disk(None).__enter__()
def test_misspelt(): os.getuidd()
def test_missing_library(): import no_such_library
def test_the_store_needs_unix(): exec(compile("import fcntl", folders.__file__, "exec"))
""",
}


def run_without_unix(tmp_path, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.install.without_unix"]
    command += ["-p", "no:cacheprovider", "--disable-warnings"]
    command += [f"--basetemp={tmp_path / 'temporary'}", *arguments]
    # Whatever CI requires of Linux, Windows is allowed to lack.
    env = {name: value for name, value in os.environ.items() if "_REQUIRE_" not in name}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=300)


def test_every_module_is_collected_or_skipped_with_a_reason(tmp_path):
    done = run_without_unix(tmp_path, "--collect-only")
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr
    tests = [line for line in done.stdout.splitlines() if "::" in line]
    collected = {test.partition("::")[0] for test in tests}
    for folder in ("computer", "core", "games", "pipe", "sketch", "store", "table", "words"):
        modules = (ROOT / "tests" / folder).rglob("test_*.py")
        assert {path.relative_to(ROOT).as_posix() for path in modules} <= collected
    # pytest puts a test's name in the environment, where Windows allows no more than this.
    assert [test[:100] for test in tests if len(test) > 32_000] == []


def test_portable_tests_run_and_only_a_real_need_of_unix_skips(tmp_path):
    for name, text in SAMPLES.items():
        (tmp_path / name).write_text(text)
    report = tmp_path / "report.xml"
    settings = ["-c", "pyproject.toml", f"--rootdir={tmp_path}"]
    done = run_without_unix(tmp_path, *settings, f"--junitxml={report}", tmp_path)
    assert report.exists(), done.stdout + done.stderr
    cases = ElementTree.parse(report).iter("testcase")
    outcomes = {case.get("name"): case[0] if len(case) else None for case in cases}
    for name, part in {
        "test_imports_termios": "termios",
        "test_names_a_signal": "signal.SIGHUP",
        "test_terminal": "os.openpty",
        "test_fixture": "os.getuid",
        "test_sockets": "socket.AF_UNIX",
        "test_disk": "resource",
    }.items():
        assert outcomes[name].tag == "skipped", done.stdout
        assert f"needs {part}, which only Unix has" in outcomes[name].text
    for name in ("test_misspelt", "test_missing_library", "test_the_store_needs_unix"):
        assert outcomes[name].tag == "failure", done.stdout
    assert outcomes["test_portable"] is outcomes["test_portable_and_async"] is None
