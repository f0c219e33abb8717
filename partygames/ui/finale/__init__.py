"""The screens of the finale."""

SCREENS = {
    "rows": "screens.RowsScreen",
    "vote": "screens.VoteScreen",
    "award": "screens.AwardScreen",
}
