"""The games on offer, and the set-up of one of them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from partygames.core.game import Game
from partygames.core.house_rules import HouseRule
from partygames.core.party import MOST_PLAYERS, Party, Team
from partygames.core.scene import Bench
from partygames.core.text import counted
from partygames.table import protocol as p
from partygames.table.game.plan import Plan
from partygames.table.people.roster import Roster
from partygames.table.people.teams import Room, even_teams
from partygames.table.protocol import Command, Offer, Setting, SetUp
from partygames.table.setup.dealer import Dealer
from partygames.table.setup.offers import Offers
from partygames.words.languages import LANGUAGES


def offer(game: Game, options: Any, players: int, replaces_a_game: bool) -> Offer:
    question = (
        f"Start {game.title} for everybody? This game stays saved." if replaces_a_game else ""
    )
    summary = [counted(max(players, game.min_players), "player"), game.describe(options)]
    return Offer(
        game.name,
        game.title,
        game.pitch,
        ", ".join(filter(None, summary)),
        players in game.best_for,
        Command("start", f"Start {game.title}", p.Start(game.name), question),
        tuple(
            Command("alone", way.title, p.Start(game.name, way.id), way.pitch)
            for way in game.solo_ways
        ),
    )


def set_up(plan: Plan, dealer: Dealer, offers: Offers, roster: Roster, is_guest: bool) -> SetUp:
    game, options, players = dealer.game(plan.game), dealer.options(plan), plan.party.players
    benches = game.benches(options)
    party = _party(roster, benches)
    rules = game.house_rules(options, max(players, game.min_players))
    return SetUp(
        game.name,
        benches,
        party,
        (
            *_for_every_game(plan, roster),
            *(_setting(rule, plan) for rule in rules),
        ),
        offers.labels(plan, is_guest),
        offers.on_offer(game.name, is_guest),
        _advice(dealer, game, party, benches),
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


def _advice(dealer: Dealer, game: Game, party: Party, benches: Sequence[Bench]) -> str:
    needed = sum(bench.size for bench in benches)
    if 1 < party.players < needed:
        return f"These rules are for {needed} players or more, and you are {party.players}."
    pairs = zip(party.teams, benches, strict=True)
    if len(party.names) == party.players > 1 and any(len(t.players) < b.size for t, b in pairs):
        return "A team is short of players, so somebody will be moved to it."
    better = [each.title for each in dealer.games.values() if party.players in each.best_for]
    if better and game.title not in better:
        return f"For {counted(party.players, 'player')}, try {better[0]}."
    return ""


def _for_every_game(plan: Plan, roster: Roster) -> Iterator[Setting]:
    counts = range(max(1, min(len(roster.next_players()), MOST_PLAYERS)), MOST_PLAYERS + 1)
    if roster.has_console:  # Without one, the players are those who have seats.
        yield Setting(
            "Players",
            "How many are playing, with or without names. It picks the teams and the mode.",
            tuple(Command("players", str(count), p.SetPlayers(count)) for count in counts),
            counts.index(plan.party.players),
        )
    yield Setting(
        "Language",
        "The language of the words, in every game. The screens stay in English.",
        tuple(Command("language", name, p.SetLanguage(code)) for code, name in LANGUAGES.items()),
        list(LANGUAGES).index(plan.language),
    )


def _setting(rule: HouseRule, plan: Plan) -> Setting:
    choices = [Command("rule", name, p.SetRules(plan.game, sets)) for name, sets in rule.choices]
    in_force = (at for at, (_, sets) in enumerate(rule.choices) if _holds(sets, plan.options))
    chosen = next(in_force, len(choices))
    if chosen == len(choices):  # The command line can set what set-up does not list.
        choices.append(Command("rule", "As it was", p.SetRules(plan.game, {})))
    return Setting(rule.label, rule.meaning, tuple(choices), chosen)


def _holds(wanted: Mapping[str, Any], options: Mapping[str, Any]) -> bool:
    def plain(value: object) -> object:
        return set(value) if isinstance(value, list | tuple) else value

    return all(plain(options[name]) == plain(value) for name, value in wanted.items())
