"""Installs the console if need be, and starts it. Takes the arguments of `partygames`."""

import sys

from environment import become, install

if __name__ == "__main__":
    install()
    become("-m", "partygames", *sys.argv[1:])
