"""The people at the table, as a plan names them."""

from msgspec import Struct

NAME_LIMIT = 20
MOST_PLAYERS = 32
MOST_TEAMS = 4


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
