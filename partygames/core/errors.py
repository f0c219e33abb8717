"""The error that a player can act on."""


class PlayerError(Exception):
    """Its text is one plain sentence that names the cause, and is safe to show to anybody."""
