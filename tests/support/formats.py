"""Comparing what an old store holds with what is read from it."""


def holds(new, old):
    """Whether nothing of the `old` JSON is missing from the `new`."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(holds, new, old))
    return new == old
