"""What a screen offers in Doodle."""

from msgspec.structs import replace

from partygames.core.audience import Audience, pick_one
from partygames.core.machine import TABLE
from partygames.core.presentation import Action, Typed
from partygames.core.translation import tr, tr_in
from partygames.games.doodle import moves
from partygames.games.doodle.hints import main_name
from partygames.games.doodle.state import LONGEST_PROMPT
from partygames.games.doodle.view import View
from partygames.games.drawing.guesses import LONGEST_GUESS

_NEAR_MISSES_OFFERED = 2


def offered(view: View, audience: Audience) -> list[Action]:
    if view.choices:
        return [
            action
            for at, prompt in enumerate(view.choices)
            for action in audience.offer(
                moves.Choose(at), main_name(prompt.text), digit=str(at + 1)
            )
        ]
    if view.phase == "sketch" and draws_here(view, audience):
        give_up = audience.offer(
            moves.GiveUp(), tr("Give up"), question=tr("Give up, and show the answer?")
        )
        return [*_near_misses(view, audience), *_shouts(view, audience), *give_up]
    if view.phase == "sketch" and (guesses := _typed_guesses(view, audience)):
        return guesses
    return [*_going_on(view, audience), *_own_prompt(view, audience)]


def draws_here(view: View, audience: Audience) -> bool:
    at_console = audience.seat == TABLE and audience.place(view.drawer).at_console
    return at_console or audience.seat == view.drawer


def _typed_guesses(view: View, audience: Audience) -> list[Action]:
    """The console has one for each who plays there."""
    if view.answer_shown:
        return []
    if audience.seat != TABLE:
        field = Typed(tr_in("the label of a field", "Guess"), tr("what is it?"), LONGEST_GUESS)
        return audience.offer(moves.Guess(""), tr("Guess"), typed=field)
    actions = []
    for seat in (seat for seat in view.guessers if audience.place(seat).at_console):
        label = tr("Guess for {name}", name=audience.who(seat))
        field = Typed(label, tr("what is it?"), LONGEST_GUESS)
        actions += audience.offer(moves.Guess("", seat), label, f"guess-{seat}", typed=field)
    return actions


def _near_misses(view: View, audience: Audience) -> list[Action]:
    near = {
        g.seat: g.text for g in view.guesses if g.verdict == "close" and g.seat in view.guessers
    }
    actions = []
    for seat, text in list(near.items())[-_NEAR_MISSES_OFFERED:]:
        label = tr("Accept {name}'s near miss", name=audience.who(seat))
        if text:
            label = tr("Accept {guess}", guess=text.upper())
        actions += audience.offer(moves.Guessed(seat), label, f"accept-{seat}", digit=_digit(seat))
    return actions


def _shouts(view: View, audience: Audience) -> list[Action]:
    """It is urgent only where somebody has no screen to type on."""
    places = [p for p in map(audience.place, view.guessers) if not p.role.computer]
    choices = []
    for place in places:
        seat = place.role.seat
        digit = _digit(seat) if place.at_console else ""
        label = tr("{name} got it", name=audience.who(seat))
        choices += audience.offer(moves.Guessed(seat), label, digit=digit)
    actions = pick_one(
        "guessed", tr("Say who got it"), choices, tr("Who shouted it? That ends the turn.")
    )
    return [replace(each, primary=any(place.at_console for place in places)) for each in actions]


def _digit(seat: str) -> str:
    number = seat.rpartition("-")[2]
    return number if len(number) == 1 else ""


def _going_on(view: View, audience: Audience) -> list[Action]:
    """While a clock is running, nobody but the next drawer can cut the answer short."""
    people = [place for place in audience.places if not place.role.computer]
    is_timed = audience.options.pause and not all(place.at_console for place in people)
    if is_timed and audience.seat not in audience.waiting:
        return []
    label = tr("Start the next turn") if view.next_drawer else tr("See the podium")
    return audience.offer(moves.Next(), label, primary=True)


def _own_prompt(view: View, audience: Audience) -> list[Action]:
    """Its move names no turn, since it may take several pauses to type one."""
    has_company = sum(not place.role.computer for place in audience.places) > 1
    if audience.seat == TABLE or audience.shared or not has_company:
        return []
    field = Typed(tr("Your own prompt"), tr("something for the others to draw"), LONGEST_PROMPT)
    actions = audience.offer(moves.AddPrompt(""), tr("Add a prompt"), typed=field)
    return [replace(each, move={**(each.move or {}), "turn_id": None}) for each in actions]
