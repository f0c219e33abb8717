"""The running evening. It needs no screen, and knows no game and no transport."""
