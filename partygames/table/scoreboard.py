"""The evening's one score across games, which belongs to people, and the records of contests."""

from collections.abc import Iterable

from msgspec.structs import replace

from partygames.core.party import name_to_show
from partygames.core.recap import Highlight
from partygames.core.scene import Outcome
from partygames.core.text import fold
from partygames.core.translation import listed, tr, tr_n
from partygames.store.scores import Result, Scores, Standing
from partygames.table.game.live import LiveGame
from partygames.table.seating.roster import Roster


def result_of(game: LiveGame, outcome: Outcome) -> Result:
    """A team's result is its members'."""
    winners = [role for role in game.scene.roles if role.seat in outcome.winners]
    benches = {role.bench for role in winners}
    standings = []
    for role in game.scene.roles:
        points = outcome.points.get(role.seat)
        ahead = sum(each > points for each in outcome.points.values()) if points is not None else 1
        if role.bench is None and not role.computer:
            name = next(iter(game.names_of(role)), role.title)
            standings.append(Standing(name, 1 if role in winners else 1 + max(ahead, 1), points))
    for person, bench in game.played_for.items() if game.roles.benches else ():
        standings.append(Standing(person.name, 1 if bench in benches else 2))
    winner = winners[0].bench or 0 if winners else None
    return Result(winner, contest_of(game, outcome), outcome.score, standings)


def with_highlights_of(game: LiveGame, earlier: Iterable[Highlight]) -> list[Highlight]:
    found = list(earlier)
    for each in game.rules.highlights(game.match.state):
        if (role := game.scene.role(each.who)) and not role.computer:
            found += [
                replace(each, who=n) for n in game.names_of(role) or [str(game.roles.title(role))]
            ]
    return list({(x.award, x.who): x for x in sorted(found, key=lambda x: x.score)}.values())


def contest_of(game: LiveGame, outcome: Outcome) -> str:
    return personal(outcome.contest, game.dealt.players) if outcome.personal else outcome.contest


def personal(contest: str, players: Iterable[str]) -> str:
    return "/".join([contest, *sorted(map(fold, players))])


def tonight(scores: Scores, roster: Roster) -> tuple[str, ...]:
    """The rows of the score: by team for as long as that says the same, and otherwise by name."""
    wins, unnamed = scores.wins()
    if not any(wins.values()) and not unnamed:
        return ()
    players = [person for person in roster if person.name in wins]
    count = max([2, *(bench + 1 for bench in unnamed), *((p.bench or 0) + 1 for p in players)])
    teams = [[wins[p.name] for p in players if p.bench == bench] for bench in range(count)]
    are_teams = all(len(team) > 1 and len(set(team)) == 1 for team in teams) or not players
    labels = [bench.label for bench in roster.titled()]
    if are_teams and (any(map(any, teams)) or not any(wins.values())):
        totals = (max(team, default=0) + unnamed[bench] for bench, team in enumerate(teams))
        return tuple(f"{label} {total}" for label, total in zip(labels, totals, strict=False))
    counts = sorted(set(wins.values()) - {0}, reverse=True)
    rows = [
        f"{listed([str(name_to_show(name)) for name in wins if wins[name] == n])}: {n}"
        for n in counts
    ]
    return (*rows, *(f"{labels[at]} {n}" for at, n in unnamed.most_common()))


def record(scores: Scores, game: LiveGame) -> str:
    outcome = game.scene.outcome
    if outcome is None or not outcome.contest:
        return ""
    contest = contest_of(game, outcome)
    won, played = scores.tally(game.rules.name, contest)
    best = scores.best(game.rules.name, contest, outcome.lower_is_better)
    text = tr_n(
        "{contest}: won {won} of {count} game.",
        "{contest}: won {won} of {count} games.",
        played,
        contest=outcome.title,
        won=won,
    )
    return text if best is None else " ".join([text, tr("Best score: {score}.", score=best)])
