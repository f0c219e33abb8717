"""What the table does with each request, once it has checked who is asking."""

from typing import Any

from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.core.machine import TABLE, Refusal, Rule, Timeout
from partygames.core.party import MOST_PLAYERS, NAME_LIMIT, Party, Team
from partygames.core.text import one_line
from partygames.sketch.ops import End
from partygames.table import door, frames, plans
from partygames.table import messages as m
from partygames.table.clock import Clock
from partygames.table.connection import Link, Listener
from partygames.table.room import Room
from partygames.table.seating import SEEN_SECRET
from partygames.table.sitting import Sitting

HOURGLASS_SECONDS = 60
CHAT_LIMIT = 120
_INK_SAVE_SECONDS = 0.5


class LocalConnection:
    """The console's own screen."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._link: Link | None = None

    async def open(self, listener: Listener) -> None:
        self._link = Link(listener, is_console=True)
        arrive(self._room, self._link)

    def send(self, request: m.Request) -> None:
        if self._link:
            handle(self._room, self._link, request)

    def close(self) -> None:
        if self._link:
            door.depart(self._room, self._link)


def arrive(room: Room, link: Link, hello: m.Hello | None = None) -> None:
    room.links.append(link)
    room.read_clocks()
    if hello is None or not handle(room, link, hello):
        room.publish()


def handle(room: Room, link: Link, request: m.Request) -> bool:
    """Whether the request was granted. Only the screen that asked hears of a refusal."""
    if link not in room.links:
        return False
    room.read_clocks()
    if isinstance(request, m.Draw):
        return _draw(room, link, request)
    try:
        refusal = _dispatch(room, link, request)
    except door.NameTakenError as error:
        refusal = Refusal(str(error), "name-taken")
    except PlayerError as error:
        refusal = Refusal(str(error))
    if refusal:
        link.deliver(m.Refused(refusal.reason, refusal.kind))
    else:
        room.publish()
    return refusal is None


def _dispatch(room: Room, link: Link, request: m.Request) -> Refusal | None:
    match request:
        case m.Hello():
            door.greet(room, link, request)
        case _ if not link.is_console and link.member is None:
            return Refusal("Give your name first.", "seat")
        case m.Resume() | m.Leave() | m.Summon() | m.Remember() if not link.is_console:
            return Refusal("Only the table can do that.", "seat")
        case m.Sit():
            door.sit(room, link, request)
        case m.Free():
            door.free(room, link, request)
        case m.Say():
            return _say(room, link, request.text)
        case m.NewGame():
            _start(room, link, request)
        case m.Remember():
            plans.remember(room.store, request.plan)
        case m.Resume():
            room.resume(request.game_id)
        case m.Leave():
            room.leave()
        case m.Conceal():
            link.revealed = None
        case _ if room.sitting:
            return _in_game(room, link, room.sitting, request)
        case _:
            return Refusal("No game is being played.")
    return None


def _in_game(room: Room, link: Link, sitting: Sitting, request: m.Request) -> Refusal | None:
    match request:
        case m.Play():
            return _play(room, link, sitting, request)
        case m.TakeBack():
            return _take_back(room, link, sitting)
        case m.Reveal():
            if link.is_console and room.shared:
                return Refusal("Everybody sees this screen, so it shows no secret.", "seat")
            link.revealed = frames.curtain_seat(link, sitting)
            return None if link.revealed else Refusal("No secret is yours to see now.", "seat")
        case m.Summon():
            room.summoned_at, room.summons_answered_by = room.timing.now(), None
        case m.Pause():
            if sitting.clock is None or not sitting.clock.seconds:
                return Refusal("No clock is running.")
            sitting.clock.paused = request.paused
        case m.TurnHourglass():
            turned = Clock(HOURGLASS_SECONDS, room.timing.now())
            sitting.hourglass = None if sitting.hourglass else turned
        case m.Point() if link.member and not frames.is_muted(link, sitting):
            link.member.points_at = request.at
        case m.Point():
            return Refusal("Whoever knows the secret may not point.", "seat")
        case m.Rematch() if request.game_id == sitting.opening.id:
            if sitting.scene.outcome is None:
                return Refusal("This game is not over yet.")
            room.rematch()
        case m.AskPictures():
            link.deliver(m.Pictures(tuple(sitting.pictures.values())))
    return None


def _play(room: Room, link: Link, sitting: Sitting, request: m.Play) -> Refusal | None:
    seat, machine = frames.acting_seat(link, sitting), sitting.game.machine
    if seat is None:
        return Refusal("Take a seat first.", "seat")
    if frames.sits_out(link, sitting):
        return Refusal(SEEN_SECRET, "seat")
    move = machine.parse(request.move)
    if isinstance(move, Refusal):
        return move
    rule = machine.rule_for(sitting.match.state, move)
    if rule and (barred := _barred(seat, rule, sitting)):
        return barred
    if isinstance(move, Timeout) and _may_give_up(seat, sitting):
        seat = TABLE
    refusal = room.play(seat, move, "" if link.borrows else link.name)
    if refusal is None and rule and rule.hides_secret and link.borrows:
        link.revealed = None
    return refusal


def _barred(seat: str, rule: Rule[Any], sitting: Sitting) -> Refusal | None:
    """What the rules allow, but a live table does not."""
    state, timer, clock = sitting.match.state, sitting.scene.timer, sitting.clock
    live = sitting.game.machine.live_moves
    computers = [role.seat for role in sitting.scene.roles if role.computer]
    is_theirs = any(rule.name in live(state, each) for each in computers)
    if seat == TABLE and is_theirs and rule.name not in frames.offered_moves(TABLE, sitting):
        return Refusal("That is the computer's move.", "seat")
    is_stopped = timer and timer.pauses_for_secret and clock and not clock.running
    if is_stopped and seat not in (TABLE, *sitting.scene.insiders):
        return Refusal("The clock is paused.")
    return None


def _may_give_up(seat: str, sitting: Sitting) -> bool:
    """A clock that never runs out is ended by whoever's turn it is."""
    endless = sitting.clock is not None and not sitting.clock.seconds
    return endless and seat in sitting.scene.insiders[:1]


