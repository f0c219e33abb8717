"""The Textual app. It lays out what the table sends, and adds only how to press it."""

import os

# Textual reads these as it is imported. Under kitty's keyboard protocol it drops shift+space,
# and garbles what an input method sends.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
# After a frame Textual rests for up to two more. At its usual 60 a second, ink would wait 33 ms.
os.environ.setdefault("TEXTUAL_FPS", "500")
