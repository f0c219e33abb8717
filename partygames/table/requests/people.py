"""Requests to arrive or leave, to add, rename, move, skip or remove somebody, or to name a team."""

from partygames import protocol as p
from partygames.core.errors import PlayerError
from partygames.core.party import MOST_PLAYERS, Party
from partygames.core.sentence import Sentence, sentence
from partygames.core.translation import marked, tr
from partygames.table.evening import Evening
from partygames.table.seating import arrivals, big_screens, changes
from partygames.table.seating.link import Link
from partygames.table.seating.person import Person, checked_name

NO_CONSOLE = marked("This table has no console, so everybody needs a screen.")


def hello(evening: Evening, link: Link, request: p.Hello) -> None:
    seating, game = evening.seating, evening.game
    if link.origin.big_screen:
        return big_screens.admit(seating, link, request.token)
    if not evening.roster.get(request.name):
        _check_is_no_hint(evening, None, request.name)
    arrivals.greet(seating, link, request)
    is_popup = request.client and not (link.origin.guest or request.name or request.seat)
    if is_popup and link.person is None and game and seating.console:
        at_console = game.access.curtains(seating.console)
        seat = seating.popups.seat_for(request.client, game.roles, at_console)
        if role := game.scene.role(seat or ""):
            link.visiting, link.client = role.seat, request.client
            text = marked("Somebody in a popup took the seat of {role}.")
            evening.feed.log(text, role=game.roles.title(role))


def goodbye(evening: Evening, link: Link, _request: p.Goodbye) -> None:
    if person := link.person:
        _leave(evening, person, Sentence(""))
        evening.feed.announce("{name} has left.", name=person.name)
    else:
        evening.seating.drop(link)
        link.deliver(p.Dismissed(""))


def answer(evening: Evening, link: Link, request: p.Answer) -> None:
    evening.seating.proposals.answer(link, evening.seating.name_at(link), request.id, request.yes)


def sit(evening: Evening, link: Link, request: p.Sit) -> None:
    person, game = _meant(evening, link, request.who), evening.game
    before = game.roles.of(person) if game else None
    changes.sit(evening.seating, person, request)
    if game and person.watching:
        game.stop_clock_for(before)
    _remember_party(evening, link)


def stand_in(evening: Evening, link: Link, request: p.StandIn) -> None:
    changes.stand_in(evening.seating, _meant(evening, link, request.who), request.seat)


def rename(evening: Evening, link: Link, request: p.Rename) -> None:
    seating = evening.seating
    _check_is_no_hint(evening, link.person, request.name)
    if request.who or seating.person_at(link):
        person = _meant(evening, link, request.who)
        old = person.name
        changes.rename(seating, person, request.name)
        evening.store.scores.rename(old, person.name)
    else:
        changes.name_console_person(seating, request.name)
    _remember_party(evening, link)


def add_player(evening: Evening, link: Link, request: p.AddPlayer) -> None:
    if not evening.roster.has_console:
        raise PlayerError(tr(NO_CONSOLE))
    _check_is_no_hint(evening, link.person, request.name)
    person = changes.add(evening.seating, Person(checked_name(request.name), has_screen=False))
    evening.feed.announce("{name} is playing at the console.", name=person.name)
    _remember_party(evening, link)


def remove(evening: Evening, link: Link, request: p.Remove) -> None:
    person, by = evening.roster.named(request.who), evening.seating.named(link)
    if (person.online or person.is_host) and not link.is_host:
        raise PlayerError(tr("Only the host can remove somebody who is here."))
    _leave(evening, person, sentence("The host removed you from the table."))
    evening.feed.log("{by} removed {name} from the table.", by=by, name=person.name)
    _remember_party(evening, link)


def skip(evening: Evening, link: Link, request: p.Skip) -> None:
    seating, game = evening.seating, evening.playing
    _, holder = changes.holder_to_skip(seating, game.roles, request.seat)

    def carry_out(_agreed_by: str) -> None:
        role, now_held_by = changes.holder_to_skip(seating, game.roles, request.seat)
        if now_held_by is not holder:
            raise PlayerError(tr("{name}'s turn is over.", name=holder.name))
        changes.skip(seating, game.roles, role, holder)
        game.stop_clock_for(role if role.rotates else None)

    if link.manages or holder is link.person:
        carry_out("")
    else:
        text = marked("{name} asks to skip {other}.")
        seating.ask(
            link, "skip", sentence(text, name=seating.named(link), other=holder.name), carry_out
        )


def hand_over(evening: Evening, link: Link, request: p.HandOver) -> None:
    takes_back = link.is_console and not request.who
    changes.hand_over(evening.seating, None if takes_back else evening.roster.named(request.who))


def lock(evening: Evening, _link: Link, request: p.Lock) -> None:
    evening.roster.locked = request.locked
    evening.feed.announce(
        marked("The table is locked.") if request.locked else marked("The table is unlocked.")
    )


def remove_big_screens(evening: Evening, _link: Link, _request: p.RemoveBigScreens) -> None:
    big_screens.remove_all(evening.seating)


def name_team(evening: Evening, link: Link, request: p.NameTeam) -> None:
    _check_is_no_hint(evening, link.person, request.name)
    evening.roster.name_team(request.bench, request.name)
    _remember_party(evening, None)


def set_players(evening: Evening, _link: Link, request: p.SetPlayers | p.SetTeams) -> None:
    roster = evening.roster
    if evening.current.is_unfinished:
        raise PlayerError(tr("During a game, move people one at a time, under Teams."))
    roster.settle_who_is_here()
    if isinstance(request, p.SetPlayers):
        roster.is_presumed = False
        roster.expect(request.players if roster.has_console else 0)
    elif roster.has_console or all(map(roster.get, request.party.names)):
        players = min(request.party.players, MOST_PLAYERS) if roster.has_console else 0
        roster.take_teams(Party(players, request.party.teams))
    else:
        raise PlayerError(tr(NO_CONSOLE))
    _remember_party(evening, None)


def _leave(evening: Evening, person: Person, reason: Sentence) -> None:
    if evening.game:
        evening.game.stop_clock_for(evening.game.roles.of(person))
    changes.leave(evening.seating, person, reason)


def _meant(evening: Evening, link: Link, name: str) -> Person:
    if person := evening.roster.named(name) if name else evening.seating.person_at(link):
        return person
    raise PlayerError(tr("Give your name before you take a seat."))


def _check_is_no_hint(evening: Evening, namer: Person | None, name: str) -> None:
    """Everybody sees a name, so it passes the same check as a line of chat."""
    game = evening.game
    if game and game.access.is_muted(namer):
        raise PlayerError(tr("You know the secret, and a new name could give it away."))
    if game and name and game.rules.gives_away(game.match.state, name):
        raise PlayerError(
            tr("That name cannot be used just now. Pick another, or wait for the answer.")
        )


def _remember_party(evening: Evening, link: Link | None) -> None:
    """For the next evening, as the console arranges it."""
    if evening.roster.has_console and (link is None or link.is_console):
        evening.store.set_setting("party", evening.roster.as_party())
