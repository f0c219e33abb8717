"""What a screen says and offers in Codenames."""

from partygames.core.audience import Audience
from partygames.core.presentation import Action, Badge, Presentation
from partygames.core.text import counted
from partygames.games.codenames import story
from partygames.games.codenames.moves import Clue, Cover, Foul, Guess, Pass, Rekey, Swap
from partygames.games.codenames.state import TEAMS, Team, other
from partygames.games.codenames.view import Card, View
from partygames.games.wordgrid.board import (
    CLUE_FIELD,
    UNSURE_ADVICE,
    Grid,
    Tile,
    big_clue_text,
    clue_text,
    on_cards,
    on_guessing,
    shown,
    spoken_clues,
)
from partygames.games.wordgrid.wording import for_typing, with_dots

_FOUL = "Was the clue invalid? Its turn ends, and the other spymaster covers one of their agents."
_REKEY = "Did somebody glimpse the key? Deal a new one, and start again on the same words."
_SMALL_GROUPS = {
    "coop": "Find your nine agents first: a blue one goes after each turn.",
    "three": "Two spymasters compete, and one operative guesses for both.",
}


def present(view: View, audience: Audience) -> Presentation:
    view = with_dots(view)
    spymaster = _spymaster(audience)
    if view.phase == "over":
        headline, advice = story.result(view, audience), story.why(view, audience)
    elif spymaster:
        headline, advice = _to_spymaster(view, audience, spymaster)
    else:
        headline, advice = _to_everybody(view, audience)
    if view.doubted_clue and "clue" in audience.moves:
        advice = UNSURE_ADVICE
    return Presentation(
        screen="key" if spymaster else "grid",
        headline=headline,
        advice=advice,
        colour=spymaster or story.tone(view),
        badges=tuple(_agents_left(view, audience, team) for team in TEAMS),
        actions=tuple(_actions(view, audience, spymaster)),
        log=tuple(story.log(view, audience)),
        moment=story.moment(view, audience),
        board=for_typing(_grid(view, audience, spymaster), view),
    )


def _spymaster(audience: Audience) -> Team | None:
    """The team whose spymaster is looking at the key on this screen."""
    looking = (team for team in TEAMS if audience.seat == f"{team}-spymaster")
    return next(looking, None) if audience.revealed else None


def _agents_left(view: View, audience: Audience, team: Team) -> Badge:
    left = view.agents_left[team]
    return Badge(f"{story.bench_of(team, audience).label}: {left} left", team, str(left))


def _to_everybody(view: View, audience: Audience) -> tuple[str, str]:
    team, (due,) = story.bench_of(view.turn, audience).label, audience.waiting
    names = audience.place(due).names
    if view.phase == "guess":
        who = audience.who(due) if names else "the operatives"
        verb = "guesses" if len(names) == 1 else "guess"
        return f"{team}: {who} {verb}", on_guessing(audience, due)
    who = audience.who(due) if names else "the spymaster"
    advice = audience.waiting_for(due, "the key")
    if view.phase == "clue":
        return f"{team}: {who} gives a clue", advice
    if view.mode == "coop":
        return f"In place of Blue's turn, {who} covers a blue agent", advice
    return f"{team}: {who} covers one of their agents", advice


def _to_spymaster(view: View, audience: Audience, team: Team) -> tuple[str, str]:
    who = audience.who(f"{team}-spymaster")
    if "clue" in audience.moves:
        return f"{who}: give a clue", "One word, and how many of your cards it points to."
    if "cover" in audience.moves:
        if view.mode == "coop":
            return f"{who}: cover a blue agent", "That takes the place of Blue's turn."
        return f"{who}: cover one of your agents", "That is the penalty for their foul."
    waiting = audience.awaiting(audience.waiting[0])
    if view.turn == team:
        return f"{who}: your team is guessing", f"{waiting} Keep a straight face."
    return f"{who}: not your turn", waiting


def _actions(view: View, audience: Audience, spymaster: Team | None) -> list[Action]:
    showing = [(at, card.word) for at, card in enumerate(view.cards) if not card.covered]
    actions = on_cards(audience, "Guess", showing, Guess)
    if spymaster:
        due = other(spymaster) if view.mode == "coop" else spymaster
        agents = [(at, word) for at, word in showing if view.cards[at].identity == due]
        actions += on_cards(audience, "Cover", agents, Cover)
        actions += audience.offer(Clue(0), "Give the clue", typed=CLUE_FIELD)
    if clue := view.doubted_clue:
        again = Clue(clue.count, clue.word, insist=clue.doubtful)
        actions += audience.offer(again, "Guess anyway", "guess-anyway", primary=True)
    if view.phase == "clue" and not audience.place(f"{view.turn}-operative").role.computer:
        actions += spoken_clues(audience, Clue)
    actions += audience.offer(Pass(), "Cover nothing" if view.phase == "cover" else "End turn")
    actions += audience.offer(Foul(), "Foul", question=_FOUL)
    actions += on_cards(audience, "Swap", showing, Swap)
    return actions + audience.offer(Rekey(), "New key", question=_REKEY)


def _grid(view: View, audience: Audience, spymaster: Team | None) -> Grid:
    shows_key = bool(spymaster) or view.phase == "over"
    own = [shown(c.word) for c in view.cards if c.identity == spymaster and not c.covered]
    legend = [
        Badge(f"{mark} {story.meaning_of(identity, audience)}", story.COLOURS[identity])
        for identity, mark in story.MARKS.items()
    ]
    return Grid(
        tiles=tuple(_tile(card, shows_key, audience) for card in view.cards),
        clue=clue_text(view.clue) if view.clue else "",
        big_clue=big_clue_text(view.clue) if view.clue else "",
        allowance=_allowance(view),
        news=story.latest(view, audience) or _first_words(view),
        yours=f"Yours: {', '.join(own)}" if spymaster else "",
        legend=tuple(legend) if shows_key else (),
    )


def _tile(card: Card, shows_key: bool, audience: Audience) -> Tile:
    if card.identity is None or not (card.covered or shows_key):
        return Tile(shown(card.word))
    colour, mark = story.COLOURS[card.identity], story.MARKS[card.identity]
    meaning = story.meaning_of(card.identity, audience)
    return Tile(shown(card.word), card.covered, colour, mark, meaning)


def _allowance(view: View) -> str:
    if view.clue is None:
        return ""
    if view.guesses_left is None:
        return "no limit on guesses"
    left = f"{counted(view.guesses_left, 'guess', 'guesses')} left"
    return left if view.guesses_made else f"{left} (the number, plus one)"


def _first_words(view: View) -> str:
    return _SMALL_GROUPS.get(view.mode, "") if view.turn_id == 1 else ""
