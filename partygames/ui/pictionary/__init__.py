"""The pages of Pictionary."""

SCREENS = {
    "board": "board_screen.BoardScreen",
    "prompt": "prompt_screen.PromptScreen",
    "sketch": "sketch_screen.SketchScreen",
    "reveal": "reveal_screen.RevealScreen",
}
