"""The screens of Telephone."""

SCREENS = {
    "write": "work.WriteScreen",
    "draw": "work.DrawScreen",
    "wait": "work.WaitScreen",
    "show": "show.ShowScreen",
    "album": "show.AlbumScreen",
}
