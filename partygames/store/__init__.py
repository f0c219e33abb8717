"""Everything that outlives a run: games, settings, word memory and the gallery."""
