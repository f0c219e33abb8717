"""Computer players for Codenames. Each sees its own seat's view and makes ordinary moves."""
