"""The ways in from outside the console: seats, JSON lines, tmux, SSH and the web page."""
