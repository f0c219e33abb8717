"""What a screen offers in Pictionary."""

from collections.abc import Callable

from msgspec.structs import replace

from partygames.core.audience import Audience, pick_one
from partygames.core.machine import TABLE, Move
from partygames.core.presentation import Action, Typed
from partygames.core.translation import listed, marked, tr, tr_in
from partygames.games.drawing.guesses import LONGEST_GUESS
from partygames.games.pictionary import moves
from partygames.games.pictionary.about import CATEGORIES
from partygames.games.pictionary.seats import team_of
from partygames.games.pictionary.view import RoundView, View

_FOUL = marked("A foul (letters, numbers, speaking, signs or peeking) forfeits the round.")
_GIVE_UP = marked(
    "Give up? That counts as time up, and the answer is shown once nobody is drawing."
)


def offered(view: View, audience: Audience) -> list[Action]:
    now = view.round
    if now is None:
        return audience.offer(moves.RollDie(), tr("Roll the die"), primary=True)
    if view.phase == "choose":
        return _second_images(view, audience)
    if view.phase == "study":
        return _before_the_clock(view, now, audience)
    return [
        *_awards(view, now, audience),
        *_typed_guess(view, now, audience),
        *audience.offer(moves.Next(), tr("Show the answer"), primary=True),
        *_dropping_out(now, audience, moves.GiveUp, tr("Give up"), tr(_GIVE_UP)),
        *_dropping_out(now, audience, moves.Forfeit, tr("Foul"), tr(_FOUL)),
    ]


def at_the_curtain(view: View, audience: Audience) -> list[Action]:
    if not audience.curtains:
        return []
    return audience.offer(moves.Deal(fun=True), tr("Fun phrase (+2)"), "fun")


def own_team(audience: Audience) -> int | None:
    """None for the whole table, and for the one who draws for both teams."""
    bench = audience.own_bench
    if audience.seat == TABLE or bench is None or not audience.benches[bench].is_team:
        return None
    return bench + 1


def yet_to_read(now: RoundView, audience: Audience) -> list[str]:
    """The round's picturists who have screens of their own, and have not looked at the prompt."""
    places = (audience.place(f"picturist-{team}") for team in now.drawing)
    return [name for p in places if not p.at_console and not p.has_looked for name in p.names]


def _second_images(view: View, audience: Audience) -> list[Action]:
    names = {category: tr(kind.name) for category, kind in CATEGORIES.items()}
    choices = [
        choice
        for category, text in (view.card or {}).items()
        if category != view.category
        for choice in audience.offer(moves.Second(category), f"{names[category]}: {text}")
    ]
    actions = pick_one(
        "second", tr("Pick the second image"), choices, tr("Which will you draw too?")
    )
    return [replace(action, primary=True) for action in actions]


def _before_the_clock(view: View, now: RoundView, audience: Audience) -> list[Action]:
    actions = []
    if now.recording == "running":
        actions += audience.offer(moves.Record(), tr("Finish the recording"), primary=True)
    elif audience.place(f"picturist-{view.turn}").has_looked:
        question = _start_anyway(yet_to_read(now, audience))
        actions += audience.offer(moves.Record(), tr("Start recording"), primary=True)
        actions += audience.offer(
            moves.Start(), tr("Start the clock"), primary=True, question=question
        )
    if view.prompts:
        question = tr("Was the prompt glimpsed, or is it new to you? Deal another.")
        actions += audience.offer(moves.Redeal(), tr("New prompt"), question=question)
    return actions + _dropping_out(now, audience, moves.Forfeit, tr("Foul"), tr(_FOUL))


def _start_anyway(slow: list[str]) -> str:
    if len(slow) > 1:
        return tr("{names} must still read the prompt. Start anyway?", names=listed(slow))
    return tr("{name} must still read the prompt. Start anyway?", name=slow[0]) if slow else ""


def _awards(view: View, now: RoundView, audience: Audience) -> list[Action]:
    own = own_team(audience)
    teams = [own] if own and len(now.drawing) > 1 else now.playing
    near = {guess.team for guess in now.guesses if guess.verdict == "close"}
    silent = {team_of(seat) for seat in audience.options.computer} - near  # It never shouts.
    awards = []
    for team in (team for team in teams if team not in silent):
        # Translators: they guessed the drawing.
        label = tr("{team} got it", team=audience.benches[team - 1].title)
        whole = audience.offer(moves.Guessed(team), label, digit=str(team))
        missing = [image for image in range(now.images) if (team, image) not in now.found]
        if whole and len(missing) > 1:
            # Translators: of two images.
            names = view.prompts or (tr("The first"), tr("The second"))
            each = [a for i in missing for a in audience.offer(moves.Guessed(team, i), names[i])]
            choices = (*each, replace(whole[0], label=tr("Both"), digit=""))
            question = tr("Which image was guessed?")
            whole = [replace(whole[0], move=None, choices=choices, question=question)]
        awards += whole
    return awards


def _typed_guess(view: View, now: RoundView, audience: Audience) -> list[Action]:
    """One for each team that this screen may guess for, the likeliest first."""
    if now.answer_shown:
        return []
    if audience.seat != TABLE:
        field = Typed(tr_in("the label of a field", "Guess"), tr("what is it?"), LONGEST_GUESS)
        return audience.offer(moves.Guess(""), tr("Guess"), typed=field)
    likeliest = view.turn if audience.own_bench is None else audience.own_bench + 1
    people = [team for team in now.playing if f"guesser-{team}" not in audience.options.computer]
    teams = sorted(people, key=lambda team: team != likeliest)
    actions = []
    for team in teams:
        label = tr("Guess for {team}", team=audience.benches[team - 1].title)
        field = Typed(label, tr("what is it?"), LONGEST_GUESS)
        actions += audience.offer(moves.Guess("", team), label, typed=field)
    return actions


def _dropping_out(
    now: RoundView, audience: Audience, move: Callable[[int], Move], label: str, question: str
) -> list[Action]:
    own = own_team(audience)
    teams = [own] if own else [team for team in now.drawing if team not in now.out]
    if len(teams) == 1:
        return audience.offer(move(teams[0]), label, question=question)
    choices = [
        choice
        for team in teams
        for choice in audience.offer(move(team), f"{label}: {audience.benches[team - 1].title}")
    ]
    return pick_one(choices[0].id, label, choices, question) if choices else []
