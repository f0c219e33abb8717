"""`partygames host`, and `share`, which can run it under tmux."""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from partygames.cli import options as o
from partygames.cli.terminal import Look, has_terminal, need_terminal
from partygames.core.errors import PlayerError

if TYPE_CHECKING:
    from partygames.remote.host_options import HostOptions

Listen = Annotated[
    str,
    Option(metavar="ADDRESS", help="Listen there only. Default: PARTYGAMES_LISTEN, or everywhere."),
]
_PORT = "Default: {}, or the next free port; 0 is any."
SshPort = Annotated[int | None, Option(min=0, max=65535, metavar="N", help=_PORT.format(2222))]
WebPort = Annotated[int | None, Option(min=0, max=65535, metavar="N", help=_PORT.format(8222))]
Words = Annotated[
    list[str] | None,
    Option("--words", metavar="FILE|NAME", help="A word list to offer at this table; repeatable."),
]
NoSsh = Annotated[bool, Option("--no-ssh", help="Leave the SSH door shut.")]
NoWeb = Annotated[bool, Option("--no-web", help="Leave the web door shut.")]
Code = Annotated[str | None, Option("--code", metavar="CODE", help="A room code of your choice.")]
PublicHost = Annotated[
    str, Option(metavar="NAME", help="The name to tell guests, behind a forwarded port.")
]
PublicUrl = Annotated[
    str, Option(metavar="URL", help="The page's address to tell guests, behind a tunnel or proxy.")
]
New = Annotated[bool, Option("--new", help="Start a new evening, and do not bring back tonight's.")]


def host(
    context: typer.Context,
    listen: Listen = "",
    ssh_port: SshPort = None,
    web_port: WebPort = None,
    words: Words = None,
    no_ssh: NoSsh = False,
    no_web: NoWeb = False,
    code: Code = None,
    public_host: PublicHost = "",
    public_url: PublicUrl = "",
    new: New = False,
    headless: Annotated[
        bool, Option("--headless", help="No screen: print how to get in, and run until a signal.")
    ] = False,
    json: Annotated[bool, Option("--json", help="With --headless, print one JSON line.")] = False,
    ascii_only: o.Ascii = False,
    shared: o.Shared = False,
    language: o.Language = None,
) -> None:
    """Let guests in, with a bare `ssh` or a phone, and play with them."""
    if json and not headless:
        raise PlayerError("--json goes with --headless.")
    chosen, look = _chosen(context), Look.of(context, ascii_only, shared, language)
    if headless:
        from partygames.cli.headless import run_headless

        run_headless(chosen, json, look.language)
    elif has_terminal():
        from partygames.cli.console import run_console

        run_console(look, opens_on="invitation", host=chosen)
    else:
        raise PlayerError("This needs a terminal. Over SSH use `ssh -t`; without one, --headless.")


def share(
    context: typer.Context,
    host: Annotated[bool, Option("--host", help="Run `host` there, with these options.")] = False,
    listen: Listen = "",
    ssh_port: SshPort = None,
    web_port: WebPort = None,
    words: Words = None,
    no_ssh: NoSsh = False,
    no_web: NoWeb = False,
    code: Code = None,
    public_host: PublicHost = "",
    public_url: PublicUrl = "",
    new: New = False,
    ascii_only: o.Ascii = False,
    shared: o.Shared = False,
    language: o.Language = None,
) -> None:
    """Run the console in a tmux session that others can attach to."""
    from partygames.remote.share import check_tmux, open_session

    chosen = _chosen(context)
    if chosen.flags and not host:
        raise PlayerError(f"{chosen.flags[0].partition('=')[0]} goes with --host.")
    check_tmux()
    need_terminal()
    command = ["host", *chosen.flags] if host else []
    open_session([*Look.of(context, ascii_only, shared, language).flags, *command], is_hosting=host)


def _chosen(context: typer.Context) -> "HostOptions":
    """From the options that the two commands share."""
    from partygames.remote.host_options import HostOptions, checked_host, checked_url
    from partygames.remote.room_code import chosen_code

    given = context.params
    if given["no_ssh"] and given["no_web"]:
        raise PlayerError("With --no-ssh and --no-web no guest could join. Leave one of them out.")
    return HostOptions(
        listen=given["listen"],
        ssh_port=given["ssh_port"],
        web_port=given["web_port"],
        ssh=not given["no_ssh"],
        web=not given["no_web"],
        code="" if given["code"] is None else chosen_code(given["code"]),
        public_host=given["public_host"] and checked_host(given["public_host"]),
        public_url=given["public_url"] and checked_url(given["public_url"]),
        words=tuple(map(o.storable, given["words"] or ())),
        new_evening=given["new"],
    )
