"""Setting up a game, and dealing each drawer three prompts."""

from msgspec.structs import replace

from partygames.core import chance
from partygames.core.deck import Deck
from partygames.core.text import one_line
from partygames.games.doodle.state import LONGEST_PROMPT, Options, Prompt, State, Turn

CHOICES = 3


def set_up(options: Options, seed: str, deck: Deck, rematches: int) -> State:
    sitting_out = () if deck.drawable else options.computer_seats
    order = tuple(seat for seat in options.seats if seat not in sitting_out)
    first = 0 if options.is_alone else rematches % len(order)
    order = order[first:] + order[:first]
    state = State(options, seed, deck, order, dict.fromkeys(options.seats, 0), Turn("", ()))
    return deal_turn(state, order[0])


def deal_turn(state: State, drawer: str) -> State:
    deck, is_computer = state.deck, drawer in state.options.computer_seats
    own = [] if is_computer else _own_prompts(state, drawer)
    wanted, used = CHOICES - len(own), set(state.used)
    pool = deck.drawable if is_computer else range(len(deck.texts))
    fresh = [index for index in pool if index not in used]
    if len(fresh) < wanted:  # Those that were passed over come again before those that were drawn.
        drawn = {event.prompt for event in state.log}
        used = {index for index in used if index not in pool or deck.texts[index] in drawn}
        fresh = [index for index in pool if index not in used]
    dealt = deck.draw(fresh, wanted, state.seed, "prompts", state.turn_id)
    spare = [index for index in pool if index not in dealt]
    dealt += deck.draw(spare, wanted - len(dealt), state.seed, "again", state.turn_id)
    choices = (*(Prompt(deck.texts[index], index) for index in dealt), *own)
    used.update(dealt)
    return replace(state, phase="choose", turn=Turn(drawer, choices), used=tuple(sorted(used)))


def _own_prompts(state: State, drawer: str) -> list[Prompt]:
    """One, if there is one that somebody other than its author could guess."""
    others = [seat for seat in state.people if seat not in (drawer, *state.attendance.away)]
    texts = [
        one_line(each.text, LONGEST_PROMPT)
        for each in state.options.added
        if any(each.author not in state.goes_by(seat) for seat in others)
    ]
    return [Prompt(text) for text in chance.sample(texts, 1, state.seed, "own", state.turn_id)]
