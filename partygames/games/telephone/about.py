"""Telephone for set-up and help: its rules in brief, and its options."""

from partygames.core.house_rules import Option, Section, timer_option
from partygames.core.sentence import sentence, verbatim
from partygames.core.translation import marked

GUIDE = (
    Section(
        marked("How to play"),
        (
            marked(
                "Everybody writes a phrase. The next person draws it, the next says what that "
                "drawing is, and so on. You see only the one entry that you work from."
            ),
            marked(
                "When time is up, whatever is on your pad or in your field is handed in. Until "
                "everybody is done, you can take Done back."
            ),
            marked("People with no screen take turns at the console, each with the full time."),
            marked(
                "Then comes the show: every chain, one entry at a time, on every screen. The "
                "chain's author or the host steps it on. Laugh at the ones that you like. Nobody "
                "wins."
            ),
        ),
    ),
)
OPTIONS = (
    Option(
        "steps",
        marked("Steps"),
        marked("The most entries in a chain. There are never more than there are players."),
        {count: sentence("Up to {number}", number=count) for count in (3, 5, 7, 9, 12, 20)},
    ),
    timer_option(marked("The time to draw. Writing gets half of it."), (40, 60, 90, 120, 180, 0)),
    Option(
        "computer", marked("Computer"), "A seat for the computer, such as player-3.", metavar="SEAT"
    ),
    Option(
        "extra",
        marked("Computer players"),
        marked(
            "They make the chains longer, and odder. With fewer than three people, they make up "
            "the numbers by themselves."
        ),
        {0: marked("Only if needed"), **{count: verbatim(str(count)) for count in range(1, 5)}},
        is_flag=False,
    ),
)
