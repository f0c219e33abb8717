"""A computer that guesses sketches and draws its own. It knows no game and no table."""
