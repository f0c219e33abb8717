"""Who is let in: somebody with the room code, or with a key that already has a seat.

The right user name alone is not enough to skip the login, or no key would ever be offered.
"""

import asyncssh
from asyncssh.auth import KbdIntChallenge, KbdIntResponse

from partygames.core.translation import marked, tr
from partygames.remote.admission import THROTTLED, WRONG, Admission, Verdict
from partygames.remote.gate import Gate
from partygames.remote.ssh import limits

_ASK = marked("To join the game, type its room code. The host's screen shows it.")


class Login(asyncssh.SSHServer):
    def __init__(self, gate: Gate, admission: Admission) -> None:
        self.address = ""
        self.key = ""  # Once logged in, the fingerprint of the key that was proved, if any.
        self._gate = gate
        self._admission = admission
        self._verdict: Verdict | None = None
        self._code_given: str | None = None
        self._codes_typed = 0

    @property
    def has_seat(self) -> bool:
        return bool(self.key) and self._gate.knows(key=self.key)

    def begin_auth(self, username: str) -> bool:
        if self._verdict is not None:  # Each new name would be another guess.
            raise asyncssh.PermissionDenied("The user name may not change.")
        self._try_code(username)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """asyncssh then checks the key's signature, and a good one completes the login."""
        self.key = key.get_fingerprint()
        return self._has_code or self.has_seat

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> KbdIntChallenge:
        return self._ask_for_code(_ASK)

    def validate_kbdint_response(self, username: str, responses: KbdIntResponse) -> KbdIntChallenge:
        self._codes_typed += 1
        self._try_code(responses[0] if responses else "")
        return self._ask_for_code(WRONG)

    @property
    def _has_code(self) -> bool:
        return self._code_given == self._admission.code

    def _try_code(self, offered: str) -> None:
        self._verdict = self._admission.check(self.address, offered)
        if self._verdict == "right":
            self._code_given = self._admission.code

    def _ask_for_code(self, instruction: str) -> KbdIntChallenge:
        if self._has_code:
            self.key = ""  # Any key so far was offered but not proved.
            return True
        if self._verdict == "throttled":
            raise asyncssh.PermissionDenied(tr(THROTTLED))
        if self._codes_typed >= limits.MOST_CODES:
            raise asyncssh.PermissionDenied(tr(WRONG) + " " + tr("Ask the host for it."))
        return "", tr(instruction), "", [(tr("Room code") + ": ", True)]
