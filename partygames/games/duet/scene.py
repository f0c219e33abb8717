"""A moment of Duet, described for the table: the two sides, their keys and the clock."""

from msgspec.structs import replace

from partygames.core.scene import Bench, Outcome, Role, Scene, Secret, Timer
from partygames.core.sentence import Sentence, sentence
from partygames.core.translation import (
    marked,
)
from partygames.games.duet import ladder
from partygames.games.duet.state import SIDES, Side, State

BENCHES: dict[Side, Bench] = {
    # Translators: keep the letters A and B, which also mark the cards.
    "side-a": Bench(marked("Side A"), "▲", "cyan", size=1, is_team=False),
    "side-b": Bench(marked("Side B"), "■", "magenta", size=1, is_team=False),
}


def scene_of(state: State) -> Scene:
    computer = state.options.computer
    roles = tuple(
        Role(side, bench, marked("player"), secret=True, computer=side in computer, shared=True)
        for bench, side in enumerate(SIDES)
    )
    summary = sentence(
        "agents left: {agents}, turns left: {turns}",
        agents=state.agents_left,
        turns=state.turns_left,
    )
    if state.phase == "over":
        return Scene(summary, roles, outcome=_outcome(state), shows_key=True)
    # Where either side may move, the computer lets a person go first.
    waiting = sorted(state.givers or state.guessers, key=lambda side: side in computer)
    by_urgency = [*waiting, *(side for side in SIDES if side not in waiting)]
    timer = Timer(f"{state.turn_id}-{state.phase}", state.options.timer, waits_for=tuple(waiting))
    return Scene(
        summary,
        roles,
        waiting=tuple(waiting),
        secrets=tuple(_key_of(side, state) for side in by_urgency),
        timer=timer if timer.seconds and state.phase != "sudden-death" else None,
    )


def _key_of(side: Side, state: State) -> Secret:
    # Translators: the object of a verb, as in "See Side A's key".
    title = sentence("{side}'s key", side=Sentence(BENCHES[side].title))
    key = Secret(f"{side}-{state.rekeys}", title, (side,), asks_first=True)
    return key if state.phase == "sudden-death" else replace(key, talk="free")


def _outcome(state: State) -> Outcome:
    contest, title = ladder.contest(state.options)
    if state.ending != "agents":
        return Outcome((), contest, title=title, personal=True)
    score = state.options.rung or state.turns_left
    return Outcome(SIDES, contest, score, title=title, personal=True)
