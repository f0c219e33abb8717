"""What this screen has been told by the table, and what it remembers from screen to screen."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from partygames import protocol as p
from partygames.core.presentation import Action, Moment
from partygames.core.translation import language, set_language
from partygames.match.match import blank_sketch
from partygames.sketch.sketch import Sketch
from partygames.store.store import Store
from partygames.table.connection import Connection
from partygames.ui.environment import Environment
from partygames.ui.palette import Depth
from partygames.ui.presses import Presses
from partygames.ui.text import shown_language
from partygames.ui.unsent import Unsent

T = TypeVar("T")

_REQUESTS_KEPT = 50
_CATCHING_UP_SECONDS = 5  # After a gap, for the table to answer what was sent again.


class Sent(NamedTuple):
    """What to know of a request, if it is refused."""

    field: str
    typed: str
    is_draft: bool


class Session:
    def __init__(self, connection: Connection, where: Environment, depth: Depth) -> None:
        self.where = where
        self.games = where.dealer.games
        self.depth = depth
        self.ascii_only = where.ascii_only
        self.chosen_language = where.language
        set_language(shown_language(where.language, where.ascii_only))
        self.ink = self._setting("ink", "")  # Empty until somebody chooses.
        self.animates = self._setting("animations", True)
        self.latest: p.Frame | None = None
        self.is_lost = False
        self.awaits_answer = False
        self.sketches: dict[str, Sketch] = {}
        self.pictures: p.Pictures | None = None  # The latest page of tonight's.
        self.has_seen_ink = False
        self.dials_read_at = 0.0
        self.feed_read = 0
        self.unsent = Unsent()
        self.presses = Presses()
        self._sent: dict[int, Sent] = {}  # By number.
        self._back_at = float("-inf")  # From the latest gap.
        self.on_new_language: Callable[[], None] = lambda: None
        self._connection = connection
        self._if_granted: Callable[[], object] | None = None
        self._moments: list[str] = []
        self._animated = ""
        self._has_followed = False
        self._fresh_moment: Moment | None = None

    @property
    def frame(self) -> p.Frame:
        assert self.latest is not None
        return self.latest

    @property
    def latest_game(self) -> p.GameFrame | None:
        return self.latest.game if self.latest else None

    @property
    def game(self) -> p.GameFrame:
        assert self.frame.game is not None
        return self.frame.game

    @property
    def store(self) -> Store:
        """For the screens that no guest is offered."""
        assert self.where.store is not None
        return self.where.store

    @property
    def has_company(self) -> bool:
        """Whether anybody is on another screen, to talk to."""
        frame = self.frame
        return (
            frame.kind == "seat"
            or frame.doors_open
            or any(each.has_screen for each in frame.people)
        )

    @property
    def has_talk(self) -> bool:
        return self.has_company or self.game.shows.keeps_room_for_talk

    @property
    def can_chat(self) -> bool:
        return self.has_company and not self.game.muted

    @property
    def is_passed_around_open(self) -> bool:
        """Whether a secret is showing on a screen that is not one person's own."""
        frame = self.latest
        return bool(frame and frame.game and frame.game.revealed and not frame.game.own_screen)

    def board(self, kind: type[T]) -> T:
        return msgspec.convert(self.game.shows.board, kind)

    def action(self, *ids: str) -> Action | None:
        actions = self.latest_game.shows.actions if self.latest_game else ()
        return next((action for action in actions if action.id in ids), None)

    def command(self, *ids: str) -> p.Command | None:
        commands = self.latest.commands if self.latest else ()
        return next((command for command in commands if command.id in ids), None)

    def send(
        self, request: p.Request, if_granted: Callable[[], object] | None = None, typed: str = ""
    ) -> None:
        """What was `typed` for it comes back to the line, if it is refused."""
        if not isinstance(request, p.Draw | p.Point | p.Draft):
            self.awaits_answer, self._if_granted = True, if_granted
            self.presses.has_acted = True
        sent = Sent(self.unsent.field, typed, isinstance(request, p.Draft))
        self._sent[0] = sent  # A table in this process answers at once, with no number.
        moment = self.latest.moment if self.latest else None
        number = self._connection.send(replace(request, moment=moment))
        self._sent.pop(0, None)
        if number and (sent.typed or sent.is_draft):
            self._sent = dict([*self._sent.items(), (number, sent)][-_REQUESTS_KEPT:])

    def take_refusal(self, refused: p.Refused) -> bool:
        """Returns whether it is worth telling."""
        sent, game = self._sent.pop(refused.number, None), self.latest_game
        if refused.kind == "ink":  # The end of a stroke is always a little late.
            return self.where.scheduler.now() - self._back_at < _CATCHING_UP_SECONDS
        if sent and sent.is_draft:
            return False
        if sent and sent.typed:
            self.unsent.give_back(sent.field, sent.typed, game is not None and game.own_screen)
        self.awaits_answer, self._if_granted = False, None
        return True

    def remember(self, name: str, value: object) -> None:
        if self.where.store:
            self.where.store.set_setting(name, value)

    def set_animations(self, animates: bool) -> None:
        self.animates = animates
        self.remember("animations", animates)

    def choose_language(self, code: str) -> None:
        self.chosen_language = code
        self.remember(self.where.language_setting, code)
        self.follow_language()

    def follow_language(self) -> None:
        """Speaks the chosen language, or English for as long as the terminal cannot show it."""
        code = shown_language(self.chosen_language, self.ascii_only)
        if code != language():
            set_language(code)
            self._connection.send(p.Speak(code))
            self.on_new_language()

    def take_moment(self) -> Moment | None:
        """What has just happened, the first time that it is asked for."""
        moment, self._fresh_moment = self._fresh_moment, None
        return moment if self.animates else None

    def is_new(self, event: str) -> bool:
        """Whether to animate this: once, and only in a game that was seen to get here."""
        is_new, self._animated = event != self._animated, event
        return is_new and self.animates and self._has_followed

    def take_callback(self) -> Callable[[], object] | None:
        if self.awaits_answer:
            return None
        callback, self._if_granted = self._if_granted, None
        return callback

    def hear(self, event: p.Event) -> None:
        game = self.latest_game
        match event:
            case p.Frame():
                self._take_frame(event, game)
            case p.Ticked() if game:
                ticked = replace(game, clock=event.clock, hourglass=event.hourglass)
                self.latest = replace(self.frame, game=ticked)
                self.dials_read_at = self.where.scheduler.now()
            case p.Pointed() if game:
                self.latest = replace(self.frame, game=replace(game, pointers=event.pointers))
            case p.Inked() if game:
                self._take_ink(event, game)
            case p.Pictures():
                self.pictures, self.awaits_answer = event, False
            case p.Lost():
                self.is_lost, self.awaits_answer, self.feed_read = True, False, 0

    def _take_frame(self, frame: p.Frame, before: p.GameFrame | None) -> None:
        game = frame.game
        is_same_game = bool(before and game and before.id == game.id)
        if not is_same_game:
            self.unsent.forget_private()
        if self.is_lost:
            is_same_game, self._back_at = False, self.where.scheduler.now()
        self._has_followed = is_same_game
        if not is_same_game:
            self.sketches, self._moments = {}, []
        if self.latest is None and frame.kind != "console":
            self.feed_read = max((line.number for line in frame.feed), default=0)
        self.latest, self.is_lost, self.awaits_answer = frame, False, False
        self.dials_read_at = self.where.scheduler.now()
        shown = {each.pad.id for each in game.pads} if game else set()
        self.sketches = {pad: sketch for pad, sketch in self.sketches.items() if pad in shown}
        moment = game.shows.moment if game else None
        if moment and moment.id in self._moments:  # Not new, though undo may have led back to it.
            del self._moments[self._moments.index(moment.id) + 1 :]
        elif moment:
            self._moments.append(moment.id)
            self._fresh_moment = moment if is_same_game else None

    def _take_ink(self, ink: p.Inked, game: p.GameFrame) -> None:
        self.has_seen_ink = True
        for each in game.pads:
            if each.pad.id == ink.pad and ink.whole:
                self.sketches[ink.pad] = blank_sketch(each.pad)
        for op in ink.ops if ink.pad in self.sketches else ():
            self.sketches[ink.pad].apply(op)

    def _setting(self, name: str, default: T) -> T:
        return self.where.store.setting(name, default) if self.where.store else default
