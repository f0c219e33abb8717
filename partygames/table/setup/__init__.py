"""Before a game: what is on offer, dealing, and word memory."""
