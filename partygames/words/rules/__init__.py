"""What rows and trees mean, whichever format they came from."""
