"""The command line."""

import sys
from copy import copy
from pathlib import Path
from typing import Annotated

import typer

from partygames.cli import host, words
from partygames.cli import options as o
from partygames.cli.terminal import Look

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,  # Rich would double the time that --help takes.
    pretty_exceptions_enable=False,  # They print local variables, and so secrets.
    context_settings={"help_option_names": ["-h", "--help"]},
)


def app_for(arguments: list[str]) -> typer.Typer:
    """With only the commands that can be meant, since Typer takes a while to prepare each."""
    first, commands = arguments[:1], app.registered_commands
    trimmed = copy(app)
    trimmed.registered_groups = []
    trimmed.registered_commands = [
        x for x in commands if x.callback and [x.callback.__name__] == first
    ]
    if first == ["words"]:
        trimmed.add_typer(words.app, name="words")
    elif arguments and not trimmed.registered_commands:
        _add_games(trimmed, first[0])
    return trimmed


def _add_games(trimmed: typer.Typer, first: str) -> None:
    from partygames.catalog.games import GAMES
    from partygames.cli.games import command_for

    if first in GAMES:
        trimmed.command()(command_for(GAMES[first]))
        return
    pipe = typer.Typer(
        rich_markup_mode=None, help="Play a game as JSON lines, for scripts and bots."
    )
    for command in map(command_for, GAMES.values()):
        trimmed.command()(command)
        pipe.command()(command)
    trimmed.registered_commands += app.registered_commands
    trimmed.add_typer(words.app, name="words")
    trimmed.add_typer(pipe, name="pipe")


@app.callback(invoke_without_command=True)
def home(
    context: typer.Context,
    ascii_only: o.Ascii = False,
    shared: o.Shared = False,
    language: o.Language = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Five party games in the terminal. With no command, opens the home screen."""
    if version:
        from importlib import metadata

        print(f"partygames {metadata.version('partygames')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from partygames.cli.console import run_console

        run_console(Look.of(context, ascii_only, shared, language))


@app.command()
def sketch(
    context: typer.Context,
    ascii_only: o.Ascii = False,
    shared: o.Shared = False,
    language: o.Language = None,
) -> None:
    """Open a free pad to warm up on."""
    from partygames.cli.console import run_console

    run_console(Look.of(context, ascii_only, shared, language), opens_on="sketch")


@app.command()
def resume(
    context: typer.Context,
    ascii_only: o.Ascii = False,
    shared: o.Shared = False,
    language: o.Language = None,
) -> None:
    """Open the latest unfinished game."""
    from partygames.cli.console import run_console

    run_console(Look.of(context, ascii_only, shared, language), resume=True)


app.command()(host.host)
app.command()(host.share)


@app.command()
def join(
    context: typer.Context,
    seat: Annotated[str, typer.Option(help="Such as red-spymaster or guesser-2.")] = "",
    name: Annotated[str, typer.Option(help="Your name; it gets your seat back.")] = "",
    guest: Annotated[bool, typer.Option("--guest", help="Allow nothing but playing.")] = False,
    key: Annotated[str, typer.Option(hidden=True)] = "",
    socket: Annotated[Path | None, typer.Option(hidden=True)] = None,
    descriptor: Annotated[int | None, typer.Option(hidden=True)] = None,
    popup: Annotated[str, typer.Option(hidden=True)] = "",
    ascii_only: o.Ascii = False,
    shared: o.Shared = False,
    language: o.Language = None,
) -> None:
    """Take a private seat at the game that is running on this machine."""
    from partygames.cli.seat import Joining, run_seat
    from partygames.core.text import one_line

    joining = Joining(seat, one_line(name, 100), guest, key, socket, descriptor, popup.split())
    run_seat(Look.of(context, ascii_only, shared, language), joining)


@app.command()
def invite(keys: Annotated[list[Path], typer.Argument(metavar="KEY.pub...")]) -> None:
    """Print the authorized_keys lines that let guests play, and nothing more."""
    from partygames.remote.invite import authorized_lines, hint

    lines = authorized_lines(keys)
    if not sys.stdout.isatty():
        print()  # The file that this is added to may not end its last line.
    print(*lines, sep="\n", flush=True)
    print(hint(), file=sys.stderr)
