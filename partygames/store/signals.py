"""The signals that would otherwise end the process before it has saved and cleared up."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NAMES = ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT")  # Windows has only the first two.
_ENDING = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


def on_ending_signals(handler: Callable[[int, object], object]) -> None:
    for number in _ENDING:
        if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, handler)


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    def unwind(number: int, _frame: object) -> None:
        on_ending_signals(lambda *_: None)  # A hang-up often comes twice.
        raise SystemExit(128 + number)

    before = {number: signal.getsignal(number) for number in _ENDING}
    on_ending_signals(unwind)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler or signal.SIG_DFL)