def _take_back(room: Room, link: Link, sitting: Sitting) -> Refusal | None:
    if link.is_console or sitting.undo_asked_by not in (None, link.name):
        refusal = sitting.undo(room.timing.now())
        if refusal is None:
            room.announce(sitting.records.notes[-1].text)
        return refusal
    last = sitting.match.last_own_move
    if last is None:
        return Refusal("There is nothing to undo.")
    sitting.undo_asked_by = link.name
    room.announce(f"{link.name} asks to undo the last move ({last.move}). To agree, press z.")
    return None


def _say(room: Room, link: Link, text: str) -> Refusal | None:
    if frames.is_muted(link, room.sitting):
        return Refusal("You know the secret, so your chat is muted.", "seat")
    if line := one_line(text, CHAT_LIMIT):
        room.announce(line, author=link.name or "Table")
    return None


def _start(room: Room, link: Link, request: m.NewGame) -> None:
    lists = tuple(dict.fromkeys(request.plan.lists))
    plan = replace(request.plan, lists=lists, party=_tidied(request.plan.party))
    if not link.is_console:
        # A guest must not be able to name a file, and read it off the grid.
        offered = plans.last_plan(room.store, room.dealer, plan.game).lists
        if not set(plan.lists) <= {*room.dealer.library.names(), *offered}:
            raise PlayerError("A seat can choose only among the table's own word lists.")
    named = list(filter(None, map(room.members.get, plan.party.names)))
    if request.remember and named:  # Teams typed on the set-up page move seated players too.
        room.dealer.deal(plan, room.dealer.deck(plan), None)  # A bad plan must move nobody.
        for member in named:
            member.bench = None
    room.start(plan, even_out=not plan.party.names)
    if request.remember and link.is_console:
        plans.remember(room.store, plan)
    if link.member:
        room.announce(f"{link.name} started {room.dealer.game(plan.game).title}.")


def _tidied(party: Party) -> Party:
    def names(team: Team) -> tuple[str, ...]:
        cleaned = (one_line(name, NAME_LIMIT) for name in team.players[:MOST_PLAYERS])
        return tuple(filter(None, cleaned))

    teams = (Team(one_line(team.name, NAME_LIMIT), names(team)) for team in party.teams[:4])
    return Party(min(max(party.players, 1), MOST_PLAYERS), tuple(teams))


def _draw(room: Room, link: Link, request: m.Draw) -> bool:
    """The drawer has shown the op already, so it is sent only to the others."""
    sitting = room.sitting
    pad = next((p for p in sitting.scene.pads if p.id == request.pad), None) if sitting else None
    if sitting is None or pad is None or pad.id not in link.pads_sent:
        return False
    clock, sketch = sitting.clock, sitting.sketches[pad.id]
    op = replace(request.op, t=round(clock.elapsed * 1000) if clock else 0)
    in_time = clock is None or clock.running or isinstance(op, End)
    if not (in_time and frames.draws_on(link, sitting, pad) and sketch.apply(op)):
        link.deliver(m.Inked(pad.id, tuple(sketch.ops), whole=True))
        return False
    for other in list(room.links):
        if other is not link and pad.id in other.pads_sent:
            other.deliver(m.Inked(pad.id, (op,)))
    room.save_soon(_INK_SAVE_SECONDS)
    return True
