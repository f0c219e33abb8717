"""The people at the table, as a plan names them."""

import re

from msgspec import Struct

from partygames.core import chance
from partygames.core.sentence import Sentence, sentence, verbatim
from partygames.core.translation import marked

NAME_LIMIT = 20
MOST_PLAYERS = 32
MOST_TEAMS = 4
COMPUTER = marked("Computer")
THE_HOST = marked("The host")  # Until they give a name.
AT_THE_CONSOLE = marked("at the console")
# Translators: the author of chat from a screen that people share.
TABLE_TALK = marked("Table")


def is_computer(name: str) -> bool:
    return re.fullmatch(rf"{COMPUTER}( \d+)?", name) is not None


def name_to_show(name: str) -> Sentence:
    """The names that the table gives are stored in English, and shown in the reader's language."""
    if found := re.fullmatch(r"Player (\d+)", name):
        return sentence("Player {number}", number=found[1])
    if found := re.fullmatch(r"Computer (\d+)", name):
        return sentence("Computer {number}", number=found[1])
    return (
        Sentence(name)
        if name in (COMPUTER, THE_HOST, AT_THE_CONSOLE, TABLE_TALK)
        else verbatim(name)
    )


class Team(Struct, frozen=True):
    name: str = ""
    players: tuple[str, ...] = ()

    @classmethod
    def typed(cls, name: str, players: str) -> "Team":
        """With commas between the players."""
        names = (" ".join(each.split()) for each in re.split("[,，、]", players))
        return cls(name.strip(), tuple(each[:NAME_LIMIT] for each in names if each))


class Party(Struct, frozen=True):
    """Every name is optional."""

    players: int = 4
    teams: tuple[Team, ...] = ()

    @property
    def names(self) -> list[str]:
        return [name for team in self.teams for name in team.players]

    def shuffled(self, seed: str) -> "Party":
        names, count = chance.sample(self.names, len(self.names), seed), len(self.teams)
        teams = (Team(team.name, tuple(names[at::count])) for at, team in enumerate(self.teams))
        return Party(self.players, tuple(teams))
