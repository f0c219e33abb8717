"""The standings, a vote for the best drawing, the awards one by one, and a word for everybody."""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.machine import (
    HOST,
    ONLY_TABLE,
    TABLE,
    WATCHER,
    Machine,
    Move,
    Refusal,
    Rule,
    Timeout,
    Who,
)
from partygames.core.recap import Finalist, Highlight, Recap
from partygames.core.sentence import sentence_n
from partygames.core.translation import marked, tr

GUEST = "guest"
BEST_DRAWING = marked("Best drawing")


class State(Struct, frozen=True):
    options: Recap
    deck: Deck
    phase: Literal["standings", "vote", "award", "over"] = "standings"
    turn_id: int = 1
    votes: dict[str, int] = {}  # Each voter's finalist.
    award: int = 0  # The one on show.
    log: tuple[str, ...] = ()

    @property
    def favourites(self) -> list[Finalist]:
        counts = Counter(self.votes.values())
        most = max(counts.values(), default=0)
        return [self.options.finalists[at] for at in sorted(counts) if counts[at] == most]

    @property
    def awards(self) -> list[Highlight]:
        """The best of each kind. Drawings that tie in the vote get one each."""
        best: dict[str, Highlight] = {}
        for each in sorted(self.options.highlights, key=lambda each: -each.score):
            best.setdefault(each.award, each)
        votes = max(Counter(self.votes.values()).values(), default=0)
        drawings = [
            Highlight(
                BEST_DRAWING,
                x.artist,
                votes,
                sentence_n(
                    "{prompt}, with {count} vote",
                    "{prompt}, with {count} votes",
                    votes,
                    prompt=x.prompt.upper(),
                ),
            )
            for x in self.favourites
        ]
        return [*drawings, *sorted(best.values(), key=lambda each: each.award)]


class Next(Move, frozen=True, tag="next"):
    pass


class Vote(Move, frozen=True, tag="vote"):
    finalist: int
    by: str = ""  # Set by the table.


def go_on(state: State, _seat: str, _move: Move) -> State:
    state = replace(state, turn_id=state.turn_id + 1)
    if state.phase == "standings" and len(state.options.finalists) > 1:
        return replace(state, phase="vote")
    award = state.award + (state.phase == "award")
    return replace(state, phase="award" if award < len(state.awards) else "over", award=award)


def vote(state: State, seat: str, move: Vote) -> State | Refusal:
    """At a console that several share, each press is one more person's vote."""
    finalists = state.options.finalists
    if not 0 <= move.finalist < len(finalists):
        return Refusal(tr("There is no such drawing."))
    if seat != TABLE and is_own(state.options, move.finalist, move.by):
        return Refusal(tr("That one is your own. Vote for somebody else's."))
    voter = f"\n{len(state.votes)}" if seat == TABLE else move.by  # No name has a line break.
    state = replace(state, votes=state.votes | {voter: move.finalist})
    return go_on(state, seat, move) if len(state.votes) >= state.options.voters else state


def is_own(recap: Recap, finalist: int, person: str) -> bool:
    """Somebody who drew them all may vote for any."""
    artists = [each.artist for each in recap.finalists]
    return artists[finalist] == person and set(artists) != {person}


_THE_HOST = Who[State](marked("Only the host may do that."), lambda _: (HOST,))
_ANYBODY = Who[State](marked("Only somebody at the table may do that."), lambda _: (GUEST, WATCHER))
_LATER = ("vote", "award", "over")

MACHINE = Machine[State](
    {
        "standings": marked("Not now: the standings are on show."),
        "vote": marked("Not now: everybody is voting."),
        "award": marked("Not now: the awards are being given."),
        "over": marked("Not now: the evening is over."),
    },
    [
        Rule("standings", Next, _THE_HOST, go_on, _LATER, undoable=False),
        Rule("vote", Vote, _ANYBODY, vote, _LATER, undoable=False, concurrent=True),
        Rule("vote", Next, _THE_HOST, go_on, _LATER[1:], undoable=False),
        Rule("vote", Timeout, ONLY_TABLE, go_on, _LATER[1:], undoable=False),
        Rule("award", Next, _THE_HOST, go_on, _LATER[1:], undoable=False),
    ],
)
