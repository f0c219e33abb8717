"""Ways to keep a store from being written, which work for root too."""

import ctypes
import os
import sqlite3
from contextlib import closing, contextmanager

import pytest

_CAPABILITIES_VERSION = 0x20080522


@contextmanager
def full_disk(_store):
    """No file of this process can be written. Python ignores the signal that comes with that."""
    resource = pytest.importorskip("resource", reason="needs resource, which only Unix has")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o500 if path.is_dir() else 0o400)
    try:
        with bound_by_permissions():
            yield
    finally:
        for path in [folder, *folder.rglob("*")]:
            path.chmod(0o700 if path.is_dir() else 0o600)


@contextmanager
def turned_read_only(store):
    store.database.close()  # A file that is already open stays writable.
    with read_only(store.database.path.parent):
        yield


@contextmanager
def held_by_another(store):
    with closing(sqlite3.connect(store.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def bound_by_permissions():
    """Root does without its capabilities for a while."""
    if os.geteuid():
        yield
        return
    libc = ctypes.CDLL(None)
    header, usual = (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION, 0), (ctypes.c_uint32 * 6)()
    libc.capget(header, usual)
    libc.capset(header, (ctypes.c_uint32 * 6)(0, *usual[1:]))
    try:
        yield
    finally:
        libc.capset(header, usual)


# By what the warning should say.
FAULTS = {"full": full_disk, "folder": turned_read_only, "another program": held_by_another}
