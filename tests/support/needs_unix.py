"""On Windows, a test or a module of tests skips at the moment it reaches for a part of Unix.

So a new test needs no mark. Of the product, only `partygames/remote` may need Unix: anywhere else
that is a fault, and the test fails. Where nothing is missing, nothing is ever skipped.
"""

import traceback
from pathlib import Path

import pytest

from partygames.remote import sockets
from tests.support.unix_parts import UNIX_MODULES, UNIX_NAMES

ROOT = Path(__file__).resolve().parents[2]


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    if isinstance(collector, pytest.Module):
        collect = collector.collect

        def collect_or_skip():
            try:
                return collect()
            except Exception as error:
                # pytest wraps an ImportError in an error of its own.
                _skip_if_unix_is_missing(collector, error.__cause__ or error)
                raise

        collector.collect = collect_or_skip
    return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    try:
        return (yield)
    except Exception as error:
        _skip_if_unix_is_missing(item, error)
        raise


pytest_runtest_setup = pytest_runtest_call


def _skip_if_unix_is_missing(node, error):
    if not sockets.SUPPORTED and (part := _missing_part(error)) and _may_need_unix(error):
        pytest.skip(f"{node.path.name} needs {part}, which only Unix has", allow_module_level=True)


def _missing_part(error):
    if isinstance(error, sockets.NoUnixSockets):
        return "socket.AF_UNIX"
    if isinstance(error, ModuleNotFoundError) and error.name in UNIX_MODULES:
        return error.name
    if isinstance(error, AttributeError):
        module = getattr(error.obj, "__name__", "")
        if error.name in UNIX_NAMES.get(module, "").split():
            return f"{module}.{error.name}"
    return None


def _may_need_unix(error):
    """Judged by the last of the product's files that the error came through."""
    files = [Path(frame.filename) for frame in traceback.extract_tb(error.__traceback__)]
    ours = [file for file in files if file.is_relative_to(ROOT / "partygames")]
    return not ours or ours[-1].is_relative_to(ROOT / "partygames" / "remote")
