"""A pytest plugin that takes from this Python what Windows lacks. It is only a simulation.

    python -m pytest -p tests.install.without_unix

It knows nothing of Windows's paths, locks, encodings or consoles, and child processes escape it.
"""

import functools
import importlib
import socket
import sys

import pytest

from tests.support.unix_parts import UNIX_MODULES, UNIX_NAMES

# These choose by platform as they load, and have real support for Windows.
LIBRARIES = (
    "asyncio", "asyncssh", "ctypes", "getpass", "hypothesis", "ifaddr", "multiprocessing", "numpy",
    "platformdirs", "playwright.async_api", "playwright.sync_api", "textual.app",
    "textual.drivers.linux_driver", "typer", "uuid", "websockets.asyncio.server",
)  # fmt: skip


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests():
    for name in LIBRARIES:
        importlib.import_module(name)
    socket.socketpair = functools.partial(socket.socketpair, socket.AF_UNIX)  # asyncio needs one.
    for name in UNIX_MODULES:
        sys.modules[name] = None
    for module, names in UNIX_NAMES.items():
        for name in names.split():
            vars(importlib.import_module(module)).pop(name, None)
    sys.platform = "win32"
