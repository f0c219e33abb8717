"""What a screen may do in Duet."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.presentation import Action
from partygames.core.translation import (
    marked,
    tr,
)
from partygames.games.duet import story
from partygames.games.duet.moves import Clue, Foul, Guess, Pass, Rekey, Swap
from partygames.games.duet.state import SIDES, Side, other, side_of
from partygames.games.duet.view import View
from partygames.games.wordgrid.board import guesses_of, spoken_clues, swaps_of, typed_clues

_FOUL = marked("Was the clue invalid, or a hint dropped? That costs one turn.")
_REKEY = marked(
    "Did somebody glimpse the other key? Deal a new one, and start again on the same words."
)


def actions(view: View, audience: Audience, reader: Side | None) -> list[Action]:
    """`reader` is the side whose key is on this screen."""

    def guesses(side: Side) -> list[Action]:
        cards = [(at, card.word) for at, card in enumerate(view.cards) if card.is_open_to(side)]
        return guesses_of(audience, cards, partial(Guess, side=side))

    def spoken(side: Side) -> list[Action]:
        is_heard = not audience.place(other(side)).role.computer
        return spoken_clues(audience, partial(Clue, side=side)) if is_heard else []

    sides, offered = _speaks_for(audience), []
    is_in_the_open = not (reader and audience.passed_around)  # The partner must see a guess.
    if is_in_the_open:
        offered += _by_side(guesses, sides, audience, tr("Who guesses it?"))
    if reader:
        offered += typed_clues(audience, Clue(0))
    if clue := view.doubted_clue:
        again = Clue(clue.count, clue.word, insist=clue.doubtful)
        offered += audience.offer(again, tr("Guess anyway"), "guess-anyway", primary=True)
    offered += _by_side(spoken, sides, audience, tr("Who gave the clue?"))
    if is_in_the_open:
        offered += audience.offer(Pass(), tr("End turn"))
    offered += audience.offer(Foul(), tr("Foul"), question=tr(_FOUL))
    offered += swaps_of(audience, enumerate(card.word for card in view.cards), Swap)
    return offered + audience.offer(Rekey(), tr("New key"), question=tr(_REKEY))


def _speaks_for(audience: Audience) -> list[Side]:
    """A seat's own side. For the console, the people who are due, and those at it if any are."""
    if own := side_of(audience.seat):
        return [own]
    due = [side for side in SIDES if side in audience.waiting]
    people = [side for side in due if not audience.place(side).role.computer]
    return [side for side in people if audience.place(side).at_console] or people


def _by_side(
    offer: Callable[[Side], list[Action]], sides: Sequence[Side], audience: Audience, question: str
) -> list[Action]:
    """Where both sides could make an action, each of its choices goes on to ask which does."""
    offers = [(side, action) for side in sides for action in offer(side)]
    if len(offers) < 2:
        return [action for _, action in offers]
    answers = [(side, choice) for side, action in offers for choice in action.choices]
    answers.sort(key=lambda answer: answer[1].place or 0)
    choices: dict[tuple[int | None, str], Action] = {}
    for side, choice in answers:
        target = choice.place, choice.digit
        asking = choices.get(target) or replace(choice, move=None, question=question)
        answer = Action(choice.id, story.label(side, audience), choice.move)
        choices[target] = replace(asking, choices=(*asking.choices, answer))
    return [replace(offers[0][1], choices=tuple(choices.values()))]
