"""The state machine, and the values that every game shares."""
