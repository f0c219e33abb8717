"""The game in play: its plan, history and undo, clocks, pads and computer turns."""
