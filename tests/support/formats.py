"""Comparing what an old store holds with what is read from it."""


def holds(new, old):
    """Whether nothing of the `old` JSON is missing from the `new`."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(holds, new, old))
    return new == old


def take_converted(old):
    """Puts what format 3 keeps in another shape into that shape. Returns each pad's artists."""
    for person in old["members"]:
        token, key = person.pop("token", ""), person.pop("key", "")
        person["proofs"] = [{"token": token, "key": key}] if token or key else []
        for name in ("online", "left_at", "expected_until", "seated_at"):
            assert not person.pop(name, None)  # They were never stored with a value.
    for note in old["records"]["notes"]:
        note["values"] = {"text": note.pop("text")}
    old["records"].pop("exposed", None)  # A finished game now always shows its key.
    return {pad: [each["picturist"]] for pad, each in old["records"].pop("sheets").items()}
