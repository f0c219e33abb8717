"""The commands. Each imports what it needs when it runs, so that `--help` stays quick."""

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

    try:
        status = app_for(sys.argv[1:])(prog_name="partygames", standalone_mode=False)
    except PlayerError as error:
        _fail(str(error), 1)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone; Python would complain once more when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except Exception as error:
        if hasattr(error, "format_message"):  # A wrong call. Typer keeps that class private.
            _fail(f"{error.format_message()} See --help.", 2)
        from partygames.store.crash_log import report

        _fail(report(error), 1)
    else:
        sys.exit(status if isinstance(status, int) else 0)


def _fail(message: str, status: int) -> None:
    from contextlib import suppress

    from partygames.core.text import one_line

    with suppress(OSError):  # The terminal may be gone.
        print(f"partygames: {one_line(message, 1000)}", file=sys.stderr)
    sys.exit(status)
