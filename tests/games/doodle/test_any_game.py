"""What holds in Doodle however it is played."""

from random import Random

import msgspec
import pytest

from partygames.core.deck import Deck
from partygames.core.game import Facts
from partygames.core.machine import TABLE, Attendance, Join, Timeout
from partygames.games.doodle import moves
from partygames.games.doodle.game import Doodle
from partygames.games.doodle.state import Options, State
from partygames.match.match import Match, Step

DOODLE = Doodle()
DECK = Deck(("lighthouse", "wheelbarrow", "caterpillar", "dragonfly"), (None,) * 4)


def any_move(chance, state):
    seats, prompt = list(state.scores), state.turn.prompt.text
    gone = tuple(chance.sample(seats, chance.randrange(len(seats) + 1)))
    return chance.choice(
        [
            *(moves.Guess(text) for text in (prompt, prompt[:-1], "zebra")),
            moves.Choose(chance.randrange(4)),
            moves.Guessed(chance.choice(seats)),
            moves.AddPrompt(chance.choice(["mandolin", "trampoline"])),
            Attendance(gone, gone[1:], tuple(seats[: chance.randrange(3)])),
            *(moves.GiveUp(), moves.Next(), Timeout(), Join()),
        ]
    )


@pytest.mark.parametrize("seed", range(10))
def test_it_ends_keeps_its_secret_and_follows_its_table_of_rules(seed):
    chance = Random(seed)
    match = Match(DOODLE, [Step(0, DOODLE.start(Options(2, rounds=2), str(seed), DECK))])
    for _ in range(5000):
        before, elapsed = match.state, chance.uniform(0, 80)
        if match.scene.outcome:
            break
        move, seat = any_move(chance, before), chance.choice(list(before.scores))
        if cue := chance.random() < 0.2 and match.cue_due(elapsed):
            move = cue.move
            assert match.play(TABLE, move, Facts(elapsed=elapsed), True) is None
        else:
            is_tables = isinstance(move, Attendance | Timeout) or len(before.scores) < 4
            match.play(TABLE if is_tables else seat, move, Facts(elapsed=elapsed), True)
        state = match.state
        if state.phase != before.phase:
            assert state.phase in DOODLE.machine.rule_for(before, move).leads_to
        for seat in state.guessers if state.phase == "sketch" else ():
            view = DOODLE.view(state, seat)
            assert state.turn.prompt.text not in repr((view.prompt, view.guesses, view.choices))
    assert match.scene.outcome.points == match.state.scores
    earned = dict.fromkeys(match.state.scores, 0)
    for event in match.state.log:
        earned[event.seat] += event.points
    assert earned == match.state.scores
    assert msgspec.json.decode(msgspec.json.encode(match.state), type=State) == match.state
