"""Computer players for the word games. Each sees its own seat's view and makes ordinary moves."""
