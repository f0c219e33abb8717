"""The Textual app and its pages. It decides no rule and holds no game."""
