"""Each game's command. It is offered twice: on screen, and under `pipe`."""

import sys
from typing import TYPE_CHECKING

import typer

from partygames.cli import options as o
from partygames.cli.terminal import Look
from partygames.core.errors import PlayerError

if TYPE_CHECKING:
    from partygames.table.game.plan import Plan


def codenames(
    context: typer.Context,
    words: o.Words = None,
    seed: o.Seed = None,
    players: o.Players = None,
    timer: o.Timer = None,
    mode: o.Mode = None,
    strict: o.Strict = False,
    phrases: o.Phrases = False,
    computer: o.Computer = None,
    level: o.Level = None,
    style: o.Style = None,
    ascii_only: o.Ascii = False,
    shared: o.Shared = False,
) -> None:
    """Deal a game of Codenames."""
    if players and mode is None and any(seat.startswith("blue") for seat in computer or ()):
        mode = "classic"  # So few people would play co-op, which has no seat for a blue team.
    plan = o.plan(
        "codenames",
        players,
        words,
        timer=timer,
        mode=mode,
        strict=strict,
        phrases=phrases,
        computer=computer or None,
        level=level,
        style=style,
    )
    _play(context, plan, seed, ascii_only, shared)


def pictionary(
    context: typer.Context,
    words: o.Words = None,
    seed: o.Seed = None,
    players: o.Players = None,
    timer: o.Timer = None,
    teams: o.Teams = None,
    squares: o.Squares = None,
    challenge: o.Challenge = False,
    paper: o.Paper = False,
    all_play: o.AllPlay = None,
    precision: o.Precision = None,
    own_turn: o.OwnTurn = False,
    ascii_only: o.Ascii = False,
    shared: o.Shared = False,
) -> None:
    """Start a game of Pictionary."""
    plan = o.plan(
        "pictionary",
        players,
        words,
        timer=timer,
        teams=teams,
        one_picturist=None if teams in (None, 2) else False,
        squares=squares,
        challenge=challenge,
        paper=paper,
        # A pipe has a seat for every picturist, so nobody needs to share a pad.
        all_play=all_play or ("together" if _is_piped(context) else None),
        precision=precision,
        own_turn=own_turn,
    )
    if all_play == "race" and (plan.options["teams"] != 2 or plan.options["one_picturist"]):
        raise PlayerError("A race needs two teams, each with a picturist of its own.")
    _play(context, plan, seed, ascii_only, shared)


def duet(
    context: typer.Context,
    words: o.Words = None,
    seed: o.Seed = None,
    players: o.Players = None,
    timer: o.Timer = None,
    turns: o.Turns = None,
    mistakes: o.Mistakes = None,
    strict: o.Strict = False,
    phrases: o.Phrases = False,
    computer: o.ComputerSide = None,
    ascii_only: o.Ascii = False,
    shared: o.Shared = False,
) -> None:
    """Deal a game of Duet, in which both sides give clues and both guess."""
    plan = o.plan(
        "duet",
        players,
        words,
        timer=timer,
        ladder=False,
        turns=turns,
        mistakes=mistakes,
        strict=strict,
        phrases=phrases,
        computer=computer or None,
    )
    _play(context, plan, seed, ascii_only, shared)


def _is_piped(context: typer.Context) -> bool:
    return context.parent is not None and context.parent.info_name == "pipe"


def _play(
    context: typer.Context, plan: "Plan", seed: str | None, ascii_only: bool, shared: bool
) -> None:
    seed = o.seed_text(seed)
    if _is_piped(context):
        from partygames.remote.pipe import Pipe

        dealer = o.dealer()
        match = dealer.deal(plan, dealer.deck(plan), seed)
        Pipe(match).run(sys.stdin.buffer, sys.stdout.buffer)
    else:
        from partygames.cli.console import run_console

        run_console(Look.of(context, ascii_only, shared), plan=plan, seed=seed)
