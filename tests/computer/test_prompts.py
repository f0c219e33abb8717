"""What the computer calls a prompt of its own lists wins the turn."""

import pytest

from partygames.cli import options
from partygames.computer.sketching.vocabulary import label_of, vocabulary
from partygames.games.drawing.guesses import judge
from partygames.match.plan import Plan
from partygames.words.languages import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_knows_all_of_its_list_by_a_name_that_is_judged_right(language):
    deck = options.dealer().deck(Plan("doodle", {"computer": ["player-2"]}, language=language))
    whole = options.dealer().library.load(f"pictionary-computer-{language}".removesuffix("-en"))
    assert len(deck.texts) == len(whole.entries)
    said = {word.label: word.names[0] for word in vocabulary(language, deck.texts)}
    verdicts = {judge(said[label_of(x, language)], x, "exact", language) for x in deck.texts}
    assert verdicts == {"right"}
