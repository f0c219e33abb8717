"""The Textual app. It lays out what the table sends, and adds only how to press it."""

import os

# Textual reads this as it is imported. Under kitty's keyboard protocol it drops shift+space,
# and garbles what an input method sends.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
