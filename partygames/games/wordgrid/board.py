"""The grid as a screen lays it out, and the actions that are made on it."""

from collections.abc import Callable, Collection, Iterable

from msgspec import Struct

from partygames.core.audience import Audience, pick_one
from partygames.core.machine import Move
from partygames.core.presentation import Action, Badge, Colour, Typed
from partygames.core.sentence import Sentence, sentence, verbatim
from partygames.core.translation import (
    marked,
    tr,
    with_commas,
)
from partygames.games.wordgrid.clues import LONGEST_CLUE
from partygames.games.wordgrid.typed_card import cards_meant, cards_named
from partygames.games.wordgrid.typed_clue import Count, GivenClue

Placed = Iterable[tuple[int, str]]  # Cards, each given by its place and its word.

UNSURE_ADVICE = marked("You may give another clue, at no cost.")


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


def clue_words(clue: GivenClue) -> Sentence:
    # Translators: in place of the word of a clue that was said aloud, as in "(spoken) 3".
    word = shown(clue.word) if clue.word else sentence("(spoken)")
    both = Sentence("{word} {number}", {"word": word, "number": _number(clue.count)})
    return sentence("{clue} (doubtful)", clue=both) if clue.doubtful else both


def clue_text(clue: GivenClue) -> str:
    return str(clue_words(clue))


def big_clue_text(clue: GivenClue) -> str:
    if clue.word:
        return shown(f"{clue.word} {_number(clue.count)}")
    # Translators: a clue that was said aloud, and how many cards it points to. In big letters.
    return shown(tr("clue {number}", number=_number(clue.count)))


def _number(count: Count) -> Sentence:
    # Translators: in place of a clue's number, as in "OCEAN unlimited".
    return sentence("unlimited") if count == "unlimited" else verbatim(str(count))


def meant_text(words: Iterable[str]) -> str:
    # Translators: under a clue in the log, the cards that the computer meant by it.
    return tr("meant {words}", words=with_commas([shown(word) for word in words]))


def typed_clues(audience: Audience, clue: Move) -> list[Action]:
    # Translators: the number must stay a digit.
    field = Typed(tr("Your clue"), tr("for example, ocean 3"), LONGEST_CLUE + 14)
    return audience.offer(clue, tr("Give the clue"), typed=field)


def guesses_of(audience: Audience, cards: Placed, move: Callable[[str], Move]) -> list[Action]:
    return on_cards(audience, tr("Guess"), marked("Guess {word}"), cards, move)


def swaps_of(audience: Audience, cards: Placed, move: Callable[[str], Move]) -> list[Action]:
    # Translators: a verb: put another word in the place of a card.
    return on_cards(audience, tr("Swap"), marked("Swap {word}"), cards, move)


def on_cards(
    audience: Audience, label: str, each_label: str, cards: Placed, move: Callable[[str], Move]
) -> list[Action]:
    """An action that is made on one of these cards. `each_label` is marked, and takes `{word}`."""
    choices = [
        choice
        for place, word in cards
        for choice in audience.offer(move(word), tr(each_label, word=shown(word)), place=place)
    ]
    return pick_one(choices[0].id, label, choices) if choices else []


def spoken_clues(audience: Audience, clue: Callable[[Count], Move]) -> list[Action]:
    counts: dict[str, Count] = {**{str(n): n for n in range(10)}, "*": "unlimited"}
    choices = [
        choice
        for digit, count in counts.items()
        for choice in audience.offer(clue(count), str(_number(count)), digit=digit)
    ]
    return pick_one(
        "spoken", tr("Spoken clue"), choices, tr("What number did the spoken clue have?")
    )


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
        return tr("Guess another card, or end the turn.")
    return tr("Which card fits the clue?")
