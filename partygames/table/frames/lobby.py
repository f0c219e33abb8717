"""Who is at the table, and where one could sit."""

from collections.abc import Iterator

from partygames.core.audience import Place
from partygames.core.scene import Bench, Role
from partygames.core.translation import tr, tr_in, with_commas
from partygames.protocol import Command, Member, Opening, Sit
from partygames.table.evening import Evening
from partygames.table.game.live import LiveGame
from partygames.table.seating.roster import Roster

_ROOM_FOR_ANOTHER_TEAM = 6


def benches(roster: Roster, game: LiveGame | None) -> tuple[Bench, ...]:
    if game:
        return game.roles.benches
    people = roster.next_players()
    used = max(2, 1 + max((person.bench or 0 for person in people), default=0))
    return roster.titled()[: used + (len(people) >= _ROOM_FOR_ANOTHER_TEAM)]


def members(evening: Evening) -> Iterator[Member]:
    roster, game = evening.roster, evening.game
    playing = roster.players if game else roster.next_players()
    for person in roster:
        role = game.roles.of(person) if game else None
        notes = [tr("host")] if person.is_host else []
        if person.is_away and person not in evening.seating.unannounced:
            notes.append(tr("away"))
        elif not person.has_screen:
            notes.append(tr("at the console"))
        if person.pins and (role is None or role.secret):
            kept = [x for x in _lobby_roles(evening) if role is None and x.seat in person.pins]
            # Translators: this player keeps their role, while others take turns.
            notes.append(tr("stays {seat}", seat=_title(kept[0], roster)) if kept else tr("stays"))
        bench = person.bench if person in playing else None
        seat, note = role.seat if role else None, with_commas(notes)
        yield Member(
            person.name, bench, seat, note, person.has_screen, person.online, person.is_host
        )


def openings(
    evening: Evening,
    people: tuple[Member, ...],
    teams: tuple[Bench, ...],
    places: tuple[Place, ...],
) -> Iterator[Opening]:
    game = evening.game
    if game is None:
        yield from _between_games(evening, people, teams)
    elif teams:
        has_seats = any(member.has_screen for member in people)
        yield from (_role(each, teams[each.role.bench or 0], game, has_seats) for each in places)
    else:
        names = tuple(member.name for member in people if member.seat)
        yield Opening(tr("Playing"), "accent", names, "", Command("sit", tr("Play"), Sit(bench=0)))
    idle = (member for member in people if (member.seat if game else member.bench) is None)
    watch = Command("watch", tr("Just watch"), Sit())
    yield Opening(
        tr_in("above a list of names", "Watching"),
        "quiet",
        tuple(member.name for member in idle),
        "",
        watch,
    )


def _between_games(
    evening: Evening, people: tuple[Member, ...], teams: tuple[Bench, ...]
) -> Iterator[Opening]:
    for number, bench in enumerate(teams):
        names = tuple(member.name for member in people if member.bench == number)
        join = Command("sit", tr("Join {team}", team=bench.title), Sit(bench=number))
        yield Opening(bench.label, bench.colour, names, "", join)
    for game in evening.dealer.games.values():
        for role in game.lobby_roles:
            bench, here = teams[role.bench or 0], evening.roster.next_players()
            names = tuple(p.name for p in here if role.seat in (p.wish, *p.pins))
            label = _label(role, bench)
            take = Command(
                "sit", tr("Be {role} in {game}", role=label, game=tr(game.title)), Sit(role.seat)
            )
            yield Opening(label, bench.colour, names, "" if names else tr("takes turns"), take)


def _role(place: Place, bench: Bench, game: LiveGame, has_seats: bool) -> Opening:
    role, names = place.role, tuple(each.name for each in game.roles.holders(place.role))
    label = _label(role, bench)
    if role.computer:
        return Opening(label, bench.colour, (), tr("the computer"), None)
    note, question = "" if names else tr_in("of a seat", "free"), ""
    if has_seats and place.at_console and game.roles.knowledge.was_shown_at_console(role):
        note = tr("being played at the console")
        question = tr("That role is being played at the console. Take it over, and its secret too?")
    return Opening(
        label,
        bench.colour,
        names,
        note,
        Command("sit", tr("Be {role}", role=label), Sit(role.seat), question),
    )


def _lobby_roles(evening: Evening) -> list[Role]:
    return [role for game in evening.dealer.games.values() for role in game.lobby_roles]


def _title(role: Role, roster: Roster) -> str:
    return _label(role, roster.titled()[role.bench or 0])


def _label(role: Role, bench: Bench) -> str:
    title = (
        bench.title if role.shared else tr("{team} {role}", team=bench.title, role=tr(role.title))
    )
    return f"{bench.mark} {title}"
