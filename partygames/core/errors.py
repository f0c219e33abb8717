"""The error that a player can act on."""


class PlayerError(Exception):
    """Its text names the cause in plain words. It may name the host's files: mind a guest."""
