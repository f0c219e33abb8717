"""Quick Draw: the least that a game without teams can be. docs/architecture.md points here.

Everybody draws a secret word of their own at once, gives it a title, and scores the seconds left.
"""

from msgspec import Struct
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.game import Game
from partygames.core.machine import (
    ONLY_TABLE,
    Attendance,
    Join,
    Machine,
    Move,
    Refusal,
    Rule,
    Timeout,
    Who,
)
from partygames.core.presentation import Badge, Presentation, Typed
from partygames.core.scene import (
    MOST_SEATS,
    PLAYER_SEATS,
    Cue,
    Exhibit,
    Outcome,
    Pad,
    Scene,
    Secret,
    Timer,
    a_seat_each,
)

SECONDS, HURRY_AT = 60, 45


class Options(Struct, frozen=True):
    players: int = 2


class State(Struct, frozen=True):
    options: Options
    deck: Deck
    words: dict[str, str]  # By seat.
    titles: dict[str, str] = {}
    points: dict[str, int] = {}  # Of those who are done.
    away: tuple[str, ...] = ()
    hurry: bool = False
    phase: str = "draw"
    turn_id: int = 1
    log: tuple[str, ...] = ()

    @property
    def working(self):
        return tuple(seat for seat in self.words if seat not in (*self.points, *self.away))


class View(Struct, frozen=True):
    word: str | None
    title: str
    points: dict[str, int]
    hurry: bool
    is_over: bool


class Title(Move, frozen=True, tag="title"):
    text: str = ""


class Done(Move, frozen=True, tag="done"):
    text: str = ""
    left: int = 0  # Set by the table.


class Hurry(Move, frozen=True, tag="hurry"):
    pass


def title(state, seat, move):
    return replace(state, titles=state.titles | {seat: move.text})


def done(state, seat, move):
    return ended(replace(title(state, seat, move), points=state.points | {seat: move.left}))


def join(state, _seat, _move):
    if len(state.words) == MOST_SEATS:
        return Refusal("Every seat is taken.")
    return replace(state, words=dealt(len(state.words) + 1, state.deck))


def attend(state, _seat, move):
    return ended(replace(state, away=move.away))


def ended(state):
    return replace(state, phase="over") if state.points and not state.working else state


def dealt(players, deck):
    return dict(zip(PLAYER_SEATS[:players], deck.texts, strict=False))


WORKER = Who("Only somebody who is still drawing may do that.", lambda state: state.working)
PHASES = {"draw": "Not now: everybody is drawing.", "over": "Not now: the game is over."}
BY_ITSELF = {"automatic": True, "undoable": False}
RULES = [
    Rule("draw", Title, WORKER, title, ("draw",), undoable=False, concurrent=True, draft=True),
    Rule("draw", Done, WORKER, done, ("draw", "over"), undoable=False, concurrent=True),
    Rule("draw", Timeout, ONLY_TABLE, lambda s, *_: replace(s, phase="over"), ("over",)),
    Rule("draw", Hurry, ONLY_TABLE, lambda s, *_: replace(s, hurry=True), ("draw",), **BY_ITSELF),
    Rule("draw", Join, ONLY_TABLE, join, ("draw",), **BY_ITSELF),
    Rule("draw", Attendance, ONLY_TABLE, attend, ("draw", "over"), **BY_ITSELF),
]


class QuickDraw(Game):
    name = "quickdraw"
    title = "Quick Draw"
    pitch = "Everybody draws at once, and the quickest wins."
    word_lists = "codenames"
    min_words = max_players = MOST_SEATS
    min_players = 2
    all_seats = PLAYER_SEATS
    pipe_moves = ("draw", "wait")
    machine = Machine(PHASES, RULES)
    options_type = Options
    state_type = State

    def suit(self, options, players):
        return Options(min(players, MOST_SEATS))

    def players_needed(self, options):
        return options.players

    def start(self, options, seed, deck, rematches=0):
        return State(options, deck, dealt(options.players, deck))

    def read(self, move, text):
        return replace(move, text=text)

    def arrange(self, state, move, facts):
        left = round(facts.seconds - facts.elapsed)
        return replace(move, left=left) if isinstance(move, Done) else move

    def view(self, state, seat, person=""):
        own = state.words.get(seat), state.titles.get(seat, "")
        return View(*own, state.points, state.hurry, state.phase == "over")

    def for_pipe(self, view, strokes):
        return {"view": view, "first_pad": strokes("player-1")}

    def scene(self, state):
        roles, seats = a_seat_each(len(state.words)), tuple(state.words)
        if state.phase == "over":
            best = max(state.points.values(), default=0)
            winners = tuple(seat for seat in state.points if state.points[seat] == best)
            return Scene(
                "finished",
                roles,
                pads=tuple(Pad(seat, seat, seats, public=True, open=False) for seat in seats),
                exhibits=tuple(Exhibit(seat, word, True) for seat, word in state.words.items()),
                outcome=Outcome(winners, points=state.points),
            )
        cues = () if state.hurry else (Cue(HURRY_AT, Hurry()),)
        return Scene(
            f"{len(state.working)} drawing",
            roles,
            waiting=state.working,
            at_once=True,
            secrets=tuple(Secret(seat, "your word", (seat,), talk="free") for seat in seats),
            timer=Timer("draw", SECONDS, cues=cues),
            pads=tuple(Pad(seat, seat, (seat,), open=seat not in state.points) for seat in seats),
        )

    def present(self, view, audience):
        draft = next((each.move for each in audience.offer(Title(), "")), None)
        field = Typed("Its title", "a masterpiece", 40, draft, view.title)
        headline = f"Draw {view.word}" if view.word else "Everybody draws"
        return Presentation(
            screen="easel",
            headline="All done" if view.is_over else headline,
            advice="Hurry!" if view.hurry else "",
            badges=tuple(Badge(f"{audience.who(seat)} {n}") for seat, n in view.points.items()),
            actions=tuple(audience.offer(Done(), "Done", typed=field) if view.word else ()),
        )
