"""The table being set up: who plays, and by which rules."""

import random
from typing import Any

import msgspec

from partygames.core.party import MOST_PLAYERS, NAME_LIMIT, Party, Team
from partygames.core.scene import Bench
from partygames.core.text import fold, one_line
from partygames.table.dealer import Dealer
from partygames.table.plan import Plan
from partygames.ui.game_ui import Setting
from partygames.ui.kit.field import Field

_NAMES_LIMIT = 200


class TableForm:
    def __init__(self, dealer: Dealer, plans: dict[str, Plan], game: str) -> None:
        self._dealer = dealer
        self._options = {name: dict(plan.options) for name, plan in plans.items()}
        self.lists = {name: plan.lists for name, plan in plans.items()}
        self.game = game
        self.players = max(plans[game].party.players, dealer.games[game].min_players)
        self.teams: list[tuple[Field, Field]] = []
        self._show(plans[game].party)

    @property
    def options(self) -> dict[str, Any]:
        return self._options[self.game]

    @property
    def benches(self) -> tuple[Bench, ...]:
        options = self._dealer.options(Plan(self.game, self.options))
        return self._dealer.games[self.game].benches(options)

    @property
    def party(self) -> Party:
        teams = (Team(name.text.strip(), _names(players.text)) for name, players in self.teams)
        return Party(self.players, tuple(teams))

    @property
    def plan(self) -> Plan:
        return Plan(self.game, self.options, self.lists[self.game], self.party)

    def turn_game(self, by: int) -> None:
        names = list(self._options)
        self.game = names[(names.index(self.game) + by) % len(names)]
        if self.players < self._dealer.games[self.game].min_players:
            self.set_players(self.players)
        self._show(self.party)

    def set_players(self, players: int) -> None:
        """The number of players picks each game's teams and mode."""
        self.players = max(self._dealer.games[self.game].min_players, min(players, MOST_PLAYERS))
        for name, game in self._dealer.games.items():
            options = self._dealer.options(Plan(name, self._options[name]))
            suited = game.suit(options, max(self.players, game.min_players))
            self._options[name] = msgspec.to_builtins(suited)
        self._show(self.party)

    def count_names(self) -> None:
        if self.players < len(self.party.names):
            self.set_players(len(self.party.names))

    def choice(self, setting: Setting) -> int:
        """Which of the setting's choices is in force, or -1."""
        return next(
            (
                index
                for index, (_, values) in enumerate(setting.choices)
                if all(_same(self.options[name], value) for name, value in values.items())
            ),
            -1,
        )

    def turn_setting(self, setting: Setting, by: int) -> None:
        self.options.update(setting.choices[(self.choice(setting) + by) % len(setting.choices)][1])
        self._show(self.party)

    def shuffle(self) -> None:
        names = self.party.names
        self._show(self.party.dealt(random.sample(names, len(names)), len(self.benches)))

    def fault(self) -> str | None:
        names = self.party.names
        twins = [name for at, name in enumerate(names) if fold(name) in map(fold, names[:at])]
        return f"Two players are called {twins[0]}. Tell them apart." if twins else None

    def _show(self, party: Party) -> None:
        benches = self.benches
        self.teams = [
            (
                Field(NAME_LIMIT, team.name, bench.title),
                Field(_NAMES_LIMIT, ", ".join(team.players), "names, with commas"),
            )
            for team, bench in zip(party.on_benches(len(benches)).teams, benches, strict=True)
        ]


def _names(text: str) -> tuple[str, ...]:
    parts = (one_line(part, NAME_LIMIT) for part in text.replace("，", ",").split(","))
    return tuple(filter(None, parts))


def _same(value: object, choice: object) -> bool:
    if isinstance(value, list | tuple) and isinstance(choice, list | tuple):
        return set(value) == set(choice)
    return value == choice
