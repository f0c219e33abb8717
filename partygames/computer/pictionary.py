"""The computer in Pictionary, as a team's guesser."""

from collections.abc import Collection, Sequence

from partygames.computer import guessing
from partygames.computer.player import Act, Computer, Sight
from partygames.games.pictionary.moves import Guess
from partygames.games.pictionary.seats import team_of
from partygames.games.pictionary.view import View


class Player(Computer):
    def unknown_words(self, words: Sequence[str], language: str) -> Collection[str]:
        return guessing.unknown_prompts(words, language)

    def act(self, sight: Sight) -> Act:
        view: View = sight.view
        team, now = team_of(sight.seat), view.round
        if view.phase != "sketch" or view.prompts or now is None or now.answer_shown:
            return Act()
        pads = sorted(sight.pads, key=lambda pad: not pad.endswith(f"-{team}"))
        # A race's recording is whole from the start, but people see it only as it replays.
        ink = [op for pad in pads[:1] for op in sight.pads[pad] if op.t <= 1000 * sight.elapsed + 1]
        own = [(each.at, each.text or "") for each in now.guesses if each.team == team]
        wrong = [each.text or "" for each in now.guesses if each.verdict == "wrong"]
        return guessing.next_guess(sight, ink, Guess, own, wrong)


PLAYER = Player()
