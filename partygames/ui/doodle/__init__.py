"""The screens of Doodle."""

SCREENS = {
    "choose": "screens.ChooseScreen",
    "prompt": "screens.ChooseScreen",
    "standings": "screens.StandingsScreen",
    "sketch": "sketch_screen.DoodleSketchScreen",
    "reveal": "screens.AnswerScreen",
    "podium": "screens.PodiumScreen",
}
