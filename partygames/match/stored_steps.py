"""Steps as they are stored: the first whole, and each later one as what it changed.

States are stored, not moves, so that no old move is ever replayed through newer rules.
"""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import fields, replace

from partygames.core.deck import Deck
from partygames.match.match import Step


class StoredStep(Struct, frozen=True, omit_defaults=True):
    number: int
    move: str = ""
    by_computer: bool = False
    elapsed: float = 0.0
    state: Any = None  # Whole, less the deck. In format 1 every step has it.
    changed: dict[str, Any] = {}  # The state's fields that have a new value.
    grown: dict[str, Any] = {}  # Those, like the log, that only have more at the end.


def encode_step(step: Step, before: Step | None) -> bytes:
    stored = StoredStep(step.number, step.move, step.by_computer, step.elapsed)
    if before is None:
        return msgspec.json.encode(replace(stored, state=replace(step.state, deck=Deck())))
    changed, grown = {}, {}
    for name in step.state.__struct_fields__:
        old, new = getattr(before.state, name), getattr(step.state, name)
        if old is new or old == new:
            continue
        if isinstance(old, tuple) and isinstance(new, tuple) and new[: len(old)] == old:
            grown[name] = new[len(old) :]
        else:
            changed[name] = new
    return msgspec.json.encode(replace(stored, changed=changed, grown=grown))


def decode_steps(texts: Iterable[str], state_type: type[Any], deck: Deck) -> list[Step]:
    """Raises ValueError, LookupError or one of msgspec's errors if they are damaged."""
    types = {field.name: field.type for field in fields(state_type)}
    steps: list[Step] = []
    for text in texts:
        stored = msgspec.json.decode(text, type=StoredStep)
        if steps and stored.number != steps[-1].number + 1:
            steps = []  # Some were lost, and undo cannot cross the gap.
        if stored.state is not None:
            state = replace(msgspec.convert(stored.state, state_type), deck=deck)
        else:
            state = steps[-1].state
            new = {name: msgspec.convert(v, types[name]) for name, v in stored.changed.items()}
            for name, more in stored.grown.items():
                new[name] = getattr(state, name) + msgspec.convert(more, types[name])
            state = replace(state, **new)
        steps.append(Step(stored.number, state, stored.move, stored.by_computer, stored.elapsed))
    return steps
