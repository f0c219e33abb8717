"""Setting up a game, and dealing its cards."""

from msgspec.structs import replace

from partygames.core import chance
from partygames.core.deck import Deck
from partygames.games.pictionary.state import (
    CATEGORIES,
    CHALLENGE_DIE,
    FUN_PHRASE,
    Event,
    Form,
    Options,
    Round,
    State,
)

MARKED_ONE_IN = 5


def set_up(options: Options, seed: str, deck: Deck, rematches: int = 0) -> State:
    first = 1 + chance.below(options.teams, seed, "first")
    teams = options.teams
    return roll_challenge(State(options, seed, deck, first, (0,) * teams, (rematches,) * teams))


def roll_challenge(state: State) -> State:
    if not state.options.challenge:
        return state
    face = chance.pick(CHALLENGE_DIE, state.seed, "challenge", state.turn_id)
    return replace(state, challenge=face)


def deal_round(state: State, fun: bool, own_pads: bool) -> State:
    state = replace(state, deals=state.deals + 1)
    whole_card = state.challenge == "two-images" and not fun
    drawn: tuple[int, ...] = ()
    for category in _categories_to_draw(state, fun):
        state, index = _draw(state, category, drawn)
        drawn += (index,)
    marked = not fun and chance.below(MARKED_ONE_IN, state.seed, "mark", state.deals) == 0
    all_play = marked or state.category == "all-play"
    rivals = [team for team in state.teams if all_play and team != state.turn]
    teams = (state.turn, *rivals)
    form = _form(state.options, len(teams), own_pads)
    alone = form == "one-pad" or state.options.one_picturist
    dealt = Round(
        number=state.deals,
        prompts=(drawn[CATEGORIES.index(state.category)],) if whole_card else drawn,
        card=drawn if whole_card else (),
        fun=fun,
        all_play=all_play,
        form=form,
        teams=teams,
        drawing=teams[:1] if alone else teams,
        recording="due" if form == "race" else None,
    )
    return replace(state, round=dealt, phase="choose" if whole_card else "study")


def _categories_to_draw(state: State, fun: bool) -> tuple[str, ...]:
    if state.challenge == "two-images":
        return (FUN_PHRASE, FUN_PHRASE) if fun else CATEGORIES
    return (FUN_PHRASE,) if fun else (state.category,)


def _form(options: Options, teams: int, own_pads: bool) -> Form:
    if options.computer:  # It cannot see paper.
        all_play = "one-pad" if options.all_play == "paper" else options.all_play
        options = replace(options, paper=False, all_play=all_play)
    if options.paper or (teams > 1 and options.all_play == "paper"):
        return "paper"
    if teams == 1 or options.one_picturist:
        return "one-pad"
    if own_pads:
        return "together"
    return "one-pad" if options.all_play == "race" and teams != 2 else options.all_play


def _draw(state: State, category: str, on_card: tuple[int, ...]) -> tuple[State, int]:
    pool = _pool(state.deck, category, on_card)
    used = set(state.used)
    if used.issuperset(pool):
        used -= set(pool)
        notice = Event("reshuffle", state.turn)
        log = state.log if state.log[-1:] == (notice,) else (*state.log, notice)
        # The prompt that was dealt last should not come straight back.
        latest = next(index for index in reversed(state.used) if index in pool)
        pool = [index for index in pool if index != latest] or pool
        state = replace(state, used=tuple(i for i in state.used if i in used), log=log)
    left = [index for index in pool if index not in used]
    (index,) = state.deck.draw(left, 1, state.seed, "prompt", state.deals, len(on_card))
    return replace(state, used=(*state.used, index)), index


def _pool(deck: Deck, category: str, on_card: tuple[int, ...]) -> list[int]:
    """A word with no category serves them all, and a missing category borrows from the rest."""
    spare = [(index, kind) for index, kind in enumerate(deck.categories) if index not in on_card]
    has_levels = set(deck.categories) == {"difficult", None}  # Its other words are the easy ones.
    stands_alone = category == FUN_PHRASE or (has_levels and category == "difficult")
    serves = (category,) if stands_alone else (category, None)
    return (
        [index for index, kind in spare if kind in serves]
        or [index for index, kind in spare if kind != FUN_PHRASE]
        or [index for index, _ in spare]
    )
