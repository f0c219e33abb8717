"""A party-game console for the terminal."""
