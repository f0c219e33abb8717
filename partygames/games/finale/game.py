"""The finale, as the table sees it."""

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.deck import Deck
from partygames.core.game import Facts, Game
from partygames.core.house_rules import Section
from partygames.core.machine import Move
from partygames.core.presentation import Presentation
from partygames.core.recap import Recap
from partygames.core.scene import Bench, Cue, Outcome, Pad, Role, Scene, Timer
from partygames.core.sentence import sentence
from partygames.core.translation import marked
from partygames.games.finale.presenter import View, present
from partygames.games.finale.rules import GUEST, MACHINE, Next, State, Vote

VOTE_SECONDS = 45
SECONDS_ON_SHOW = {"standings": 12, "award": 7}
_GUIDE = (
    marked(
        "First come the standings, then a vote for the best drawing, and then the awards. It goes "
        "on by itself, and the host can hurry it."
    ),
    marked(
        "Everybody has one vote, and can change it until all have voted. At a screen that several "
        "people share, each of them presses a number in turn."
    ),
)


class Finale(Game[Recap, State, View]):
    name = "finale"
    title = marked("The finale")
    pitch = ""
    guide = (Section(marked("The end of the evening"), _GUIDE),)
    screens = "finale"
    word_lists = ""
    min_words = min_players = 0
    all_seats = (GUEST,)
    machine = MACHINE
    options_type = Recap
    state_type = State

    def benches(self, options: Recap) -> tuple[Bench, ...]:
        return (Bench(marked("a guest"), "★", "accent", size=0, is_team=False),)

    def start(self, options: Recap, seed: str, deck: Deck, rematches: int = 0) -> State:
        return State(options, deck)

    def arrange(self, state: State, move: Move, facts: Facts) -> Move:
        return replace(move, by=facts.person) if isinstance(move, Vote) else move

    def view(self, state: State, seat: str, person: str = "") -> View:
        given = state.awards[: state.award + 1] if state.phase in ("award", "over") else []
        own_vote, cast = state.votes.get(person), len(state.votes)
        return View(state.phase, state.options, person, own_vote, cast, tuple(given))

    def scene(self, state: State) -> Scene:
        roles = (Role(GUEST, 0, marked("guest"), shared=True),)
        if state.phase == "over":
            return Scene(sentence("finished"), roles, outcome=Outcome(()))
        shown = state.options.finalists if state.phase == "vote" else ()
        if state.phase == "award":
            shown = tuple(state.favourites[state.award : state.award + 1])
        pads = tuple(
            Pad(each.pad, GUEST, (GUEST,) * (each in shown), each in shown, False, each.is_half)
            for each in state.options.finalists
        )
        timer = Timer("vote", VOTE_SECONDS)
        if state.phase != "vote":
            timer = Timer(str(state.turn_id), 0, cues=(Cue(SECONDS_ON_SHOW[state.phase], Next()),))
        return Scene(sentence("the end of the evening"), roles, timer=timer, pads=pads)

    def present(self, view: View, audience: Audience) -> Presentation:
        return present(view, audience)
