"""The game in play: its history and undo, clocks, pads and computer turns."""
