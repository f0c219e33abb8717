"""The computer in Doodle: it guesses from the ink and the hints, and draws in its turn."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from partygames.computer import guessing
from partygames.computer.player import Act, Computer, Sight
from partygames.computer.sketching import artist
from partygames.computer.sketching.vocabulary import label_of
from partygames.games.doodle.moves import Choose, GiveUp, Guess, Next
from partygames.games.doodle.view import View

DRAWING_SECONDS = {"easy": 32.0, "fair": 24.0, "hard": 18.0}
STROKE_SECONDS = 0.15  # Between one piece of ink and the next.

_drawing = lru_cache(maxsize=2)(artist.draw)


class Player(Computer):
    def unknown_words(self, words: Sequence[str], language: str) -> Collection[str]:
        return guessing.unknown_prompts(words, language)

    def drawable(self, words: Sequence[str], language: str) -> Collection[str]:
        subjects = artist.subjects()
        return [word for word in words if label_of(word, language) in subjects]

    def act(self, sight: Sight) -> Act:
        view: View = sight.view
        if view.choices:
            texts = [each.text for each in view.choices]
            can_draw = self.drawable(texts, sight.deck.language)
            return Act(move=Choose(texts.index(next(iter(can_draw), texts[0]))))
        if view.phase == "reveal":
            return Act(move=Next())
        if sight.seat == view.drawer:
            return _draw(sight, view)
        if view.answer_shown:
            return Act()
        (ink,) = sight.pads.values()
        own = [(each.at, each.text) for each in view.guesses if each.seat == sight.seat]
        wrong = [each.text for each in view.guesses if each.verdict == "wrong"]
        return guessing.next_guess(sight, ink, Guess, own, wrong, view.hint)


PLAYER = Player()


def _draw(sight: Sight, view: View) -> Act:
    """It makes the same drawing at each look, and sends the part that has become due."""
    label = label_of(view.prompt or "", sight.deck.language)
    if label is None or label not in artist.subjects():
        return Act(move=GiveUp())
    seed = repr([view.turn_id, *(event for event in view.log if event.kind == "drawn")])
    seconds = min(DRAWING_SECONDS[sight.options.level], (sight.options.timer or 3600) / 2)
    ops, (drawn,) = _drawing(label, seed, seconds), sight.pads.values()
    if not sight.is_live:
        return Act(() if drawn else tuple(ops))
    due = tuple(op for op in ops[len(drawn) :] if op.t <= 1000 * sight.elapsed)
    return Act(due, wait=STROKE_SECONDS) if len(drawn) < len(ops) else Act()
