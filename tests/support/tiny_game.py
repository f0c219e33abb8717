"""Take Away: the least that a game can be. docs/architecture.md walks through it.

Two teams take turns to take one or two of the matches. Whoever takes the last one wins.
"""

from msgspec import Struct
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.game import Game
from partygames.core.machine import Machine, Move, Refusal, Rule, Who
from partygames.core.presentation import LogLine, Presentation
from partygames.core.scene import TEAMS, Outcome, Role, Scene

SEATS = ("taker-1", "taker-2")


class Options(Struct, frozen=True):
    matches: int = 5


class State(Struct, frozen=True):
    options: Options
    deck: Deck
    left: int
    team: int = 0
    phase: str = "take"
    turn_id: int = 1
    log: tuple[str, ...] = ()


class Take(Move, frozen=True, tag="take"):
    count: int


def take(state, _seat, move):
    if not 1 <= move.count <= min(2, state.left):
        return Refusal("Take one or two.")
    state = replace(state, left=state.left - move.count, log=(*state.log, f"Took {move.count}."))
    if not state.left:
        return replace(state, phase="over")
    return replace(state, team=1 - state.team, turn_id=state.turn_id + 1)


TAKER = Who("Only the team whose turn it is may do that.", lambda state: [SEATS[state.team]])
PHASES = {"take": "Not now: a team has yet to take.", "over": "Not now: the game is over."}


class TakeAway(Game):
    name = "takeaway"
    title = "Take Away"
    pitch = "Take one or two matches. The last one wins."
    word_lists = "codenames"
    min_words = 1
    min_players = 2
    all_seats = SEATS
    machine = Machine(PHASES, [Rule("take", Take, TAKER, take, ("take", "over"))])
    options_type = Options
    state_type = State

    def benches(self, options):
        return TEAMS[:2]

    def start(self, options, seed, deck, rematches=0):
        return State(options, deck, options.matches)

    def view(self, state, seat, person=""):
        return replace(state, deck=Deck())  # It has no secret but the deck.

    def scene(self, state):
        roles = tuple(Role(seat, bench, "taker") for bench, seat in enumerate(SEATS))
        if state.phase == "over":
            return Scene("finished", roles, outcome=Outcome((SEATS[state.team],)))
        return Scene(f"{state.left} left", roles, waiting=(SEATS[state.team],))

    def present(self, view, audience):
        team = audience.benches[view.team]
        return Presentation(
            screen="matches",
            headline=f"{team.title} takes" if view.left else f"{team.title} wins!",
            advice=f"{view.left} left.",
            colour=team.colour,
            actions=(*audience.offer(Take(1), "Take one"), *audience.offer(Take(2), "Take two")),
            log=tuple(LogLine(text, event=at) for at, text in enumerate(view.log)),
        )
