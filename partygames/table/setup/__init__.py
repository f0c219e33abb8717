"""Before a game: plans, what is on offer, dealing and word memory."""
