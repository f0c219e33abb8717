"""Each game: its state, moves, transition table, views and presenter."""
