"""The options that commands share, and the plans that they add up to."""

import os
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Option

from partygames.core.errors import PlayerError

if TYPE_CHECKING:
    from partygames.table.game.plan import Plan
    from partygames.table.setup.dealer import Dealer

Ascii = Annotated[bool, Option("--ascii", help="Draw everything in ASCII.")]
Shared = Annotated[
    bool, Option("--shared-screen", help="Everybody sees this screen: never show a secret on it.")
]
Words = Annotated[
    list[str] | None,
    Option("--words", metavar="FILE|NAME", help="A word list; repeat it to mix several."),
]
Seed = Annotated[str | None, Option(help="Any text. The same seed gives the same deal and dice.")]
Players = Annotated[
    int | None, Option(min=1, help="How many are playing; picks the teams and the mode.")
]
Timer = Annotated[
    int | None, Option(min=0, max=3600, metavar="SECONDS", help="The clock; 0 turns it off.")
]

Mode = Annotated[Literal["classic", "three", "coop"] | None, Option(help="How the teams are made.")]
Strict = Annotated[bool, Option("--strict", help="Refuse doubtful clues.")]
Phrases = Annotated[bool, Option("--phrases", help="Allow clues of several words.")]
Computer = Annotated[
    list[str] | None,
    Option(metavar="SEAT", help="A seat for the computer, such as blue-spymaster; repeatable."),
]
Level = Annotated[
    Literal["easy", "fair", "hard"] | None, Option(help="How well an all-computer team plays.")
]
Style = Annotated[Literal["careful", "bold"] | None, Option(help="The computer spymaster's clues.")]

Turns = Annotated[int | None, Option(min=6, max=11, help="How many turns; 9 by default.")]
Mistakes = Annotated[
    int | None,
    Option(min=0, max=11, help="After this many bystanders, each costs two turns."),
]
ComputerSide = Annotated[
    list[str] | None,
    Option("--computer", metavar="SEAT", help="The computer's side: side-a or side-b."),
]

Teams = Annotated[int | None, Option(min=1, max=4, help="How many teams; 1 plays for a score.")]
Squares = Annotated[int | None, Option(min=10, max=60, help="The length of the track.")]
Challenge = Annotated[bool, Option("--challenge", help="Roll the Challenge die for every card.")]
Paper = Annotated[bool, Option("--paper", help="Draw on real paper.")]
AllPlay = Annotated[
    Literal["one-pad", "race", "paper"] | None, Option(help="How an ALL PLAY is drawn.")
]
Precision = Annotated[
    Literal["exact", "fair", "loose"] | None, Option(help="How exact a typed guess must be.")
]
OwnTurn = Annotated[bool, Option("--own-turn", help="A team can win only in its own turn.")]


def dealer() -> "Dealer":
    from partygames.catalog.games import COMPUTERS, GAMES
    from partygames.store.folders import lists_folder
    from partygames.table.setup.dealer import Dealer
    from partygames.words.library import Library

    return Dealer(GAMES, COMPUTERS, Library(lists_folder()))


def plan(name: str, players: int | None, words: list[str] | None, **chosen: Any) -> "Plan":
    """`players` sets the teams and the mode, and any option that was `chosen` overrides it."""
    import msgspec

    from partygames.catalog.games import GAMES
    from partygames.core.party import MOST_PLAYERS, Party
    from partygames.table.game.plan import Plan

    game = GAMES[name]
    options = game.options_type()
    if players is not None:
        options = game.suit(options, players)
    fields = msgspec.to_builtins(options) | {k: v for k, v in chosen.items() if v is not None}
    needed = sum(bench.size for bench in game.benches(game.options_type(**fields)))
    needed -= len(set(fields.get("computer", ())))
    if players is not None and players > MOST_PLAYERS:
        raise PlayerError(f"A game takes at most {MOST_PLAYERS} players, not {players}.")
    if players is not None and players < needed:
        raise PlayerError(f"Those rules take {needed} to {MOST_PLAYERS} players, not {players}.")
    return Plan(name, fields, tuple(map(storable, words or ())), Party(players or max(needed, 1)))


def seed_text(seed: str | None) -> str | None:
    return None if seed is None else os.fsencode(seed).decode(errors="backslashreplace")


def storable(path: str) -> str:
    try:
        path.encode()
    except UnicodeError:
        raise PlayerError("That file's name is not UTF-8. Rename it, and try again.") from None
    return path
