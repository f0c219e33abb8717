"""What one seat may see of a game of Pictionary."""

from collections.abc import Iterator

from msgspec import Struct

from partygames.games.drawing.guesses import Verdict
from partygames.games.pictionary import seats
from partygames.games.pictionary.state import (
    CATEGORIES,
    Category,
    Challenge,
    Event,
    Form,
    Phase,
    Recording,
    Roll,
    Round,
    State,
)


class SeenGuess(Struct, frozen=True, omit_defaults=True):
    team: int
    by: str
    text: str | None  # None when it is right, and would tell this seat one of two images.
    verdict: Verdict
    at: float = 0.0  # When the computer made it, which sets the pace of its next.


class RoundView(Struct, frozen=True):
    fun: bool
    form: Form
    images: int
    teams: tuple[int, ...]
    drawing: tuple[int, ...]
    out: tuple[int, ...]
    found: tuple[tuple[int, int], ...]
    recording: Recording | None
    guesses: tuple[SeenGuess, ...]
    answer_shown: bool

    @property
    def playing(self) -> list[int]:
        return [team for team in self.teams if team not in self.out]


class View(Struct, frozen=True):
    phase: Phase
    turn: int
    turn_id: int
    winner: int | None
    track: tuple[Category, ...]
    positions: tuple[int, ...]
    category: Category
    all_play: bool
    challenge: Challenge | None
    card: dict[Category, str] | None
    prompts: tuple[str, ...] | None
    answer: tuple[str, ...] | None
    guessed_by: str | None
    last_roll: Roll | None
    bonus: int
    round: RoundView | None
    cards_played: int
    score: int | None
    log: tuple[Event, ...]


def view_for(state: State, seat: str, person: str = "") -> View:
    reads = seat in seats.prompt_readers(state)
    card = prompts = None
    if reads and state.phase == "choose":
        card = dict(zip(CATEGORIES, state.texts(state.in_play.card), strict=True))
    elif reads:
        prompts = state.texts(state.in_play.prompts)
    coming = state.phase == "ready" and state.category == "all-play"
    return View(
        phase=state.phase,
        turn=state.turn,
        turn_id=state.turn_id,
        winner=state.winner,
        track=state.track,
        positions=state.positions,
        category=state.category,
        all_play=state.round.all_play if state.round else coming,
        challenge=state.challenge,
        card=card,
        prompts=prompts,
        answer=state.texts(state.last_round.prompts) if state.last_round else None,
        guessed_by=_guessed_by(state.last_round) if state.last_round else None,
        last_roll=state.last_roll,
        bonus=state.bonus,
        round=_round(state, seat, person, reads) if state.round else None,
        cards_played=state.cards_played,
        score=solo_score(state),
        log=state.log,
    )


def solo_score(state: State) -> int | None:
    return state.cards_played if state.winner and state.options.teams == 1 else None


def _guessed_by(ended: Round) -> str | None:
    """Who typed the guess that won the round, if somebody with a name did."""
    right = [g.by for g in ended.guesses if g.verdict == "right" and g.team == ended.won_by]
    return right[-1] if right and right[-1] else None


def _round(state: State, seat: str, person: str, reads: bool) -> RoundView:
    now = state.in_play
    return RoundView(
        fun=now.fun,
        form=now.form,
        images=2 if state.challenge == "two-images" else 1,
        teams=now.teams,
        drawing=now.drawing,
        out=now.out,
        found=now.found,
        recording=now.recording,
        guesses=tuple(_guesses(state, seat, person, reads)),
        answer_shown=now.answer_shown,
    )


def _guesses(state: State, seat: str, person: str, reads: bool) -> Iterator[SeenGuess]:
    for guess in state.in_play.guesses:
        is_computers = guess.seat in state.options.computer
        is_own = guess.seat == seat and (guess.by == person or is_computers)
        at = guess.at if is_computers else 0.0
        if reads or is_own or guess.verdict == "wrong":
            yield SeenGuess(guess.team, guess.by, guess.text, guess.verdict, at)
        elif guess.verdict == "right":
            text = guess.text if seat.endswith(f"-{guess.team}") else None
            yield SeenGuess(guess.team, guess.by, text, guess.verdict, at)
