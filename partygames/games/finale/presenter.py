"""What a screen says and offers in the finale."""

from msgspec import Struct

from partygames.core.audience import Audience
from partygames.core.party import name_to_show
from partygames.core.presentation import Action, Colour, Moment, Presentation
from partygames.core.recap import Highlight, Recap, Total
from partygames.core.translation import listed, tr, tr_n
from partygames.games.finale.rules import Next, Vote, is_own


class View(Struct, frozen=True):
    phase: str
    recap: Recap
    person: str
    own_vote: int | None
    votes_cast: int
    awards: tuple[Highlight, ...]  # Those that have been given, with the one on show last.


class Row(Struct, frozen=True):
    place: int
    name: str
    text: str
    colour: Colour


class Board(Struct, frozen=True):
    rows: tuple[Row, ...] = ()  # The standings, or at the end a word for each person.
    captions: tuple[str, ...] = ()  # For the pads, in the vote.
    short_captions: tuple[str, ...] = ()  # Without the artists, for big lettering.
    own_vote: int | None = None
    winner: str = ""  # Of the award on show,
    detail: str = ""  # and what for.


def present(view: View, audience: Audience) -> Presentation:
    go_on = audience.offer(Next(), tr("Close the vote") if view.phase == "vote" else tr("Go on"))
    if view.phase == "vote":
        return _vote(view, audience, go_on)
    actions = tuple(Action(each.id, each.label, each.move, primary=True) for each in go_on)
    if view.phase == "award":
        award = view.awards[-1]
        board = Board(winner=str(name_to_show(award.who)), detail=str(award.detail))
        return Presentation("award", tr(award.award), colour="yellow", actions=actions, board=board)
    totals = sorted(view.recap.totals, key=lambda each: (-each.wins, -each.games))
    is_over, rows = view.phase == "over", []
    for each in totals:
        place = 1 + sum(other.wins > each.wins for other in totals)
        text = _mention(view, each) if is_over else _record(each)
        colour: Colour = "yellow" if place == 1 and each.wins else "cyan"
        rows.append(Row(place, str(name_to_show(each.name)), text, colour))
    if is_over:
        moment = Moment("over", "win", tr("GOOD NIGHT!"), tr("Thank you for playing."), "accent")
        headline, board = tr("Thank you for playing"), Board(tuple(rows))
        return Presentation("rows", headline, colour="accent", moment=moment, board=board)
    headline = _champions(
        [str(name_to_show(each.name)) for each in totals if each.wins == totals[0].wins > 0]
    )
    return Presentation(
        "rows", headline, colour="yellow", actions=actions, board=Board(tuple(rows))
    )


def _champions(names: list[str]) -> str:
    if len(names) == 1:
        return tr("{name} wins the evening!", name=names[0])
    if 1 < len(names) <= 4:
        return tr("{names} win the evening!", names=listed(names))
    return tr("Tonight's standings")


def _vote(view: View, audience: Audience, close: list[Action]) -> Presentation:
    recap, actions, captions = view.recap, [], []
    for at, each in enumerate(recap.finalists):
        mark = " ✓" if at == view.own_vote else ""
        caption = tr(
            "{prompt}, by {name}", prompt=each.prompt.upper(), name=name_to_show(each.artist)
        )
        captions.append(f"{at + 1}  {caption}{mark}")
        if audience.passed_around or not is_own(recap, at, view.person):
            actions += audience.offer(Vote(at), f"{each.prompt.upper()}{mark}", digit=str(at + 1))
    advice = tr("{number} of {total} have voted.", number=view.votes_cast, total=recap.voters)
    short = (f"{at}  {each.prompt.upper()}" for at, each in enumerate(recap.finalists, 1))
    board = Board(captions=tuple(captions), short_captions=tuple(short), own_vote=view.own_vote)
    headline = tr("Vote for the best drawing")
    return Presentation("vote", headline, advice, "accent", actions=(*actions, *close), board=board)


def _record(total: Total) -> str:
    wins = tr_n("{count} win", "{count} wins", total.wins)
    if not total.games:
        return wins if total.wins else tr("came to watch")
    # Translators: {wins} is such as "2 wins".
    return tr_n("{wins} in {count} game", "{wins} in {count} games", total.games, wins=wins)


def _mention(view: View, total: Total) -> str:
    """Their awards; or else the best that they did, whether or not somebody did better."""
    if won := dict.fromkeys(each.award for each in view.awards if each.who == total.name):
        return " · ".join(map(tr, won))
    own = [each for each in view.recap.highlights if each.who == total.name]
    if own:
        return str(max(own, key=lambda each: each.score).detail)
    if total.wins:
        return tr_n("Won {count} game", "Won {count} games", total.wins)
    if total.games:
        return tr_n("A good sport in {count} game", "A good sport in {count} games", total.games)
    return tr("Cheered everybody on")
