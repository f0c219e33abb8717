"""The computer's next guess at a sketch, in any game. NumPy is loaded by its first look."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache

from partygames.computer.player import Act, Sight
from partygames.computer.sketching.vocabulary import Word, label_of, vocabulary
from partygames.core.machine import Move
from partygames.core.text import letters
from partygames.games.drawing.computer_guesses import Shrug
from partygames.sketch.ops import Op

LOOK_SECONDS = 1.0


def unknown_prompts(prompts: Sequence[str], language: str) -> Collection[str]:
    return [prompt for prompt in prompts if label_of(prompt, language) is None]


def next_guess(
    sight: Sight,
    ink: Sequence[Op],
    guess: Callable[[str], Move],
    own: Iterable[tuple[float, str]],
    wrong: Collection[str],
    hint: str | None = None,
) -> Act:
    """`own` has when it spoke and what it said, with no text where it was stumped."""
    from partygames.computer.sketching import guesser, reader

    words = _words(sight.deck.language, sight.deck.texts)
    said = [guesser.Guess(at, text, 0) if text else guesser.Stumped(at) for at, text in own]
    if sight.must_move:
        tried = {
            *map(letters, wrong),
            *(letters(x.text) for x in said if isinstance(x, guesser.Guess)),
        }
        seen = reader.read(ink) or dict.fromkeys((word.label for word in words), 1.0)
        text, _ = guesser.likeliest(seen, words, tried, hint)
        text = text or guesser.likeliest(seen, words, tried, None)[0]
        return Act(move=guess(text) if text else None)
    level = sight.options.level
    remark = guesser.respond(
        ink, sight.elapsed, words, said=said, wrong=wrong, hint=hint, level=level
    )
    if remark is None:
        return Act(wait=LOOK_SECONDS)
    return Act(
        move=guess(remark.text) if isinstance(remark, guesser.Guess) else Shrug(), wait=LOOK_SECONDS
    )


@lru_cache(maxsize=2)
def _words(language: str, prompts: tuple[str, ...]) -> Sequence[Word]:
    return vocabulary(language, prompts)
