"""The options that commands share, and the plans that they add up to."""

import os
from typing import TYPE_CHECKING, Annotated, Any

from typer import BadParameter, Option

from partygames.core.errors import PlayerError
from partygames.core.translation import LANGUAGES, language_of

if TYPE_CHECKING:
    from partygames.match.dealer import Dealer
    from partygames.match.plan import Plan


def _language(typed: str) -> str:
    if code := language_of(typed):
        return code
    raise BadParameter(f"Choose from: {', '.join(LANGUAGES)}.")


Language = Annotated[
    str | None,
    Option(
        "--language",
        metavar="CODE",
        parser=_language,
        help=f"Of this screen, and of the words unless --words is given: {', '.join(LANGUAGES)}.",
    ),
]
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


def dealer() -> "Dealer":
    from partygames.catalog.games import COMPUTERS, FINALE, GAMES
    from partygames.match.dealer import Dealer
    from partygames.store.folders import lists_folder
    from partygames.words.library import Library

    return Dealer(GAMES, COMPUTERS, Library(lists_folder()), FINALE)


def plan(name: str, players: int | None, words: list[str] | None, **chosen: Any) -> "Plan":
    """`players` sets the teams and the mode, and any option that was `chosen` overrides it."""
    import msgspec

    from partygames.catalog.games import GAMES
    from partygames.core.party import Party
    from partygames.match.plan import Plan

    game = GAMES[name]
    options = game.options_type()
    if players is not None and players > game.max_players:
        raise PlayerError(f"{game.title} takes at most {game.max_players} players, not {players}.")
    if players is not None:
        options = game.suit(options, players)
    fields = msgspec.to_builtins(options) | {k: v for k, v in chosen.items() if v is not None}
    needed, most = game.players_needed(game.options_type(**fields)), game.max_players
    if players is not None and players < needed:
        raise PlayerError(f"Those rules take {needed} to {most} players, not {players}.")
    if players and not game.benches(options):  # The computer may have taken some of their seats.
        players = max(needed, 1)
    return Plan(name, fields, tuple(map(storable, words or ())), Party(players or max(needed, 1)))


def seed_text(seed: str | None) -> str | None:
    return None if seed is None else os.fsencode(seed).decode(errors="backslashreplace")


def storable(path: str) -> str:
    try:
        path.encode()
    except UnicodeError:
        raise PlayerError("That file's name is not UTF-8. Rename it, and try again.") from None
    return path
