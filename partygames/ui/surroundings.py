"""Where this app is running, and so what it may show and touch."""

import os
import sys
from dataclasses import dataclass, field

from partygames.remote import tmux
from partygames.store.store import Store
from partygames.table.dealer import Dealer
from partygames.table.timing import RealTiming, Timing


@dataclass
class Surroundings:
    store: Store | None  # A guest has none, and so no page that reads or writes a file.
    dealer: Dealer
    timing: Timing = field(default_factory=RealTiming)
    ascii_only: bool = False
    sketch_only: bool = False
    shared: bool = False  # Everybody sees this screen.
    in_tmux: bool = False  # And so do several clients, whose mice arrive as one.
    popups: bool = False  # F2 opens a private seat.
    is_seat: bool = False
    in_popup: bool = False
    client: str = ""
    overlooked: bool = False  # A seat inside tmux or screen, which others may be attached to.


def terminal_has_utf8() -> bool:
    if sys.platform == "win32":
        return True
    if "utf" not in (sys.stderr.encoding or "").lower():
        return False
    if tmux.is_inside():
        return True  # tmux itself reads UTF-8; its clients are asked about separately.
    names = ["LC_ALL", "LC_CTYPE", "LANG"]
    if sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        names.remove("LC_CTYPE")  # Python sets it by itself in the C locale.
    return "utf" in next(filter(None, map(os.environ.get, names)), "").lower()
