"""The one thing that a guest may ask for: a terminal with a seat on it.

asyncssh refuses whatever is not granted here, such as a command or a subsystem.
"""

import asyncio
import socket
from collections.abc import Callable, Mapping

import asyncssh

from partygames.core.sentence import Sentence, sentence, sentence_n
from partygames.core.translation import language, speaking
from partygames.remote.budget import SHARE
from partygames.remote.faults import OnFault
from partygames.remote.gate import Gate
from partygames.remote.ssh import limits
from partygames.remote.ssh.seat_process import SeatProcess, environment, guest_language
from partygames.remote.stream_wire import READ_LIMIT, StreamWire
from partygames.scheduler import Alarm
from partygames.table.seating.link import Origin

COME_BACK = sentence("Run the same line again to get your seat back.")
_NO_TERMINAL = sentence(
    "The game needs a terminal. Run `ssh -t`, with no command after the address."
)
_HOURS = round(limits.IDLE_SECONDS / 3600)
_IDLE = sentence_n(
    "You pressed nothing for {count} hour.", "You pressed nothing for {count} hours.", _HOURS
)
_STALLED = sentence("Your connection stalled.")
_UNSEATED = sentence("You lost the table.")
# A seat that is killed cannot do it: the mouse, focus, paste and key modes, and the screen.
_RESTORE_TERMINAL = (
    b"\x18\x1b[?2026l\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1015l\x1b[?1006l\x1b[?1016l\x1b[?1004l"
    b"\x1b[?2004l\x1b[?2048l\x1b[<u\x1b[0m\x1b[?7h\x1b[?1049l\x1b[?25h"
)


class SeatSession(asyncssh.SSHServerSession[bytes]):
    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(
        self, gate: Gate, origin: Origin, on_change: Callable[[], None], on_fault: OnFault
    ) -> None:
        """`on_change` is called when the seat starts, and when it ends."""
        self._gate = gate
        self._origin = origin
        self._on_change = on_change
        self._on_fault = on_fault
        self._is_open = False
        self._seat: SeatProcess | None = None
        self._serving: asyncio.Task[None] | None = None
        scheduler = gate.table.scheduler
        self._idle = Alarm(scheduler, lambda: self.end(_IDLE, COME_BACK))
        self._stalled = Alarm(scheduler, lambda: self.end(_STALLED, COME_BACK))
        self._unseated = Alarm(scheduler, lambda: self.end(_UNSEATED, COME_BACK))
        self._throttled = Alarm(scheduler, lambda: self._channel.resume_reading())
        self._has_shown = False
        self._language = language()  # The table's, unless the guest's client names another.

    @property
    def has_seat(self) -> bool:
        return self._seat is not None

    def end(self, *reason: Sentence) -> None:
        """Gives the guest their terminal back, and tells them why."""
        restore = _RESTORE_TERMINAL if self._seat else b""
        self._end_seat()
        if self._is_open and not self._channel.is_closing():
            self._channel.write(restore)
            with speaking(self._language):
                text = " ".join(map(str, reason))
            self._channel.write_stderr(f"partygames: {text}\r\n".encode())
            self._channel.exit(1)

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self._is_open = chan, True

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_open = False
        self._end_seat()

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        return True

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        terminal, sent = self._channel.get_terminal_type(), self._channel.get_environment_bytes()
        self._language = guest_language(sent)
        if terminal is None:
            self.end(_NO_TERMINAL)
            return
        env = environment(terminal, sent)
        size = self._channel.get_terminal_size()[:2]
        try:
            self._seat = SeatProcess(env, size, self._show, self._seat_exited)
        except OSError as error:
            self._on_fault(error)
            self.end(sentence("The host's machine has no room for another screen just now."))
            return
        self._serving = asyncio.create_task(self._serve(self._seat.socket))
        self._idle.set(limits.IDLE_SECONDS)
        self._on_change()

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        """As at the gate, whoever sends too much is read more slowly."""
        if self._seat is None:
            return
        with self._gate.budgets.charging(self) as bill:
            bill.least = max(bill.least, SHARE * len(data) / limits.BYTES_A_SECOND)
            self._seat.type(data)
        self._idle.reset(limits.IDLE_SECONDS)
        if (delay := self._gate.budgets.delay(self)) > 0:
            self._channel.pause_reading()
            self._throttled.reset(delay)

    def eof_received(self) -> bool:
        return True  # `ssh -tt < file` has nothing more to type, and still watches.

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._seat:
            self._seat.resize(width, height)

    def pause_writing(self) -> None:
        if self._seat:
            self._seat.pause_output()
            self._stalled.set(limits.STALL_SECONDS)

    def resume_writing(self) -> None:
        if self._seat:
            self._seat.resume_output()
            self._stalled.cancel()

    async def _serve(self, table_end: socket.socket) -> None:
        """Until the seat's process has gone, or the gate lets go of it."""
        try:
            streams = await asyncio.open_unix_connection(sock=table_end, limit=READ_LIMIT)
            await self._gate.serve(StreamWire(*streams, self._gate.table.scheduler), self._origin)
        except Exception as error:
            self._on_fault(error)
        if self._seat:
            self._unseated.set(limits.SESSIONLESS_SECONDS)  # It should end by itself, at once.

    def _show(self, output: bytes) -> None:
        self._has_shown = True
        if not self._channel.is_closing():
            self._channel.write(output)

    def _seat_exited(self) -> None:
        """A seat that ends in good order has restored the terminal, and said why it ended."""
        status = self._end_seat()
        if self._channel.is_closing():
            return
        if status < 0:
            self._channel.write(_RESTORE_TERMINAL)
            self.end(sentence("Your screen was stopped."), COME_BACK)
        elif not self._has_shown:
            self._on_fault(ChildProcessError())
            self.end(sentence("The host's machine could not start your screen."))
        else:
            self._channel.exit(status)

    def _end_seat(self) -> int:
        for alarm in (self._idle, self._stalled, self._unseated, self._throttled):
            alarm.cancel()
        if self._seat is None:
            return 0
        seat, self._seat = self._seat, None
        status = seat.end()
        self._on_change()
        return status
