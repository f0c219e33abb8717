"""On a wire, a frame is sent as what has changed, since the people rarely do from move to move."""

import msgspec
from msgspec.structs import fields, replace

from partygames.protocol import Changed, Frame

_TYPES = {field.name: field.type for field in fields(Frame)}


def changes(old: Frame | None, new: Frame) -> Frame | Changed:
    if old is None:
        return new
    pairs = ((name, getattr(old, name), getattr(new, name)) for name in _TYPES)
    return Changed({name: now for name, was, now in pairs if was is not now and was != now})


def with_changes(old: Frame, changed: Changed) -> Frame:
    return replace(old, **{n: msgspec.convert(v, _TYPES[n]) for n, v in changed.fields.items()})
