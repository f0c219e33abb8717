"""A pytest plugin that takes from this Python what Windows lacks. It is only a simulation.

    python -m pytest -p tests.install.without_unix

It knows nothing of Windows's paths, locks, encodings or consoles, and child processes escape it.
"""

import importlib
import sys
from types import ModuleType

import pytest

from tests.support.unix_parts import UNIX_MODULES, UNIX_NAMES

# These choose by platform as they load, and have real support for Windows.
LIBRARIES = (
    "asyncio", "asyncssh", "ctypes", "getpass", "hypothesis", "ifaddr", "multiprocessing", "numpy",
    "platformdirs", "playwright.async_api", "playwright.sync_api", "textual.app",
    "textual.drivers.linux_driver", "threadpoolctl", "typer", "uuid", "websockets.asyncio.server",
)  # fmt: skip


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests():
    for name in LIBRARIES:
        importlib.import_module(name)
    for name in UNIX_MODULES:
        sys.modules[name] = None
    # What is loaded already keeps the whole modules, so event loops and child processes still work.
    for name, lacking in UNIX_NAMES.items():
        whole = vars(importlib.import_module(name))
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update({key: whole[key] for key in whole.keys() - lacking.split()})
    sys.platform, sys.modules["os"].name = "win32", "nt"
