"""Rewrites requirements.lock. Pins stay as they are, unless given `--upgrade`."""

import os
import sys

from environment import ROOT, become, install

if __name__ == "__main__":
    install("lock")
    os.chdir(ROOT)
    become(
        *("-m", "uv", "pip", "compile", "--quiet", "pyproject.toml", "--all-extras"),
        *("--universal", "--python-version=3.11", "--output-file=requirements.lock"),
        "--custom-compile-command=python3 scripts/lock.py",
        *sys.argv[1:],
    )
