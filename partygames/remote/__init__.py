"""The ways in from outside the console: seats, JSON lines, tmux and SSH guests."""
