"""What a screen says and offers in Duet."""

from collections.abc import Iterator

from partygames.core.audience import Audience
from partygames.core.presentation import Badge, Colour, Presentation
from partygames.core.text import counted
from partygames.core.translation import either, listed, tr
from partygames.games.duet import story
from partygames.games.duet.actions import actions
from partygames.games.duet.board import grid
from partygames.games.duet.ladder import RUNGS
from partygames.games.duet.scene import BENCHES
from partygames.games.duet.state import SIDES, Side, other, side_of
from partygames.games.duet.view import View
from partygames.games.wordgrid.board import UNSURE_ADVICE, on_guessing
from partygames.games.wordgrid.wording import for_typing, with_dots

_SUDDEN_DEATH = "No clues and no talking. Anything but an agent loses."


def present(view: View, audience: Audience) -> Presentation:
    view = with_dots(view)
    reader = side_of(audience.seat) if audience.revealed else None
    if view.phase == "over":
        headline, advice = story.result(view, audience), story.why(view, audience)
    elif reader:
        headline, advice = _to_reader(view, audience, reader)
    else:
        headline, advice = _to_everybody(view, audience)
    if view.doubted_clue and "clue" in audience.moves:
        advice = UNSURE_ADVICE
    return Presentation(
        screen="key" if reader else "grid",
        headline=headline,
        advice=advice,
        colour=BENCHES[reader].colour if reader else _colour(view),
        badges=tuple(_badges(view, audience)),
        actions=tuple(actions(view, audience, reader)),
        log=tuple(story.log(view, audience)),
        moment=story.moment(view, audience),
        board=for_typing(grid(view, audience, reader), view),
    )


def _colour(view: View) -> Colour:
    if view.phase in ("sudden-death", "over"):
        return "green" if view.won else "red"
    due = view.guessers[0] if view.guessers else view.giver
    return BENCHES[due].colour if due else "accent"


def _badges(view: View, audience: Audience) -> Iterator[Badge]:
    turns, mistakes = view.turns_left, view.mistakes_left
    yield Badge(f"{counted(turns, 'turn')} left", "plain" if turns > 1 else "red", str(turns))
    yield Badge(f"{counted(mistakes, 'mistake')} left", "plain" if mistakes else "red")
    yield Badge(f"{counted(view.agents_left, 'agent')} to find", "green", str(view.agents_left))
    if audience.options.rung:
        yield Badge(f"Level {audience.options.rung} of {len(RUNGS)}", "quiet")


def _to_everybody(view: View, audience: Audience) -> tuple[str, str]:
    if view.phase == "sudden-death":
        who = listed([story.name(side, audience) for side in view.guessers])
        return f"Sudden death: {who} may guess", _on_sudden_death(view, audience)
    if view.giver is None:
        return _on_the_first_clue(audience)
    if view.phase == "clue":
        headline = _doing(view.giver, audience, "gives a clue", "give a clue")
        return headline, audience.waiting_for(view.giver, "your key")
    guesser = other(view.giver)
    return _doing(guesser, audience, "guesses", "guess"), on_guessing(audience, guesser)


def _doing(side: Side, audience: Audience, one_does: str, many_do: str) -> str:
    are_many = len(audience.place(side).names) > 1
    return f"{story.label(side, audience)} {many_do if are_many else one_does}"


def _on_the_first_clue(audience: Audience) -> tuple[str, str]:
    if any(audience.place(side).role.computer for side in SIDES):
        first = side_of(audience.waiting[0]) or SIDES[0]
        headline = _doing(first, audience, "gives the first clue", "give the first clue")
        return headline, audience.waiting_for(first, "your key")
    headline = f"{either([story.name(side, audience) for side in SIDES])}: give the first clue"
    if len(audience.curtains) > 1:
        return headline, "Each side looks at its own key. Whoever has a clue begins."
    if audience.curtains:
        return headline, audience.waiting_for(audience.curtains[0], "your key")
    return headline, "Whoever has a clue begins."


def _on_sudden_death(view: View, audience: Audience) -> str:
    if all(audience.place(side).role.computer for side in view.guessers):
        return audience.unless_paused(tr("The computer is guessing…"))
    return _SUDDEN_DEATH


def _to_reader(view: View, audience: Audience, side: Side) -> tuple[str, str]:
    who = story.label(side, audience)
    partner = story.name(other(side), audience)
    if "clue" in audience.moves:
        advice = f"One word that leads {partner} to agents on your key, and how many."
        if view.giver is None and not audience.place(other(side)).role.computer:
            return f"{who}, give the first clue, or let {partner} begin", advice
        return f"{who}, give a clue", advice
    if side in view.guessers:
        task = "hide your key to guess" if audience.passed_around else "guess"
        if view.phase == "sudden-death":
            advice = f"Anything but an agent on {partner}'s key loses, whatever its edge here."
            return f"{who}, {task} in sudden death", advice
        advice = f"Only {partner}'s key judges your guess: a card with any edge may be right."
        return f"{who}, {task}", advice
    if view.phase == "clue":
        return f"{who}, wait for a clue", audience.waiting_for(other(side), "the key")
    return f"{who}, keep a straight face", on_guessing(audience, other(side))
