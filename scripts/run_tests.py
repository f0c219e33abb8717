"""Installs what the tests need, and runs them. Takes the arguments of `pytest`."""

import os
import sys

from environment import ROOT, become, install

if __name__ == "__main__":
    install("test")
    os.chdir(ROOT)
    if os.name == "nt":  # The tests read and write their files as UTF-8.
        os.environ.setdefault("PYTHONUTF8", "1")
    become("-m", "pytest", "--quiet", "--numprocesses=auto", "--dist=worksteal", *sys.argv[1:])
