"""The command line."""

from pathlib import Path
from typing import Annotated

import typer

from partygames.cli import games, words
from partygames.cli import options as o
from partygames.cli.terminal import Look, need_terminal

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,  # Rich would double the time that --help takes.
    pretty_exceptions_enable=False,  # They print local variables, and so secrets.
    context_settings={"help_option_names": ["-h", "--help"]},
)
pipe = typer.Typer(rich_markup_mode=None, help="Play a game as JSON lines, for scripts and bots.")

for command in (games.codenames, games.pictionary, games.duet):
    app.command()(command)
    pipe.command()(command)
app.add_typer(words.app, name="words")
app.add_typer(pipe, name="pipe")


@app.callback(invoke_without_command=True)
def home(
    context: typer.Context,
    ascii_only: o.Ascii = False,
    shared: o.Shared = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Codenames and Pictionary in the terminal. With no command, opens the home screen."""
    if version:
        from importlib import metadata

        print(f"partygames {metadata.version('partygames')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from partygames.cli.console import run_console

        run_console(Look.of(context, ascii_only, shared))


@app.command()
def sketch(context: typer.Context, ascii_only: o.Ascii = False, shared: o.Shared = False) -> None:
    """Open a free pad to warm up on."""
    from partygames.cli.console import run_console

    run_console(Look.of(context, ascii_only, shared), opens_on="sketch")


@app.command()
def resume(context: typer.Context, ascii_only: o.Ascii = False, shared: o.Shared = False) -> None:
    """Open the latest unfinished game."""
    from partygames.cli.console import run_console

    run_console(Look.of(context, ascii_only, shared), resume=True)


@app.command()
def share(context: typer.Context, ascii_only: o.Ascii = False, shared: o.Shared = False) -> None:
    """Run the console in a tmux session that others can attach to."""
    from partygames.remote.share import check_tmux, open_session

    check_tmux()
    need_terminal()
    open_session(Look.of(context, ascii_only, shared).flags)


@app.command()
def join(
    context: typer.Context,
    seat: Annotated[str, typer.Option(help="Such as red-spymaster or guesser-2.")] = "",
    name: Annotated[str, typer.Option(help="Your name; it gets your seat back.")] = "",
    guest: Annotated[bool, typer.Option("--guest", help="Allow nothing but playing.")] = False,
    socket: Annotated[Path | None, typer.Option(hidden=True)] = None,
    popup: Annotated[str, typer.Option(hidden=True)] = "",
    ascii_only: o.Ascii = False,
    shared: o.Shared = False,
) -> None:
    """Take a private seat at the game that is running on this machine."""
    from partygames.cli.seat import run_seat

    run_seat(Look.of(context, ascii_only, shared), seat, name, guest, socket, popup)


@app.command()
def invite(key: Annotated[Path, typer.Argument(metavar="KEY.pub")]) -> None:
    """Print the authorized_keys line that lets a guest play, and nothing more."""
    from partygames.remote.invite import authorized_line

    print(authorized_line(key))
