"""What a screen says and offers in Duet."""

from collections.abc import Iterator

from partygames.core.audience import Audience
from partygames.core.presentation import Badge, Colour, Presentation
from partygames.core.translation import (
    either,
    listed,
    marked,
    tr,
    tr_n,
)
from partygames.games.duet import story
from partygames.games.duet.actions import actions
from partygames.games.duet.board import grid
from partygames.games.duet.ladder import RUNGS
from partygames.games.duet.scene import BENCHES
from partygames.games.duet.state import SIDES, Side, other, side_of
from partygames.games.duet.view import View
from partygames.games.wordgrid.board import UNSURE_ADVICE, on_guessing
from partygames.games.wordgrid.wording import for_typing, with_dots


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
        advice = tr(UNSURE_ADVICE)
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
    turns, mistakes, agents = view.turns_left, view.mistakes_left, view.agents_left
    text = tr_n("{count} turn left", "{count} turns left", turns)
    yield Badge(text, "plain" if turns > 1 else "red", str(turns))
    text = tr_n("{count} mistake left", "{count} mistakes left", mistakes)
    yield Badge(text, "plain" if mistakes else "red")
    text = tr_n("{count} agent to find", "{count} agents to find", agents)
    yield Badge(text, "green", str(agents))
    if rung := audience.options.rung:
        yield Badge(tr("Level {level} of {levels}", level=rung, levels=len(RUNGS)), "quiet")


def _to_everybody(view: View, audience: Audience) -> tuple[str, str]:
    if view.phase == "sudden-death":
        who = listed([story.name(side, audience) for side in view.guessers])
        if len(view.guessers) > 1:
            return tr("Sudden death: {both} may guess", both=who), _on_sudden_death(view, audience)
        return tr("Sudden death: {name} may guess", name=who), _on_sudden_death(view, audience)
    if view.giver is None:
        return _on_the_first_clue(audience)
    if view.phase == "clue":
        # Translators: {name} is one person or a side, and {names} is several people.
        one, many = marked("{name} gives a clue"), marked("{names} give a clue")
        advice = audience.waiting_for(view.giver, tr("your key"))
        return _doing(view.giver, audience, one, many), advice
    guesser = other(view.giver)
    headline = _doing(guesser, audience, marked("{name} guesses"), marked("{names} guess"))
    return headline, on_guessing(audience, guesser)


def _doing(side: Side, audience: Audience, one_does: str, many_do: str) -> str:
    label, are_many = story.label(side, audience), len(audience.place(side).names) > 1
    return tr(many_do, names=label) if are_many else tr(one_does, name=label)


def _on_the_first_clue(audience: Audience) -> tuple[str, str]:
    if any(audience.place(side).role.computer for side in SIDES):
        first = side_of(audience.waiting[0]) or SIDES[0]
        one, many = marked("{name} gives the first clue"), marked("{names} give the first clue")
        return _doing(first, audience, one, many), audience.waiting_for(first, tr("your key"))
    who = either([story.name(side, audience) for side in SIDES])
    headline = tr("{who}: give the first clue", who=who)
    if len(audience.curtains) > 1:
        return headline, tr("Each side looks at its own key. Whoever has a clue begins.")
    if audience.curtains:
        return headline, audience.waiting_for(audience.curtains[0], tr("your key"))
    return headline, tr("Whoever has a clue begins.")


def _on_sudden_death(view: View, audience: Audience) -> str:
    if all(audience.place(side).role.computer for side in view.guessers):
        return audience.unless_paused(tr("The computer is guessing…"))
    return tr("No clues and no talking. Anything but an agent loses.")


def _to_reader(view: View, audience: Audience, side: Side) -> tuple[str, str]:
    who = story.label(side, audience)
    partner = story.name(other(side), audience)
    if "clue" in audience.moves:
        advice = tr(
            "One word that leads {partner} to agents on your key, and how many.", partner=partner
        )
        if view.giver is None and not audience.place(other(side)).role.computer:
            headline = tr(
                "{who}, give the first clue, or let {partner} begin", who=who, partner=partner
            )
            return headline, advice
        return tr("{who}, give a clue", who=who), advice
    if side in view.guessers:
        return _to_guesser(view, audience, who, partner)
    if view.phase == "clue":
        advice = audience.waiting_for(other(side), tr("the key"))
        return tr("{who}, wait for a clue", who=who), advice
    return tr("{who}, keep a straight face", who=who), on_guessing(audience, other(side))


def _to_guesser(view: View, audience: Audience, who: str, partner: str) -> tuple[str, str]:
    if view.phase == "sudden-death":
        # Translators: the edge is the coloured border that a card has on one's own key.
        advice = tr(
            "Anything but an agent on {partner}'s key loses, whatever its edge here.",
            partner=partner,
        )
        if audience.passed_around:
            return tr("{who}, hide your key to guess in sudden death", who=who), advice
        return tr("{who}, guess in sudden death", who=who), advice
    # Translators: the edge is the coloured border that a card has on one's own key.
    advice = tr(
        "Only {partner}'s key judges your guess: a card with any edge may be right.",
        partner=partner,
    )
    if audience.passed_around:
        return tr("{who}, hide your key to guess", who=who), advice
    return tr("{who}, guess", who=who), advice
