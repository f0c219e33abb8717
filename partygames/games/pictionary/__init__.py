"""The rules of Pictionary."""
