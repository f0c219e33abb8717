"""The commands. Each imports what it needs when it runs, so that `--help` stays quick."""

import errno
import gc
import os
import sys

from partygames.core.errors import PlayerError
from partygames.store.signals import unwinding_on_signals


@unwinding_on_signals()
def main() -> None:
    gc.set_threshold(100_000)  # Python's usual 700 would have it search all through the imports.
    import typer

    from partygames.cli.commands import app_for

    is_piped = not os.isatty(1)  # Asked now, since a terminal that has hung up is one no more.
    try:
        arguments = sys.argv[1:]  # Left to fetch them, Typer would expand ~, * and $X on Windows.
        status = app_for(arguments)(arguments, prog_name="partygames", standalone_mode=False)
        if is_piped:
            print(end="", flush=True)  # Here, where a reader that has left is handled.
    except PlayerError as error:
        _fail(str(error), 1)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)
    except Exception as error:
        if is_piped and _reader_has_left(error):
            # Python would complain once more when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)
        if hasattr(error, "format_message"):  # A wrong call. Typer keeps that class private.
            _fail(f"{error.format_message()} See --help.", 2)
        from partygames.store.crash_log import report

        _fail(report(error), 1)
    else:
        sys.exit(status if isinstance(status, int) else 0)


def _reader_has_left(error: Exception) -> bool:
    """Windows reports a write to a closed pipe as an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _fail(message: str, status: int) -> None:
    from contextlib import suppress

    from partygames.core.text import one_line

    with suppress(OSError):  # The terminal may be gone.
        print(f"partygames: {one_line(message, 1000)}", file=sys.stderr)
    sys.exit(status)
