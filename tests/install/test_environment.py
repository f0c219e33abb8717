"""`scripts/play.py` in a small checkout, as the Python under its environment changes."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")]

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
VERSION = "{}.{}".format(*sys.version_info)
# The real pip installs it, but its build backend hands over a ready wheel and needs no network.
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
WHEEL = "partygames-1-py3-none-any.whl"
BACKEND = f"""
import shutil

def build_editable(folder, *_, **__):
    shutil.copy("{WHEEL}", folder)
    return "{WHEEL}"
"""
CONTENTS = {
    "partygames.py": "import sys; print('playing', *sys.argv[1:])",
    "partygames-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: partygames\nVersion: 1\n",
    "partygames-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
    "partygames-1.dist-info/RECORD": "",
}
# Setting up pip takes seconds, so most tests have the new environment borrow this one's.
QUICK_ENSUREPIP = """
import os, sysconfig
os.symlink({!r}, os.path.join(sysconfig.get_path("purelib"), "pip"))
"""


def play(checkout, python=sys.executable):
    command = [python, checkout / "scripts/play.py", "duet"]
    env = {**os.environ, "PIP_NO_INDEX": "1"}
    return subprocess.run(
        command, cwd=checkout, env=env, capture_output=True, text=True, timeout=300
    )


def assert_plays(checkout, python=sys.executable):
    """Gives what was said on the way."""
    done = play(checkout, python)
    assert (done.returncode, done.stdout) == (0, "playing duet\n"), done.stderr
    return done.stderr


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "check out"
    (folder / "scripts").mkdir(parents=True)
    for name in ("environment.py", "play.py"):
        shutil.copy(SCRIPTS / name, folder / "scripts")
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "requirements.lock").write_text("partygames==1\n")
    (folder / "backend.py").write_text(BACKEND)
    with zipfile.ZipFile(folder / WHEEL, "w") as wheel:
        for name, text in CONTENTS.items():
            wheel.writestr(name, text)
    return folder


@pytest.fixture
def quick_pip(tmp_path, monkeypatch):
    pip = pytest.importorskip("pip")
    (folder := tmp_path / "quick").mkdir()
    (folder / "ensurepip.py").write_text(QUICK_ENSUREPIP.format(pip.__path__[0]))
    monkeypatch.setenv("PYTHONPATH", str(folder))


def test_it_installs_once_and_again_when_the_project_changes_keeping_what_was_added(checkout):
    assert "Installing" in assert_plays(checkout)
    assert assert_plays(checkout) == ""
    (checkout / ".venv/added").touch()
    (checkout / "pyproject.toml").write_text(PYPROJECT + "# changed\n")
    assert "Installing" in assert_plays(checkout)
    assert (checkout / ".venv/added").exists()
    (checkout / "requirements.lock").write_text("partygames==2\n")
    refused = play(checkout)
    assert refused.returncode == 1 and "Cannot install" in refused.stderr  # The lock binds pip.


def test_it_rebuilds_after_python_is_upgraded_in_place_even_from_the_old_environment(
    checkout, quick_pip
):
    assert_plays(checkout)
    venv = checkout / ".venv"
    (venv / f"lib/python{VERSION}").rename(venv / "lib/python3.10")
    settings = (venv / "pyvenv.cfg").read_text()
    (venv / "pyvenv.cfg").write_text(re.sub(r"(?m)^version = .*", "version = 3.10.4", settings))
    assert "rebuilt" in assert_plays(checkout, venv / "bin/python")
    assert assert_plays(checkout) == ""


def test_it_rebuilds_after_python_is_moved(checkout, tmp_path, quick_pip):
    assert_plays(checkout)
    for link in (checkout / ".venv/bin").glob("python*"):
        link.unlink()
        link.symlink_to(tmp_path / "gone")
    said = assert_plays(checkout)
    assert "rebuilt" in said and "python3-venv" not in said


def test_a_python_without_pip_is_told_of_python3_venv_and_works_once_it_has_it(
    checkout, tmp_path, monkeypatch, quick_pip
):
    (tmp_path / "ensurepip.py").write_text("raise SystemExit('No module named ensurepip')")
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", str(tmp_path))
        done = play(checkout)
    assert done.returncode == 1 and "install python3-venv" in done.stderr
    assert_plays(checkout)


def test_a_file_in_the_way_is_kept_and_not_blamed_on_python3_venv(checkout):
    (checkout / ".venv").write_text("mine")
    done = play(checkout)
    assert done.returncode == 1 and "could not make a virtual environment" in done.stderr
    assert "python3-venv" not in done.stderr and "Traceback" not in done.stderr
    assert (checkout / ".venv").read_text() == "mine"
