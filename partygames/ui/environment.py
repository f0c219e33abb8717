"""Where this app is running, and so what it may show and touch."""

import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct, field

from partygames.core.translation import LANGUAGES, language
from partygames.match.dealer import Dealer
from partygames.remote import tmux
from partygames.remote.locales import system_language
from partygames.scheduler import LoopScheduler, Scheduler
from partygames.store.store import Store

FirstScreen = Literal["home", "sketch", "invitation"]
_LANGUAGE_SETTING = "screen-language"


class Environment(Struct):
    store: Store | None  # A guest has none, and so no screen that reads or writes a file.
    dealer: Dealer
    scheduler: Scheduler = field(default_factory=LoopScheduler)
    ascii_only: bool = False
    language: str = field(default_factory=language)  # Wished for; ASCII may not be able to show it.
    opens_on: FirstScreen = "home"
    shared: bool = False  # Everybody sees this screen, and its user cannot say otherwise.
    in_tmux: bool = False  # The console's pane, where several clients' mice arrive as one.
    popups: bool = False  # F2 opens a private seat.
    client: str = ""  # The tmux client whose popup this is.
    multiplexer: str = ""  # A multiplexer in which whoever is attached sees this screen.

    @property
    def language_setting(self) -> str:
        """The popups of one tmux session are different people's."""
        return f"{_LANGUAGE_SETTING}-{self.client}" if self.client else _LANGUAGE_SETTING

    def find_language(self, asked: str | None) -> None:
        """A popup is only handed the console's `--language`, so its own user's choice is first."""
        own, usual = (
            self.store.setting(name, "") if self.store else ""
            for name in (self.language_setting, _LANGUAGE_SETTING)
        )
        wishes = (self.client and own, asked, usual)
        self.language = next((x for x in wishes if x and x in LANGUAGES), system_language())

    @classmethod
    def of_console(
        cls, store: Store, dealer: Dealer, ascii_only: bool, opens_on: FirstScreen
    ) -> "Environment":
        where = cls(store, dealer, ascii_only=ascii_only or not terminal_has_utf8())
        where.opens_on, where.in_tmux = opens_on, tmux.is_inside()
        where.multiplexer = tmux.multiplexer()
        return where

    @classmethod
    def of_seat(
        cls,
        store: Store | None,
        dealer: Dealer,
        ascii_only: bool,
        shared: bool,
        popup: Sequence[str],
    ) -> "Environment":
        """`popup` is tmux's word on its client: its process id, and if it is UTF-8 and nested."""
        where = cls(store, dealer, shared=shared)
        if popup:
            where.client, utf8, nested = [*popup, "", ""][:3]
            where.ascii_only = ascii_only or utf8 != "1"
            where.multiplexer = "tmux/screen" if nested == "1" else ""
        else:
            where.ascii_only = ascii_only or not terminal_has_utf8()
            where.multiplexer = tmux.multiplexer()
        return where


def terminal_has_utf8() -> bool:
    if sys.platform == "win32":
        return True
    if "utf" not in (sys.stderr.encoding or "").lower():
        return False
    if tmux.is_inside():
        return True  # tmux itself reads UTF-8; its clients are asked about separately.
    locale = map(_environment_at_launch().get, ("LC_ALL", "LC_CTYPE", "LANG"))
    return "utf" in next(filter(None, locale), "").lower()


def _environment_at_launch() -> Mapping[str, str]:
    """Python overwrites LC_CTYPE when it does not know the locale, as with a Mac's `UTF-8`."""
    if not (sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in ("C.UTF-8", "C.utf8")):
        return os.environ
    with suppress(OSError):
        lines = Path("/proc/self/environ").read_text(errors="replace").split("\0")
        return dict(line.partition("=")[::2] for line in lines)
    return {name: value for name, value in os.environ.items() if name != "LC_CTYPE"}
