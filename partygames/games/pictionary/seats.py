"""Who is who in Pictionary."""

from collections.abc import Iterable

from partygames.games.pictionary.state import State


def team_of(seat: str) -> int:
    return int(seat.rpartition("-")[2])


def picturists_of(state: State, teams: Iterable[int]) -> list[str]:
    """With three players, both picturist seats are the same person."""
    teams = list(teams)
    both = state.options.one_picturist and teams
    return [f"picturist-{team}" for team in (state.teams if both else teams)]


def holders_picturist(state: State) -> list[str]:
    return picturists_of(state, [state.turn])


def prompt_readers(state: State) -> list[str]:
    if state.round is None:
        return []
    if state.phase == "choose":
        return holders_picturist(state)
    return picturists_of(state, state.round.drawing)


def drawing_picturists(state: State) -> list[str]:
    return picturists_of(state, (t for t in state.in_play.drawing if t not in state.in_play.out))


def guessers(state: State) -> list[str]:
    """Everybody on a team that is still playing, unless they have seen the prompt."""
    teams = state.in_play.playing
    seats = [f"{role}-{team}" for team in teams for role in ("guesser", "picturist")]
    return [seat for seat in seats if seat not in prompt_readers(state)]


def holders_team(state: State) -> list[str]:
    return [f"guesser-{state.turn}", *holders_picturist(state)]
