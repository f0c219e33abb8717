"""The SSH door: a guest logs in with the room code, and gets a seat on a pseudo-terminal."""

import logging
import warnings

# Either would be written over the console's screen.
warnings.filterwarnings("ignore", module=r"asyncssh\b")
logging.getLogger("asyncssh").addHandler(logging.NullHandler())
