import gc
import os
import random
import shutil
import signal

import hypothesis
import pytest

from partygames.core.translation import ENGLISH, speaking
from partygames.match import dealer
from partygames.remote import sockets
from partygames.remote.locales import LOCALE_VARIABLES
from tests.support.seed import SEED

pytest_plugins = ["tests.support.needs_unix"]

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None)
hypothesis.settings.load_profile("seeded")


def pytest_configure():
    """Every test and fixture listens on loopback only, and is outside any terminal multiplexer."""
    os.environ["PARTYGAMES_LISTEN"] = "127.0.0.1"
    os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # No test talks to the real desktop.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its idle threads spin, and the cores are all in use.
    gc.set_threshold(50_000)
    for name in ("TMUX", "TMUX_PANE", "STY", "ZELLIJ", "NO_COLOR", *LOCALE_VARIABLES):
        os.environ.pop(name, None)
    os.environ["LANG"] = "C.UTF-8"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each of many processes compiles it all.
    # Under nohup, or in the background, the programs that tests start would ignore these too.
    for number in (signal.SIGINT, *(getattr(signal, x, None) for x in ("SIGHUP", "SIGQUIT"))):
        if number and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests of real terminals spend much time waiting."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return (cores or 1) + 1


@pytest.fixture(autouse=True, scope="module")
def frozen_heap():
    """The app collects garbage at each change of screen, and need not search the suite for it."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def english():
    """An app sets the language of its thread, and leaves it so."""
    with speaking(ENGLISH):
        yield


@pytest.fixture(autouse=True)
def same_deals(request, monkeypatch):
    """Games in the test's own process are dealt alike on every run."""
    rng = random.Random(f"{SEED} {request.node.nodeid}")
    monkeypatch.setattr(dealer, "new_seed", lambda: rng.randbytes(16).hex())


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "partygames-home"
    monkeypatch.setenv("PARTYGAMES_HOME", str(folder))
    socket_folder = sockets.socket_folder() if sockets.SUPPORTED else None
    yield folder
    if socket_folder:  # A console that was killed leaves it behind.
        shutil.rmtree(socket_folder, ignore_errors=True)
