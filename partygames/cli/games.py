"""Each game's command, made from its options. It is offered twice: on screen, and under `pipe`."""

import sys
from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Annotated, Any, Literal

import typer
from msgspec import inspect as types
from msgspec.structs import replace

from partygames.cli import options as o
from partygames.cli.terminal import Look
from partygames.core.game import AnyGame
from partygames.core.house_rules import Option


def command_for(game: AnyGame) -> Callable[..., None]:
    def command(
        context: typer.Context,
        words: list[str] | None,
        seed: str | None,
        players: int | None,
        ascii_only: bool,
        shared: bool,
        language: str | None,
        **flags: Any,
    ) -> None:
        is_piped = context.parent is not None and context.parent.info_name == "pipe"
        given = {name: value for name, value in flags.items() if value not in (None, [])}
        chosen = game.from_flags(given, players, is_piped)
        plan, seed = o.plan(game.name, players, words, **chosen), o.seed_text(seed)
        look = Look.of(context, ascii_only, shared, language)
        if look.language and not words:
            plan = replace(plan, language=look.language)
        if is_piped:
            from partygames.remote.pipe import Pipe

            dealer = o.dealer()
            Pipe(dealer.deal(plan, dealer.deck(plan), seed)).run(
                sys.stdin.buffer, sys.stdout.buffer
            )
        else:
            from partygames.cli.console import run_console

            run_console(look, plan=plan, seed=seed)

    info = types.type_info(game.options_type)
    assert isinstance(info, types.StructType)
    kinds = {field.name: field.type for field in info.fields}
    flags = {each.field: _flag(each, kinds[each.field]) for each in game.options if each.is_flag}
    annotations = {"words": o.Words, "seed": o.Seed, "players": o.Players, **flags}
    annotations |= {"ascii_only": o.Ascii, "shared": o.Shared, "language": o.Language}
    parameters = [Parameter("context", Parameter.KEYWORD_ONLY, annotation=typer.Context)]
    for name, annotation in annotations.items():
        default = False if name in ("ascii_only", "shared") else None
        parameters.append(
            Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        )
    command.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    command.__name__, command.__doc__ = game.name, game.pitch
    return command


def _flag(option: Option, kind: types.Type) -> object:
    """The annotation that Typer needs, for a field of this kind."""
    if isinstance(kind, types.UnionType):  # With None.
        kind = kind.types[0]
    settings: dict[str, Any] = {"help": option.meaning, "metavar": option.metavar or None}
    value: Any = list[str]
    if isinstance(kind, types.BoolType):
        value = bool
    elif isinstance(kind, types.IntType):
        value = int
        settings |= {"min": kind.ge, "max": kind.le}
    elif isinstance(kind, types.LiteralType):
        value = Literal[
            kind.values if callable(option.choices) else (*option.choices,) or kind.values
        ]
    return Annotated[value | None, typer.Option(f"--{option.field.replace('_', '-')}", **settings)]
