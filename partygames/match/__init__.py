"""One game from its deal to its end, with no people and no clock. The table and `pipe` share it."""
