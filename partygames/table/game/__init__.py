"""The game in play: its history and undo, its clocks and pads, and what each screen gets."""
