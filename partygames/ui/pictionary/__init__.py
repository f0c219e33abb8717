"""The pages of Pictionary."""
