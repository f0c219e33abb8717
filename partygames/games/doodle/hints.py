"""The blanks that stand for a prompt, and the letters that fill in."""

import unicodedata

from partygames.core import chance
from partygames.games.doodle.state import USUAL_SECONDS, State
from partygames.language.spelling import names

_ALWAYS_SHOWN = " -'’・"


def main_name(prompt: str) -> str:
    """SOFA for SOFA/COUCH, and BAT for BAT (ANIMAL)."""
    return names(prompt)[0]


def characters(text: str) -> list[str]:
    """Each with its combining marks."""
    found: list[str] = []
    for char in text:
        if found and unicodedata.category(char)[0] == "M":
            found[-1] += char
        else:
            found.append(char)
    return found


def hint(state: State) -> str | None:
    if state.phase != "sketch" or state.options.hints == "none":
        return None
    hidden = _hidden_places(state)
    shown = chance.sample(hidden, state.turn.hints, state.seed, "hint", state.turn_id)
    return "".join(
        "_" if at in hidden and at not in shown else char
        for at, char in enumerate(characters(main_name(state.turn.prompt.text)))
    )


def next_hint_at(state: State) -> float | None:
    """They are spread over the second half of the time, and the last leaves time to use it."""
    letters, given = len(_hidden_places(state)), state.turn.hints
    most = letters // 3 if letters > 3 and state.options.hints == "letters" else 0
    seconds = state.options.timer or USUAL_SECONDS
    return seconds * (0.5 + 0.4 * (given + 0.5) / most) if given < most else None


def _hidden_places(state: State) -> list[int]:
    name = characters(main_name(state.turn.prompt.text))
    return [at for at, char in enumerate(name) if char not in _ALWAYS_SHOWN]
