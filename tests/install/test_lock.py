"""The lock file, against what pyproject.toml declares."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]
LOCK = (ROOT / "requirements.lock").read_text(encoding="utf-8")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
# A pin, and the comments under it that say what asked for it.
PIN = re.compile(r"^([\w.-]+)==(\S+).*((?:\n +#.*)*)", re.MULTILINE)


def declared():
    extras = [line for lines in PROJECT["optional-dependencies"].values() for line in lines]
    requirements = map(Requirement, PROJECT["dependencies"] + extras)
    return [each for each in requirements if each.name != PROJECT["name"]]


def disagreements(requirements, lock):
    pins = PIN.findall(lock)
    found = []
    for wanted in requirements:
        versions = [version for name, version, _ in pins if name == canonicalize_name(wanted.name)]
        if wanted.marker:  # It binds some systems only, so one of the pins must suit it.
            versions = list(wanted.specifier.filter(versions))
        if not versions:
            found.append(f"{wanted} is not locked")
        found += [f"{wanted} is locked at {v}" for v in versions if v not in wanted.specifier]
    names = {canonicalize_name(each.name) for each in requirements}
    direct = {name for name, _, comments in pins if "(pyproject.toml)" in comments}
    return found + [f"{name} is locked, but no longer declared" for name in sorted(direct - names)]


def test_the_lock_agrees_with_pyproject():
    if found := disagreements(declared(), LOCK):
        pytest.fail(f"{'; '.join(found)}. Run `python3 scripts/lock.py`.", pytrace=False)


def test_a_new_package_a_raised_bound_and_a_dropped_package_are_each_noticed():
    lock = "".join(f"{name}==1.0\n    # via partygames (pyproject.toml)\n" for name in "abc")
    assert disagreements([Requirement(line) for line in ("A>=1", "b>=2", "d")], lock) == [
        "b>=2 is locked at 1.0",
        "d is not locked",
        "c is locked, but no longer declared",
    ]


def test_the_lock_holds_only_pins_and_names_no_registry():
    lines = [line for line in LOCK.splitlines() if not line.lstrip().startswith("#")]
    assert [line for line in lines if not PIN.match(line)] == []
    assert "://" not in LOCK


def test_every_package_that_players_need_has_a_lowest_version_for_ci_to_try():
    assert [line for line in PROJECT["dependencies"] if ">=" not in line] == []
