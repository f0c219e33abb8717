"""Installs what the tests need, and runs them. Takes `--all`, and the arguments of `pytest`."""

import os
import sys

from environment import ROOT, become, install

if __name__ == "__main__":
    install("test")
    os.chdir(ROOT)
    if os.name == "nt":  # The tests read and write their files as UTF-8.
        os.environ.setdefault("PYTHONUTF8", "1")
    arguments = sys.argv[1:]
    if "--all" in arguments:
        arguments.remove("--all")
    else:
        print(
            "Leaving out the slow tests, in real terminals and browsers. Add --all to run them.",
            flush=True,
        )
        arguments = ["-m", "not slow", *arguments]
    become("-m", "pytest", "--quiet", "--numprocesses=auto", "--dist=worksteal", *arguments)
