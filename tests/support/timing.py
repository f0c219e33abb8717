"""Time that passes only when a test says so."""

import math


class Call:
    def __init__(self, at, action, calls):
        self.at, self.action, self._calls = at, action, calls

    def cancel(self):
        if self in self._calls:
            self._calls.remove(self)


class HandTurnedTiming:
    def __init__(self):
        self.time = 1000.0
        self._calls = []

    def now(self):
        return self.time

    def later(self, seconds, action):
        # A real clock moves on, where a wait that is lost in rounding would ring here for ever.
        at = max(self.time + seconds, math.nextafter(self.time, math.inf)) if seconds else self.time
        self._calls.append(Call(at, action, self._calls))
        return self._calls[-1]

    def aside(self, work, then):
        then(work())

    def advance(self, seconds):
        end = self.time + seconds
        while due := [call for call in self._calls if call.at <= end]:
            call = min(due, key=lambda call: call.at)
            call.cancel()
            self.time = max(self.time, call.at)
            call.action()
        self.time = end

    def sleep_through(self, seconds):
        """As a suspended process does: nothing runs until the time has passed."""
        self.time += seconds
        self.advance(0)
