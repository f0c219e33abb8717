"""The end of an evening. The table plays it as a game, so it is saved and shown like one."""
