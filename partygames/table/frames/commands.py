"""What the table itself offers a screen, beside the game's own actions."""

from collections.abc import Iterator, Sequence

from partygames.core.audience import role_title
from partygames.core.house_rules import duration
from partygames.store.games import Saved
from partygames.table import permissions
from partygames.table import protocol as p
from partygames.table.game.live import LiveGame
from partygames.table.link import Link
from partygames.table.people.roster import Person
from partygames.table.protocol import Command


def in_game(link: Link, person: Person | None, game: LiveGame) -> Iterator[Command]:
    clock, is_over = game.clocks.turn, game.scene.outcome is not None
    if is_over:
        yield Command("rematch", "Rematch", p.Rematch(game.origins.id))
    if clock and clock.seconds:
        yield Command("pause", "Resume" if clock.paused else "Pause", p.Pause(not clock.paused))
    if last := game.match.last_own_move:
        question = f"Take back the last move ({last.move})?"
        if game.is_exposed:
            question += " The whole key has been shown, and the log will say so."
        label = "Undo" if link.is_console or game.is_alone else "Ask to undo"
        yield Command("undo", label, p.TakeBack(), question)
    if not is_over:
        if not (clock and clock.seconds):
            label = "Stop the hourglass" if game.clocks.hourglass else "Turn the hourglass"
            yield Command("hourglass", label, p.TurnHourglass())
        yield from _skips(game)
        if game.rules.timers and permissions.manages(link):
            timers = (Command("timer", duration(s), p.SetTimer(s)) for s in game.rules.timers)
            now = f"The timer is now: {duration(game.options.timer).lower()}."
            yield Command("timer", "Change the timer", question=now, choices=tuple(timers))
    role = game.roles.of(person)
    if person and role and role.has_one_holder and not game.is_alone:
        stays = game.roles.pinned(person) is not None
        label = f"Take turns as {role.title}" if stays else f"Stay {role.title}"
        yield Command("stay", label, p.Sit(role.seat, stay=not stays))
    question = "" if is_over else "Put this game away for everybody? Every move is saved."
    yield Command("put-away", "Home" if link.is_console else "To the lobby", p.PutAway(), question)


def for_the_host(
    link: Link, locked: bool, has_doors: bool, doors_open: bool, saved: Sequence[Saved]
) -> Iterator[Command]:
    if not link.is_console:
        for game in saved:
            label = f"Resume {game.game.title()} ({game.summary})"
            yield Command("resume", label, p.Resume(game.id))
    if doors_open:
        question = "Make a new code? The old one stops working, and those who are seated stay."
        yield Command("new-code", "Change the code", p.WorkDoors("new-code"), question)
        question = "Shut the doors? Guests on SSH and on phones are disconnected."
        yield Command("shut-doors", "Shut the doors", p.WorkDoors("shut"), question)
    elif has_doors:
        yield Command("open-doors", "Invite players", p.WorkDoors("open"))
    yield Command("lock", "Unlock the table" if locked else "Lock the table", p.Lock(not locked))


def allowed(link: Link, commands: Sequence[Command]) -> tuple[Command, ...]:
    def may_use(command: Command) -> bool:
        request = command.request or command.choices[0].request
        return request is not None and permissions.refusal(link, request) is None

    return tuple(filter(may_use, commands))


def _skips(game: LiveGame) -> Iterator[Command]:
    for role in game.scene.roles:
        holders = game.roles.holders(role) if role.has_one_holder else []
        if (
            holders
            and not game.is_alone
            and (role.seat in game.scene.waiting or holders[0].is_away)
        ):
            name, title = holders[0].name, role_title(role, game.benches)
            question = f"Skip {name}? The next of the team becomes {title}."
            yield Command("skip", f"Skip {name}", p.Skip(role.seat), question)
