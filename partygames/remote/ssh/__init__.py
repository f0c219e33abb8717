"""The SSH door: a guest logs in with the room code, and gets a seat on a pseudo-terminal."""

import importlib
import logging
import warnings

# These would be written over the console's screen, some as often as a guest likes.
warnings.filterwarnings("ignore", module=r"asyncssh\b")
logging.getLogger("asyncssh").addHandler(logging.NullHandler())
logging.getLogger("asyncio").addHandler(logging.NullHandler())
importlib.import_module("asyncssh")  # Now, while that filter is sure to stand.
