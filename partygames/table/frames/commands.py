"""What the table itself offers a screen, beside the game's own actions."""

from collections.abc import Iterable, Iterator

from partygames import protocol as p
from partygames.core.house_rules import timer_is_now
from partygames.core.translation import marked, tr, tr_in
from partygames.protocol import Command
from partygames.table.evening import Evening
from partygames.table.game.live import LiveGame
from partygames.table.requests import permissions
from partygames.table.seating.check import Gap
from partygames.table.seating.link import Link

_RESUMES_OFFERED = 3
_PEOPLE_OFFERED = 3


def on_offer(evening: Evening, link: Link) -> tuple[Command, ...]:
    in_game = _in_game(evening, link, evening.game) if evening.game else ()
    return _allowed(link, [*in_game, *(_for_the_host(evening, link) if link.is_host else ())])


def ways_on(evening: Evening, link: Link, gap: Gap) -> tuple[Command, ...]:
    game, you = evening.playing, evening.seating.person_at(link)
    seat, title, found = gap.role.seat, game.roles.title(gap.role), []
    if gap.role.takes_turns and gap.away and game.roles.can_skip(gap.role):
        found.append(Command("way-on", tr("Skip {name}", name=gap.away[0].name), p.Skip(seat)))
    for people, label, request in (
        (gap.movers, marked("{name} becomes {role}"), p.Sit),
        (gap.stand_ins, marked("{name} plays {role} too"), p.StandIn),
    ):
        for person in sorted(people, key=lambda each: each is not you)[:_PEOPLE_OFFERED]:
            wish = request(seat, who="" if person is you else person.name)
            found.append(Command("way-on", tr(label, name=person.name, role=title), wish))
    again = p.Start(game.rules.name)
    question = tr("Start again with those who are here? This game stays saved.")
    if evening.roster.headcount() >= game.rules.min_players:
        found.append(Command("way-on", tr("Start again with those here"), again, question))
    return _allowed(link, [*found, _put_away(link, is_over=False)])


def _in_game(evening: Evening, link: Link, game: LiveGame) -> Iterator[Command]:
    clock, is_over, roles = game.clocks.turn, game.scene.outcome is not None, game.roles
    person = evening.seating.person_at(link)
    if evening.is_ending:
        yield _put_away(link, is_over)
        return
    if is_over:
        yield Command("rematch", tr("Rematch"), p.Rematch(game.id))
    if clock and clock.seconds:
        is_stopped = clock.paused or bool(game.waits_for)
        yield Command(
            "pause",
            tr_in("after a pause", "Resume") if is_stopped else tr("Pause"),
            p.Pause(not is_stopped),
        )
    if move := game.match.name_last_move():
        question = tr("Take back {move}?", move=move)
        if game.scene.shows_key:
            question += " " + tr("The whole key has been shown, and the log will say so.")
        label = tr_in("a move", "Undo") if game.access.speaks_for_all(link) else tr("Ask to undo")
        yield Command("undo", label, p.TakeBack(), question)
    if not is_over:
        if not (clock and clock.seconds):
            label = tr("Stop the hourglass") if game.clocks.hourglass else tr("Turn the hourglass")
            yield Command("hourglass", label, p.TurnHourglass(not game.clocks.hourglass))
        yield from () if roles.is_alone else _skips(game)
        for option in (each for each in game.rules.options if each.field == "timer"):
            choices = option.on_offer(game.match.options, 0) if link.manages else ()
            timers = [
                Command("timer", str(name), p.SetTimer(sets["timer"])) for name, sets in choices
            ]
            now = str(timer_is_now(game.match.options.timer))
            yield Command("timer", tr("Change the timer"), question=now, choices=tuple(timers))
    if person and (role := roles.of(person)) and role.takes_turns and not roles.is_alone:
        stays = roles.pinned(person) is not None
        label = (
            tr("Take turns as {role}", role=tr(role.title))
            if stays
            else tr("Stay {role}", role=tr(role.title))
        )
        yield Command("stay", label, p.Sit(role.seat, stay=not stays))
    yield _put_away(link, is_over)


def _put_away(link: Link, is_over: bool) -> Command:
    question = "" if is_over else tr("Put this game away for everybody? Every move is saved.")
    return Command(
        "put-away", tr("Home") if link.is_console else tr("To the lobby"), p.PutAway(), question
    )


def _for_the_host(evening: Evening, link: Link) -> Iterator[Command]:
    roster, doors = evening.roster, evening.doors
    saved = [] if evening.game or link.is_console else evening.store.games.latest(_RESUMES_OFFERED)
    for game in (each for each in saved if not each.in_use):
        rules = evening.dealer.games.get(game.game)
        label = tr(
            "Resume {game} ({summary})",
            game=tr(rules.title) if rules else game.game,
            summary=game.summary,
        )
        yield Command("resume", label, p.Resume(game.id))
    if evening.has_a_story:
        question = tr("End the evening, with the standings and the awards?")
        yield Command("end-evening", tr("End the evening"), p.EndEvening(), question)
    if doors and doors.invitation:
        question = tr("Make a new code? The old one stops working, and those who are seated stay.")
        yield Command("new-code", tr("Change the code"), p.ChangeDoors("new-code"), question)
        question = tr("Shut the doors? Guests on SSH and on phones are disconnected.")
        yield Command("shut-doors", tr("Shut the doors"), p.ChangeDoors("shut"), question)
    elif doors:
        yield Command("open-doors", tr("Invite players"), p.ChangeDoors("open"))
    label = tr("Unlock the table") if roster.locked else tr("Lock the table")
    yield Command("lock", label, p.Lock(not roster.locked))
    if evening.seating.big_screens:
        yield Command("big-screens", tr("Disconnect the big screens"), p.RemoveBigScreens())
    heirs = [
        Command("host", x.name, p.HandOver(x.name)) for x in roster if x.online and not x.is_host
    ]
    if link.is_console and any(each.is_host and each.has_screen for each in roster):
        heirs.insert(0, Command("host", tr("Only this screen"), p.HandOver("")))
    yield Command("host", tr("Hand over hosting"), question=tr("Who hosts?"), choices=tuple(heirs))


def _allowed(link: Link, commands: Iterable[Command]) -> tuple[Command, ...]:
    def may_use(command: Command) -> bool:
        request = command.choices[0].request if command.choices else command.request
        return request is not None and permissions.refusal(link, request) is None

    return tuple(filter(may_use, commands))


def _skips(game: LiveGame) -> Iterator[Command]:
    for role in game.scene.roles:
        holders = game.roles.holders(role) if role.takes_turns else []
        if holders and (role.seat in game.scene.waiting or holders[0].is_away):
            name, title = holders[0].name, game.roles.title(role)
            question = tr(
                "Skip {name}? The next of the team becomes {role}.", name=name, role=title
            )
            yield Command("skip", tr("Skip {name}", name=name), p.Skip(role.seat), question)
