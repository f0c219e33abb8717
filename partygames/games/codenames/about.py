"""Codenames for set-up and help: its rules in brief, and its house rules."""

from partygames.core.house_rules import HouseRule, Section, SoloWay, one_of, switch, timer_rule
from partygames.games.codenames.state import Options

TIMERS = (0, 30, 60, 120, 180)
GUIDE = (
    Section(
        "How to play",
        (
            "Red and Blue each have one spymaster; the rest are operatives. Only spymasters see "
            "the key: it makes each word a red agent, a blue agent, a bystander or the assassin.",
            "The spymaster gives one word and a number: OCEAN 2 says that two of the team's words "
            "have to do with the ocean. Type it beside the key, or say it and enter its number.",
            "The operatives cover cards one at a time: at least one, and at most the number plus "
            "one. A clue of 0 or unlimited (*) has no limit.",
            "Your own agent lets you go on. A bystander or the other team's agent ends the turn. "
            "The assassin loses the game at once.",
            "The first team to have all its agents covered wins. Who starts has 9, the other 8.",
        ),
    ),
    Section(
        "Clues and fouls",
        (
            "A clue is about meaning. It may not be, or contain, a word that is still showing.",
            "A clue that only resembles a showing word is doubtful. The spymaster may insist, and "
            "it is then marked for all to see.",
            "If a clue is invalid, the other spymaster calls a foul. The turn ends, and they may "
            "cover one of their own agents.",
            "Before the first clue, a word that nobody knows can be swapped. Before the first "
            "guess, a key that was glimpsed can be dealt again.",
        ),
    ),
    Section(
        "Small groups",
        (
            "Co-op: you are all Red. After each turn the spymaster covers one blue agent. Find "
            "your nine before they run out; the blue agents left are your score.",
            "Three players: two spymasters, and one operative who guesses for both.",
        ),
    ),
)
SOLO_WAYS = (
    SoloWay(
        "guess",
        "Guess",
        "The computer gives the clues, and you find the agents.",
        {"mode": "coop", "computer": ["red-spymaster"]},
    ),
    SoloWay(
        "clues",
        "Give clues",
        "You see the key, and the computer guesses.",
        {"mode": "coop", "computer": ["red-operative"]},
    ),
)
_MODES = {"classic": "Two teams", "three": "Three players", "coop": "Co-op"}


def describe(options: Options) -> str:
    mode = _MODES[options.mode].lower()
    return f"{mode}, with the computer" if options.computer else mode


def house_rules(options: Options) -> list[HouseRule]:
    rules = [
        _mode(options),
        timer_rule("The time for each clue, and for each round of guesses.", TIMERS),
        switch(
            "Strict clues",
            "Refuses a clue that only resembles a card, such as SEAHORSE with HORSE showing. "
            "When it is off, the spymaster may insist.",
            "strict",
        ),
        switch("Phrases", "Allows clues of several words, such as NEW YORK.", "phrases"),
        _computer_seats(options, "red"),
    ]
    if options.mode != "coop":
        rules.append(_computer_seats(options, "blue"))
    if options.computer:
        styles = {"careful": "Careful", "bold": "Bold"}
        levels = {"easy": "Easy", "fair": "Fair", "hard": "Hard"}
        rules += [
            one_of("Its clues", "Bold clues reach for more cards, at more risk.", "style", styles),
            one_of("Its level", "How well the computer guesses its own clues.", "level", levels),
        ]
    return rules


def _mode(options: Options) -> HouseRule:
    red_only = [seat for seat in options.computer if seat.startswith("red")]
    choices = []
    for mode, name in _MODES.items():
        keeps_blue = mode in ("classic", options.mode)
        choices.append(
            (name, {"mode": mode, "computer": options.computer if keeps_blue else red_only})
        )
    meaning = (
        "Two teams race each other. With three players, one operative guesses for both "
        "spymasters. In co-op you are one team against the game."
    )
    return HouseRule("Mode", meaning, tuple(choices))


def _computer_seats(options: Options, team: str) -> HouseRule:
    kept = [seat for seat in options.computer if not seat.startswith(team)]
    spymaster, operative = f"{team}-spymaster", f"{team}-operative"
    choices = {"People": [], "Computer clues": [spymaster]}
    if options.mode != "three" or team == "red":
        choices |= {"Computer guesses": [operative], "All computer": [spymaster, operative]}
    return HouseRule(
        f"{team.title()} is",
        "The computer can give this team's clues, make its guesses, or both.",
        tuple((name, {"computer": kept + seats}) for name, seats in choices.items()),
    )
