"""The running game: its clock, seats, undo and pads."""
