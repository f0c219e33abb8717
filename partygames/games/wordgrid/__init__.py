"""What Codenames and Duet share: a grid of words, and one-word clues for them."""
