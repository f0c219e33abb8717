"""A record of a crash that holds no secret: where it happened, but no value and no message."""

import time
import traceback

from partygames.store.folders import home, make_private


def report(error: BaseException) -> str:
    """Logs the crash, and returns the one line to print."""
    lines = [time.strftime("%Y-%m-%d %H:%M:%S")]
    cause: BaseException | None = error
    for _depth in range(5):
        if cause is None:
            break
        frames = traceback.extract_tb(cause.__traceback__)
        lines.append(type(cause).__name__)
        lines += [f"  {frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
        cause = cause.__cause__ or cause.__context__
    path = home() / "crash.log"
    try:
        make_private(path)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write("\n".join(lines) + "\n\n")
        where = f"The log is {path}."
    except OSError:
        where = f"The log could not be written to {path}."
    return f"Sorry, it crashed. {where} Run `partygames resume` to go on with your game."
