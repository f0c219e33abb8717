"""Reading what formats 1 and 2 stored, in today's terms."""

from typing import Any

import msgspec

from partygames.core.party import Party
from partygames.core.sentence import verbatim
from partygames.core.text import fold
from partygames.match.match import Match
from partygames.table.game.records import Records
from partygames.table.seating.knowledge import CONSOLE_MARK
from partygames.table.seating.person import Person


def read_people(stored: list[dict[str, Any]]) -> list[Person]:
    """Format 2 had one token and one key for each."""
    for person in stored:
        if person.get("token") or person.get("key"):
            person["proofs"] = [{"token": person["token"], "key": person["key"]}]
    return msgspec.convert(stored, list[Person])


def read_records(stored: dict[str, Any]) -> Records:
    """Formats 1 and 2 named one picturist for each pad, and had finished text in the log."""
    for note in stored.get("notes", ()):
        if "values" not in note:
            note |= msgspec.to_builtins(verbatim(note["text"]))
    artists = {pad: [sheet["picturist"]] for pad, sheet in stored.get("sheets", {}).items()}
    return msgspec.convert({"artists": artists} | stored, Records)


def upgrade_format_1(match: Match, records: Records, people: list[Person], party: Party) -> None:
    """It kept the console's players in the plan, and did not note what was shown there."""
    benches = len(match.game.benches(match.options))
    teams = [list(team.players) for team in party.teams]
    if len(teams) != benches:
        teams = [party.names[bench::benches] for bench in range(benches)]
    seated = {fold(person.name) for person in people}
    teams = [[name for name in team if fold(name) not in seated] for team in teams]
    for bench, team in enumerate(teams):
        people.extend(Person(name, bench, has_screen=False, chose_team=True) for name in team)
    records.team_names = [team.name for team in party.teams]
    records.unnamed = max(0, party.players - len(people))
    pinned = {seat for person in people for seat in person.pins}
    for role in match.scene.roles:
        if not role.secret or role.computer or role.seat in pinned:
            continue
        names, turn = teams[role.bench or 0] or [""], f"{role.seat}/{role.rota}"
        holder = records.ledger.turns.setdefault(turn, names[role.rota % len(names)])
        secret = match.scene.secret_of(role.seat)
        if secret and secret.dealt and match.steps[-1].number and fold(holder) not in seated:
            records.ledger.knows.setdefault(secret.id, set()).add(CONSOLE_MARK)
