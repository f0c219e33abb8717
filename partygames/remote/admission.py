"""Checking a room code, for every door to the network, with a brake on guessing.

Somebody whom the gate knows by a token or a key needs no code, so no guessing locks them out.
"""

import ipaddress
import unicodedata
from hashlib import sha256
from hmac import compare_digest
from typing import Literal

from msgspec import Struct

from partygames.core.translation import marked
from partygames.scheduler import Scheduler

Verdict = Literal["right", "wrong", "throttled"]

WRONG = marked("That is not the room code.")
THROTTLED = marked("Too many wrong codes have been tried. Wait a minute, and try again.")
_LONGEST_OFFER = 256


class Allowance(Struct, frozen=True):
    """So many wrong codes at once, and then one more every so many seconds."""

    at_once: int
    seconds_each: float

    def is_spent(self, whole_at: float, now: float) -> bool:
        """`whole_at` is when none of the earlier wrong codes will count any more."""
        return whole_at - now > (self.at_once - 1) * self.seconds_each

    def spend(self, whole_at: float, now: float) -> float:
        return max(whole_at, now) + self.seconds_each


EACH_ADDRESS = Allowance(at_once=10, seconds_each=15.0)
OVERALL = Allowance(at_once=60, seconds_each=1.0)


class Admission:
    def __init__(self, code: str, scheduler: Scheduler) -> None:
        self.code = code
        self._now = scheduler.now
        self._whole_at: dict[str, float] = {}
        self._overall_whole_at = 0.0

    def check(self, address: str, offered: str) -> Verdict:
        """While throttled it does not look at the code, or guessing could simply go on."""
        now, source = self._now(), network_of(address)
        whole_at = self._whole_at.get(source, now)
        if EACH_ADDRESS.is_spent(whole_at, now) or OVERALL.is_spent(self._overall_whole_at, now):
            return "throttled"
        guess = bare(offered[:_LONGEST_OFFER])
        if not guess:
            return "wrong"
        if compare_digest(_digest(guess), _digest(bare(self.code))):
            return "right"
        self._whole_at = {each: at for each, at in self._whole_at.items() if at > now}
        self._whole_at[source] = EACH_ADDRESS.spend(whole_at, now)
        self._overall_whole_at = OVERALL.spend(self._overall_whole_at, now)
        return "wrong"


def bare(code: str) -> str:
    """Its letters and digits alone, so that neither case nor separators matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code).casefold()))


def network_of(address: str) -> str:
    """What limits are counted against. One IPv6 machine can use a whole /64 of addresses."""
    try:
        parsed = ipaddress.IPv6Address(address.partition("%")[0])
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((parsed, 64), strict=False))


def _digest(code: str) -> bytes:
    """Of one length, so that the comparison's time does not tell the code's length either."""
    return sha256(code.encode()).digest()
