"""Word lists, ours and people's own. `reader` shows how one is read, and `library` finds them."""
