"""The games on offer, and the set-up of one of them."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from partygames import protocol as p
from partygames.core.game import AnyGame
from partygames.core.house_rules import Choice, Option
from partygames.core.party import MOST_PLAYERS, Party, Team
from partygames.core.scene import Bench
from partygames.core.translation import tr, tr_n, with_commas
from partygames.match.plan import Plan
from partygames.protocol import Command, Offer, Setting, SetUp
from partygames.table.evening import Evening
from partygames.table.seating.roster import Roster
from partygames.table.seating.teams import Room, even_teams
from partygames.table.setup.offers import chosen_among
from partygames.words.languages import LANGUAGES


def offers(evening: Evening) -> Iterator[Offer]:
    players, people = evening.roster.headcount(), evening.roster.next_players()
    suggested = _next_game(evening, players)
    for name, game in evening.dealer.games.items():
        plan = evening.current.next_up(evening.offers.plan(name, players), people)
        options, is_unfinished = evening.dealer.options(plan), evening.current.is_unfinished
        yield _offer(game, options, players, is_unfinished, name == suggested)


def _next_game(evening: Evening, players: int) -> str | None:
    """Of those that suit this many, the first that has been played least tonight."""
    played = evening.store.scores.played()
    if evening.game and evening.current.is_unfinished:
        played[evening.game.rules.name] += 1
    suited = (name for name, game in evening.dealer.games.items() if players in game.best_for)
    return min(suited, key=lambda name: played[name], default=None)


def _offer(
    game: AnyGame, options: Any, players: int, replaces_a_game: bool, is_suggested: bool
) -> Offer:
    question = (
        tr("Start {game} for everybody? This game stays saved.", game=tr(game.title))
        if replaces_a_game
        else ""
    )
    summary = [_how_many(game, players), game.describe(options)]
    return Offer(
        game.name,
        tr(game.title),
        tr(game.pitch),
        with_commas([*filter(None, summary)]),
        is_suggested,
        Command("start", tr("Start {game}", game=tr(game.title)), p.Start(game.name), question),
        tuple(
            Command("alone", tr(way.title), p.Start(game.name, way.id), tr(way.pitch))
            for way in game.solo_ways
        ),
    )


def _how_many(game: AnyGame, players: int) -> str:
    """Until a couple say otherwise the table counts four, which must not hide the game for two."""
    if len(game.best_for) == 1 and players > game.best_for[0]:
        return tr("best for {number}", number=game.best_for[0])
    return tr_n("{count} player", "{count} players", max(players, game.min_players))


def set_up(evening: Evening, name: str, is_guest: bool) -> SetUp:
    """It shows what was chosen, and says so if that does not suit those who are here now."""
    offers, players = evening.offers, evening.roster.headcount()
    game, plan, wished = (
        evening.dealer.game(name),
        offers.plan(name, players),
        offers.wished(name, players),
    )
    benches = game.benches(wished)
    party = _party(evening.roster, benches)
    rows = [(each, each.on_offer(wished, max(players, game.min_players))) for each in game.options]
    rules = (_setting(name, option, choices, wished) for option, choices in rows if choices)
    unsuited = " ".join(map(str, offers.unsuited(name, players)))
    return SetUp(
        name,
        tuple(replace(bench, title=tr(bench.title)) for bench in benches),
        party,
        (*_for_every_game(plan, evening.roster), *rules),
        offers.labels(plan, is_guest),
        offers.on_offer(name, is_guest),
        unsuited or _advice(evening, game, party, benches),
    )


def _party(roster: Roster, benches: Sequence[Bench]) -> Party:
    """The teams as they would be dealt, except that nobody who chose one is moved."""
    rooms = [Room(bench.size) for bench in benches]
    placed = even_teams(roster.next_players(), rooms, {}, unnamed=True)
    teams = (
        Team(name, tuple(person.name for person, at in placed.items() if at == bench))
        for bench, name in enumerate(roster.team_names[: len(benches)])
    )
    return Party(roster.headcount(), tuple(teams))


def _advice(evening: Evening, game: AnyGame, party: Party, benches: Sequence[Bench]) -> str:
    dealer, people = evening.dealer, evening.roster.next_players()
    pairs = zip(party.teams, benches, strict=True)
    if len(party.names) == party.players > 1 and any(len(t.players) < b.size for t, b in pairs):
        return tr("A team is short of players, so somebody will be moved to it.")
    if not benches and len(people) < party.players > 1:
        return tr("To give the players names, add them under Teams.")
    better = [each.title for each in dealer.games.values() if party.players in each.best_for]
    if better and game.title not in better:
        return tr_n(
            "For {count} player, try {game}.",
            "For {count} players, try {game}.",
            party.players,
            game=tr(better[0]),
        )
    return ""


def _for_every_game(plan: Plan, roster: Roster) -> Iterator[Setting]:
    counts = range(max(1, min(len(roster.next_players()), MOST_PLAYERS)), MOST_PLAYERS + 1)
    if roster.has_console:  # Without one, the players are those who have seats.
        yield Setting(
            tr("Players"),
            tr("How many are playing, with or without names. It picks the teams and the mode."),
            tuple(Command("players", str(count), p.SetPlayers(count)) for count in counts),
            counts.index(plan.party.players),
        )
    yield Setting(
        tr("Language"),
        tr("The language of the words, in every game. Each screen has its own."),
        tuple(
            Command("language", tr(name), p.SetLanguage(code)) for code, name in LANGUAGES.items()
        ),
        list(LANGUAGES).index(plan.language),
    )


def _setting(game: str, option: Option, choices: Sequence[Choice], options: Any) -> Setting:
    commands = [Command("rule", str(name), p.SetRules(game, sets)) for name, sets in choices]
    if (chosen := chosen_among(choices, options)) is None:
        chosen = len(commands)
        commands.append(Command("rule", tr("As it was"), p.SetRules(game, {})))
    return Setting(tr(option.label), tr(option.meaning), tuple(commands), chosen)
