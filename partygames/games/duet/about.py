"""Duet for set-up and help: its rules in brief, and its options."""

from partygames.core.house_rules import Choice, Option, Section, SoloWay
from partygames.core.sentence import Sentence, sentence, verbatim
from partygames.core.translation import (
    marked,
    tr,
)
from partygames.games.duet import ladder
from partygames.games.duet.state import Options
from partygames.games.wordgrid.common import CLUE_OPTIONS

GUIDE = (
    Section(
        marked("How to play"),
        (
            marked(
                "Two sides work together to find 15 agents. Each sees only its own side of the "
                "key, which shows 9 agents for its partner to find, and 3 assassins."
            ),
            marked(
                "Either side gives the first clue, and then you alternate. A clue is one word and "
                "a number: OCEAN 2 says that two agents on your key have to do with the ocean."
            ),
            marked(
                "The partner guesses at least once, and as often as they like. Only the "
                "clue-giver's key judges a guess, so a word that is an assassin on your own key "
                "may be right."
            ),
            marked(
                "An agent is covered, and the guesser may go on. A bystander ends the turn, and "
                "marks the word for that guesser alone. An assassin loses the game."
            ),
            marked("When all the agents on one side's key are found, the other gives every clue."),
        ),
    ),
    Section(
        marked("Turns and sudden death"),
        (
            marked(
                "Every turn that ends spends one of your turns, and so does a foul. A bystander "
                "also spends a mistake. With no mistakes left, it costs two turns."
            ),
            marked(
                "With no turns left it is sudden death: no clues and no talking. Whoever has "
                "agents to find may guess, in any order, and anything but an agent loses."
            ),
            marked(
                "The ladder has 10 levels, from 11 turns to 6 turns and no mistakes. A win takes "
                "you up one, and it remembers each pair by their names."
            ),
        ),
    ),
    Section(
        marked("Clues"),
        (
            marked(
                "A clue is about meaning. It may not be, or contain, a word that is still showing. "
                "You may insist on one that only resembles a word, and it is then marked."
            ),
            marked(
                "Before the first clue, a word that nobody knows can be swapped. Before the first "
                "guess, a key that was glimpsed can be dealt again."
            ),
        ),
    ),
)
SOLO_WAYS = (
    SoloWay(
        "duet",
        marked("Duet"),
        marked("You and the computer both give clues, and both guess."),
        {"computer": ["side-b"]},
    ),
)


def describe(options: Options) -> str:
    text = str(ladder.difficulty(options))
    if options.rung:
        text = tr(
            "level {level} of {levels}: {rules}",
            level=options.rung,
            levels=len(ladder.RUNGS),
            rules=text,
        )
    return tr("{rules}, with the computer", rules=text) if options.computer else text


def _mistakes(options: Options, _players: int) -> list[Choice]:
    limits = [(verbatim(str(count)), {"mistakes": count}) for count in range(options.turns)]
    return [(sentence("No limit"), {"mistakes": None}), *limits]


def _partners(_options: Options, players: int) -> list[Choice]:
    seats = {marked("People"): [], marked("The computer"): ["side-b"]} if players > 1 else {}
    return [(Sentence(name), {"computer": each}) for name, each in seats.items()]


OPTIONS = (
    Option(
        "ladder",
        marked("Difficulty"),
        marked(
            "The ladder starts at 11 turns, gets harder with each win, and remembers how far you "
            "have got. Or choose the turns and the mistakes yourselves."
        ),
        {True: marked("The ladder"), False: marked("Fixed")},
        is_flag=False,
    ),
    Option(
        "turns",
        marked("Turns"),
        marked("How many turns you have before sudden death."),
        {count: verbatim(str(count)) for count in range(6, 12)},
        lambda options: not options.ladder,
    ),
    Option(
        "mistakes",
        marked("Mistakes"),
        marked("After this many, a bystander costs two turns."),
        _mistakes,
        lambda options: not options.ladder,
    ),
    *CLUE_OPTIONS,
    Option(
        "computer",
        # Translators: a row in set-up, followed by "People" or "The computer".
        marked("Side B is"),
        marked("The computer can be your partner, and you are then all on the other side."),
        _partners,
        metavar="SEAT",
    ),
)
