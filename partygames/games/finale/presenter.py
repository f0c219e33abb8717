"""What a screen says and offers in the finale."""

from msgspec import Struct

from partygames.core.audience import Audience
from partygames.core.presentation import Action, Colour, Moment, Presentation
from partygames.core.recap import Highlight, Recap, Total
from partygames.core.text import counted
from partygames.core.translation import listed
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
    winner: str = ""  # Of the award on show,
    detail: str = ""  # and what for.


def present(view: View, audience: Audience) -> Presentation:
    go_on = audience.offer(Next(), "Close the vote" if view.phase == "vote" else "Go on")
    if view.phase == "vote":
        return _vote(view, audience, go_on)
    actions = tuple(Action(each.id, each.label, each.move, primary=True) for each in go_on)
    if view.phase == "award":
        award = view.awards[-1]
        board = Board(winner=award.who, detail=str(award.detail))
        return Presentation("award", award.award, colour="yellow", actions=actions, board=board)
    totals = sorted(view.recap.totals, key=lambda each: (-each.wins, -each.games))
    is_over, rows = view.phase == "over", []
    for each in totals:
        place = 1 + sum(other.wins > each.wins for other in totals)
        text = _mention(view, each) if is_over else _record(each)
        rows.append(Row(place, each.name, text, "yellow" if place == 1 and each.wins else "cyan"))
    if is_over:
        moment = Moment("over", "win", "GOOD NIGHT!", "Thank you for playing.", "accent")
        headline, board = "Thank you for playing", Board(tuple(rows))
        return Presentation("rows", headline, colour="accent", moment=moment, board=board)
    headline = _champions([each.name for each in totals if each.wins == totals[0].wins > 0])
    return Presentation(
        "rows", headline, colour="yellow", actions=actions, board=Board(tuple(rows))
    )


def _champions(names: list[str]) -> str:
    if len(names) == 1:
        return f"{names[0]} wins the evening!"
    return f"{listed(names)} win the evening!" if 1 < len(names) <= 4 else "Tonight's standings"


def _vote(view: View, audience: Audience, close: list[Action]) -> Presentation:
    recap, actions, captions = view.recap, [], []
    for at, each in enumerate(recap.finalists):
        mark = " ✓" if at == view.own_vote else ""
        captions.append(f"{at + 1}  {each.prompt.upper()}, by {each.artist}{mark}")
        if audience.passed_around or not is_own(recap, at, view.person):
            actions += audience.offer(Vote(at), f"{each.prompt.upper()}{mark}", digit=str(at + 1))
    advice = f"{view.votes_cast} of {recap.voters} have voted."
    board = Board(captions=tuple(captions))
    headline = "Vote for the best drawing"
    return Presentation("vote", headline, advice, "accent", actions=(*actions, *close), board=board)


def _record(total: Total) -> str:
    wins = counted(total.wins, "win")
    if not total.games:
        return wins if total.wins else "came to watch"
    return f"{wins} in {counted(total.games, 'game')}"


def _mention(view: View, total: Total) -> str:
    """Their awards; or else the best that they did, whether or not somebody did better."""
    if won := dict.fromkeys(each.award for each in view.awards if each.who == total.name):
        return " · ".join(won)
    own = [each for each in view.recap.highlights if each.who == total.name]
    if own:
        return str(max(own, key=lambda each: each.score).detail)
    if total.wins:
        return f"Won {counted(total.wins, 'game')}"
    return (
        f"A good sport in {counted(total.games, 'game')}" if total.games else "Cheered everybody on"
    )
