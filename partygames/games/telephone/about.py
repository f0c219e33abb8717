"""Telephone for set-up and help: its rules in brief, and its options."""

from partygames.core.house_rules import Option, Section, timer_option

GUIDE = (
    Section(
        "How to play",
        (
            "Everybody writes a phrase. The next person draws it, the next says what that drawing "
            "is, and so on. You see only the one entry that you work from.",
            "When time is up, whatever is on your pad or in your field is handed in. Until "
            "everybody is done, you can take Done back.",
            "People with no screen take turns at the console, each with the full time.",
            "Then comes the show: every chain, one entry at a time, on every screen. The chain's "
            "author or the host steps it on. Laugh at the ones that you like. Nobody wins.",
        ),
    ),
)
OPTIONS = (
    Option(
        "steps",
        "Steps",
        "The most entries in a chain. There are never more than there are players.",
        {count: f"Up to {count}" for count in (3, 5, 7, 9, 12, 20)},
    ),
    timer_option("The time to draw. Writing gets half of it.", (40, 60, 90, 120, 180, 0)),
    Option("computer", "Computer", "A seat for the computer, such as player-3.", metavar="SEAT"),
    Option(
        "extra",
        "Computer players",
        "They make the chains longer, and odder. With fewer than three people, they make up the "
        "numbers by themselves.",
        {0: "Only if needed", 1: "1", 2: "2", 3: "3", 4: "4"},
        is_flag=False,
    ),
)
