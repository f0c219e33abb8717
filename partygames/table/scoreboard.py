"""The evening's one score across games, and the records of solo and co-op games."""

from collections.abc import Iterable

from msgspec.structs import replace

from partygames.core.scene import Outcome
from partygames.core.text import counted, fold
from partygames.store.scores import Scores
from partygames.table.people.roster import Roster


def filed(outcome: Outcome | None, players: Iterable[str]) -> Outcome | None:
    """The outcome as it is stored."""
    if outcome is None or not outcome.personal:
        return outcome
    return replace(outcome, contest=personal(outcome.contest, players))


def personal(contest: str, players: Iterable[str]) -> str:
    return "/".join([contest, *sorted(map(fold, players))])


def tonight(scores: Scores, roster: Roster) -> str:
    winners = scores.winners()
    if not winners:
        return ""
    teams = roster.titled()[: max(2, max(winners) + 1)]
    return "  ".join(f"{team.label} {winners.count(bench)}" for bench, team in enumerate(teams))


def record(scores: Scores, game: str, outcome: Outcome | None) -> str:
    if outcome is None or not outcome.contest:
        return ""
    won, played = scores.tally(game, outcome.contest)
    best = scores.best(game, outcome.contest, outcome.lower_is_better)
    text = f"{outcome.title}: won {won} of {counted(played, 'game')}."
    return text if best is None else f"{text} Best score: {best}."
