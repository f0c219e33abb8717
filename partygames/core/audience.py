"""What a presenter knows besides the view: who is who, and who is looking."""

from typing import Any

import msgspec
from msgspec import Struct

from partygames.core.machine import Move, move_name
from partygames.core.party import name_to_show
from partygames.core.presentation import Action, Colour
from partygames.core.scene import Bench, Role
from partygames.core.sentence import Sentence, sentence
from partygames.core.translation import listed, tr, tr_n

_NAMES_SAID = 3  # Of a large team, so that a headline stays a line.


class Place(Struct, frozen=True):
    """A role, and who has it."""

    role: Role
    names: tuple[str, ...] = ()  # Those who hold it, less any who are away if others are here.
    at_console: bool = True  # Somebody without a screen of their own may be playing it.
    away: bool = False  # All who hold it have lost their connection.
    has_looked: bool = False  # At the secret in play.


class Audience(Struct, frozen=True):
    benches: tuple[Bench, ...]
    places: tuple[Place, ...]
    waiting: tuple[str, ...]
    options: Any
    turn_id: int
    seat: str | None  # Whose moves this screen makes; None for a watcher.
    moves: tuple[str, ...] = ()
    curtains: tuple[str, ...] = ()  # The secret seats that it may look through.
    revealed: bool = False
    passed_around: bool = False  # Several people take turns at this screen.
    shared: bool = False  # Everybody sees this screen, as they do a TV.
    own_bench: int | None = None
    paused: bool = False

    def place(self, seat: str) -> Place:
        return next(p for p in self.places if seat == p.role.seat or seat in p.role.also)

    def colour(self, seat: str) -> Colour:
        return role_colour(self.place(seat).role, self.benches)

    def title(self, seat: str) -> str:
        role = self.place(seat).role
        bench = None if role.bench is None else self.benches[role.bench]
        return str(role_title(role, bench, bench.title if bench else ""))

    def who(self, seat: str) -> str:
        """By name where it is known, and by role otherwise."""
        names = self.place(seat).names
        if len(names) > _NAMES_SAID + 1:
            names = (
                *names[:_NAMES_SAID],
                tr_n("{count} other", "{count} others", len(names) - _NAMES_SAID),
            )
        return listed(names) or self.title(seat)

    def players(self, bench: int) -> list[str]:
        """The people on it, without the computer."""
        places = (p for p in self.places if p.role.bench == bench and not p.role.computer)
        return [name for place in places for name in place.names]

    def offer(self, move: Move, label: str, id: str = "", **details: Any) -> list[Action]:
        """The action, or none if this screen may not make the move now."""
        name = move_name(type(move))
        if name not in self.moves:
            return []
        # It names the turn on screen, so that it cannot land in a later one.
        fields = msgspec.to_builtins(move) | {"turn_id": self.turn_id}
        return [Action(id or name, label, fields, **details)]

    def waiting_for(self, seat: str, secret: str) -> str:
        """Advice while the game waits for somebody who needs to see `secret`, such as "the key"."""
        who, place = self.who(seat), self.place(seat)
        if place.role.seat in self.curtains:
            if self.passed_around:
                return tr("{who}: look at {secret}.", who=who, secret=secret)
            return tr("Look at {secret}.", secret=secret)
        if place.role.computer:
            return self.unless_paused(tr("The computer is thinking…"))
        return self.awaiting(seat)

    def awaiting(self, seat: str) -> str:
        who, place = self.who(seat), self.place(seat)
        if not place.away:
            return tr("Waiting for {who}.", who=who)
        if len(place.names) > 1:
            return tr("Waiting for {who}, who are away.", who=who)
        return tr("Waiting for {who}, who is away.", who=who)

    def unless_paused(self, computer_at_work: str) -> str:
        return (
            tr("The computer waits while the clock is paused.") if self.paused else computer_at_work
        )


def role_title(role: Role, bench: Bench | None, team: Sentence | str) -> Sentence:
    """`team` is the title of the role's bench."""
    if bench is None:
        return name_to_show(role.title)
    if role.shared:
        return sentence("{text}", text=team)
    if bench.is_team:
        # Translators: a team's name and a role, as in "Red spymaster".
        return sentence("{team} {role}", team=team, role=Sentence(role.title))
    # Translators: as in "the operative". Leave out the article if it depends on the role.
    return sentence("the {role}", role=Sentence(role.title))


def role_colour(role: Role, benches: tuple[Bench, ...]) -> Colour:
    return role.colour if role.bench is None else benches[role.bench].colour


def pick_one(id: str, label: str, choices: list[Action], question: str = "") -> list[Action]:
    """An action with these choices, or none if there are none."""
    return [Action(id, label, choices=tuple(choices), question=question)] if choices else []
