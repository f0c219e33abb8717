"""The games on offer. A new game is registered here."""
