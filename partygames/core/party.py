"""The people at the table."""

from collections.abc import Sequence

from msgspec import Struct

NAME_LIMIT = 20
MOST_PLAYERS = 32


class Team(Struct, frozen=True):
    name: str = ""
    players: tuple[str, ...] = ()


class Party(Struct, frozen=True):
    """Every name is optional."""

    players: int = 4
    teams: tuple[Team, ...] = ()

    @property
    def names(self) -> list[str]:
        return [name for team in self.teams for name in team.players]

    def on_benches(self, count: int) -> "Party":
        """The same people in `count` groups; left as they are if they already fit."""
        return self if len(self.teams) == count else self.dealt(self.names, count)

    def dealt(self, names: Sequence[str], count: int) -> "Party":
        titles = [team.name for team in self.teams] + [""] * count
        teams = (Team(titles[bench], tuple(names[bench::count])) for bench in range(count))
        return Party(self.players, tuple(teams))
