"""Asking the computer for moves in games laid out by hand."""

from msgspec.structs import replace

from partygames.computer.codenames import choose_move
from partygames.core.machine import Refusal
from tests.support.rules import CODENAMES, CodenamesPlay, plain_deck

_FILLER = """
    anvil bishop candle dentist envelope glacier hammock igloo jockey kettle ladder magnet napkin
    oven parade quilt radar sheriff tunnel umpire velvet wallet yoga zipper chimney
"""


def grid(red, blue=("tractor", "museum"), assassin="coffin", bystanders=(), **options):
    """These cards, with red to start. Unrelated bystanders fill the rest of the grid."""
    key = ["red"] * len(red) + ["blue"] * len(blue) + ["assassin"]
    words = list(dict.fromkeys([*red, *blue, assassin, *bystanders, *_FILLER.split()]))[:25]
    key += ["bystander"] * (25 - len(key))
    state = CODENAMES.start(CODENAMES.options_type(**options), "grid", plain_deck(words))
    state = replace(state, grid=tuple(range(25)), key=tuple(key), starts="red", turn="red")
    return CodenamesPlay(CODENAMES, state)


def seat_due(play):
    return f"{play.state.turn}-{'operative' if play.state.phase == 'guess' else 'spymaster'}"


def next_move(play, level="fair", style="careful", may_ask=False):
    return choose_move(play.view(seat_due(play)), seat_due(play), level, style, may_ask)


def make_move(play, level="fair", style="careful", may_ask=False):
    move = next_move(play, level, style, may_ask)
    refusal = play.match.play(seat_due(play), move, automatic=True)
    assert not isinstance(refusal, Refusal), f"{move}: {refusal.reason}"
    return move


def guesses(play, level="fair"):
    """The words that the operative guesses before its turn ends."""
    words = []
    while play.state.phase == "guess":
        words.append(getattr(make_move(play, level), "word", None))
    return [word for word in words if word]
