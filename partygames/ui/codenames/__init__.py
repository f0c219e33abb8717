"""The pages of Codenames."""
