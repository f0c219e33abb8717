"""The names, marks and colours of categories, teams and challenges."""

from typing import NamedTuple

from partygames.games.pictionary.state import Category, Challenge


class Square(NamedTuple):
    mark: str
    name: str
    colour: str
    holds: str


class Face(NamedTuple):
    name: str
    rule: str
    picture: tuple[str, str, str]


CATEGORIES: dict[Category, Square] = {
    "all-play": Square("★", "ALL PLAY", "red", "any kind of word, and every team guesses"),
    "difficult": Square("D", "DIFFICULT", "green", "a word that is hard to draw"),
    "action": Square("A", "ACTION", "orange", "something that one does"),
    "person-place-animal": Square("P", "PERSON/PLACE/ANIMAL", "yellow", "any of those, names too"),
    "object": Square("O", "OBJECT", "blue", "a thing to see or touch"),
}
# Unlike the categories' colours, so that a pawn shows on any square. Its number is its mark.
TEAM_COLOURS = ("cyan", "magenta", "card", "sand")
CHALLENGES: dict[Challenge, Face] = {
    "none": Face("No challenge", "an ordinary round", ("", "---", "")),
    "off-hand": Face("Off hand", "draw with your other hand", ("||||", "\\|   |", " \\__/")),
    "eyes-closed": Face("Eyes closed", "look away as you draw", ("", "\\_/ \\_/", "''' '''")),
    "one-line": Face("One line", "never lift the pen", (" _   _ ", "/ \\_/ \\", "")),
    "two-images": Face("Two images", "draw two prompts", (".-. .-.", "| | | |", "'-' '-'")),
}
