"""The grid as a screen lays it out, and the actions that are made on it."""

from collections.abc import Callable, Collection, Iterable

from msgspec import Struct

from partygames.core.audience import Audience, pick_one
from partygames.core.machine import Move
from partygames.core.presentation import Action, Badge, Colour, Typed
from partygames.core.translation import tr
from partygames.games.wordgrid.clues import LONGEST_CLUE
from partygames.games.wordgrid.typed_card import cards_meant, cards_named
from partygames.games.wordgrid.typed_clue import Count, GivenClue

CLUE_FIELD = Typed("Your clue", "for example, ocean 3", LONGEST_CLUE + 14)
UNSURE_ADVICE = "You may give another clue, at no cost."


class Tile(Struct, frozen=True, omit_defaults=True):
    """Solid colour always means covered. On a key, a card that is still showing is only edged."""

    word: str
    covered: bool = False
    colour: Colour = "plain"
    mark: str = ""  # Says what the colour says.
    meaning: str = ""  # And so does this, in words, for a screen reader.
    note: str = ""  # A few cells at the card's edge.
    readings: tuple[str, ...] = ()  # How to type it in kana.


class Grid(Struct, frozen=True):
    tiles: tuple[Tile, ...]
    clue: str = ""
    big_clue: str = ""  # The same, for lettering that is read across a room.
    allowance: str = ""  # How many guesses the clue allows.
    news: str = ""  # How the last turn ended.
    yours: str = ""  # On a key: the words to give clues for.
    legend: tuple[Badge, ...] = ()
    language: str = "en"

    def meant(self, text: str, places: Collection[int]) -> list[int]:
        """Which of the cards in these places the typed text could mean."""
        cards = [(tile.word, *tile.readings) for tile in self.tiles]
        return cards_meant(text, cards, places, self.language)

    def named(self, text: str) -> list[int]:
        """The cards whose whole word that is."""
        cards = [(tile.word, *tile.readings) for tile in self.tiles]
        return cards_named(text, cards, self.language)


def shown(word: str) -> str:
    """In capitals, unless that would change its spelling, as with ß."""
    upper = word.upper()
    return upper if len(upper) == len(word) else "".join(map(_capital, word))


def clue_text(clue: GivenClue) -> str:
    text = f"{shown(clue.word) if clue.word else '(spoken)'} {clue.count}"
    return f"{text} (doubtful)" if clue.doubtful else text


def big_clue_text(clue: GivenClue) -> str:
    return shown(f"{clue.word or 'clue'} {clue.count}")


def on_cards(
    audience: Audience,
    label: str,
    cards: Iterable[tuple[int, str]],
    move: Callable[[str], Move],
) -> list[Action]:
    """An action that is made on one of these cards, each given by its place and its word."""
    choices = [
        choice
        for place, word in cards
        for choice in audience.offer(move(word), f"{label} {shown(word)}", place=place)
    ]
    return pick_one(choices[0].id, label, choices) if choices else []


def spoken_clues(audience: Audience, clue: Callable[[Count], Move]) -> list[Action]:
    counts: dict[str, Count] = {**{str(n): n for n in range(10)}, "*": "unlimited"}
    choices = [
        choice
        for digit, count in counts.items()
        for choice in audience.offer(clue(count), str(count), digit=digit)
    ]
    return pick_one("spoken", "Spoken clue", choices, "What number did the spoken clue have?")


def _capital(char: str) -> str:
    return char.upper() if len(char.upper()) == 1 else char


def on_guessing(audience: Audience, guesser: str) -> str:
    """The advice while that seat guesses."""
    place = audience.place(guesser)
    if place.role.computer:
        return audience.unless_paused(tr("The computer is guessing…"))
    if "guess" not in audience.moves or (audience.passed_around and not place.at_console):
        return audience.awaiting(guesser)
    if "pass" in audience.moves:
        return "Guess another card, or end the turn."
    return "Which card fits the clue?"
