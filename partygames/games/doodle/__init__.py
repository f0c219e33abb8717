"""Doodle: one draws, and everybody else guesses."""
