"""The screens of Codenames and Duet."""

SCREENS = {"grid": "screen.GridScreen", "key": "screen.GridScreen"}
