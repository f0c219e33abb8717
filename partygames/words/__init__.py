"""Reading word lists, ours and people's own, in whatever form they come."""
