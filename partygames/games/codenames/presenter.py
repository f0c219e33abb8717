"""What a screen says and offers in Codenames."""

from partygames.core.audience import Audience
from partygames.core.presentation import Action, Badge, Presentation
from partygames.core.translation import (
    marked,
    tr,
    tr_n,
    with_commas,
)
from partygames.games.codenames import story
from partygames.games.codenames.moves import Clue, Cover, Foul, Guess, Pass, Rekey, Swap
from partygames.games.codenames.state import TEAMS, Team, other
from partygames.games.codenames.view import Card, View
from partygames.games.wordgrid.board import (
    UNSURE_ADVICE,
    Grid,
    Tile,
    big_clue_text,
    clue_text,
    guesses_of,
    on_cards,
    on_guessing,
    shown,
    spoken_clues,
    swaps_of,
    typed_clues,
)
from partygames.games.wordgrid.wording import for_typing, with_dots

_FOUL = marked(
    "Was the clue invalid? Its turn ends, and the other spymaster covers one of their agents."
)
_REKEY = marked("Did somebody glimpse the key? Deal a new one, and start again on the same words.")
_SMALL_GROUPS = {
    "coop": marked("Find your nine agents first: a blue one goes after each turn."),
    "three": marked("Two spymasters compete, and one operative guesses for both."),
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
        advice = tr(UNSURE_ADVICE)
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
    label = story.bench_of(team, audience).label
    # Translators: how many agents a team has still to find.
    text = tr_n("{team}: {count} left", "{team}: {count} left", left, team=label)
    return Badge(text, team, str(left))


def _to_everybody(view: View, audience: Audience) -> tuple[str, str]:
    team, (due,) = story.bench_of(view.turn, audience).label, audience.waiting
    names = audience.place(due).names
    who = audience.who(due) if names else ""
    if view.phase == "guess":
        return _who_guesses(team, who, len(names)), on_guessing(audience, due)
    return _spymaster_at_work(view, team, who), audience.waiting_for(due, tr("the key"))


def _who_guesses(team: str, who: str, people: int) -> str:
    if people > 1:
        # Translators: {who} is several people, who are guessing now.
        return tr("{team}: {who} guess", team=team, who=who)
    if people:
        return tr("{team}: {who} guesses", team=team, who=who)
    return tr("{team}: the operatives guess", team=team)


def _spymaster_at_work(view: View, team: str, who: str) -> str:
    """`who` is empty if the spymaster has no name."""
    if view.phase == "clue":
        if who:
            return tr("{team}: {who} gives a clue", team=team, who=who)
        return tr("{team}: the spymaster gives a clue", team=team)
    if view.mode == "coop":
        if who:
            return tr("In place of Blue's turn, {who} covers a blue agent", who=who)
        return tr("In place of Blue's turn, the spymaster covers a blue agent")
    if who:
        return tr("{team}: {who} covers one of their agents", team=team, who=who)
    return tr("{team}: the spymaster covers one of their agents", team=team)


def _to_spymaster(view: View, audience: Audience, team: Team) -> tuple[str, str]:
    who = audience.who(f"{team}-spymaster")
    if "clue" in audience.moves:
        advice = tr("One word, and how many of your cards it points to.")
        return tr("{who}: give a clue", who=who), advice
    if "cover" in audience.moves:
        if view.mode == "coop":
            advice = tr("That takes the place of Blue's turn.")
            return tr("{who}: cover a blue agent", who=who), advice
        advice = tr("That is the penalty for their foul.")
        return tr("{who}: cover one of your agents", who=who), advice
    waiting = audience.awaiting(audience.waiting[0])
    if view.turn == team:
        advice = " ".join([waiting, tr("Keep a straight face.")])
        return tr("{who}: your team is guessing", who=who), advice
    return tr("{who}: not your turn", who=who), waiting


def _actions(view: View, audience: Audience, spymaster: Team | None) -> list[Action]:
    showing = [(at, card.word) for at, card in enumerate(view.cards) if not card.covered]
    actions = guesses_of(audience, showing, Guess)
    if spymaster:
        due = other(spymaster) if view.mode == "coop" else spymaster
        agents = [(at, word) for at, word in showing if view.cards[at].identity == due]
        # Translators: a verb: put a tile on a card.
        actions += on_cards(audience, tr("Cover"), marked("Cover {word}"), agents, Cover)
        actions += typed_clues(audience, Clue(0))
    if clue := view.doubted_clue:
        again = Clue(clue.count, clue.word, insist=clue.doubtful)
        # Translators: tells the computer to guess, though it is unsure of the clue.
        actions += audience.offer(again, tr("Guess anyway"), "guess-anyway", primary=True)
    if view.phase == "clue" and not audience.place(f"{view.turn}-operative").role.computer:
        actions += spoken_clues(audience, Clue)
    actions += audience.offer(
        Pass(), tr("Cover nothing") if view.phase == "cover" else tr("End turn")
    )
    actions += audience.offer(Foul(), tr("Foul"), question=tr(_FOUL))
    actions += swaps_of(audience, showing, Swap)
    return actions + audience.offer(Rekey(), tr("New key"), question=tr(_REKEY))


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
        # Translators: the spymaster's own cards.
        yours=tr("Yours: {words}", words=with_commas(own)) if spymaster else "",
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
        return tr("no limit on guesses")
    if view.guesses_made:
        return tr_n("{count} guess left", "{count} guesses left", view.guesses_left)
    return tr_n(
        "{count} guess left (the number, plus one)",
        "{count} guesses left (the number, plus one)",
        view.guesses_left,
    )


def _first_words(view: View) -> str:
    return tr(_SMALL_GROUPS.get(view.mode, "")) if view.turn_id == 1 else ""
