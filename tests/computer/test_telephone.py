import pytest

from partygames import protocol as m
from partygames.computer.sketching.vocabulary import vocabulary
from partygames.computer.telephone import describe, illustrate, things_in
from partygames.sketch.ops import Begin
from partygames.sketch.sketch import Sketch
from partygames.words.languages import LANGUAGES
from tests.support.seats import GUEST, Party


@pytest.mark.parametrize(
    ("language", "phrase", "things"),
    [
        ("en", "Two HORSES on a ladder!", ["horse", "ladder"]),
        ("en", "a king eating a hot dog", ["crown", "hot dog"]),
        ("de", "eine Krabbe auf dem Eiffelturm", ["crab", "The Eiffel Tower"]),
        ("ru", "улитка на вертолёте", ["snail", "helicopter"]),
        ("ja", "ピザを食べるタコ", ["pizza", "octopus"]),
        ("zh", "长颈鹿爬梯子", ["giraffe", "ladder"]),
    ],
)
def test_it_draws_what_the_phrase_names(language, phrase, things):
    assert things_in(phrase, language) == things


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_names_two_things_that_stand_side_by_side_in_every_language(language):
    names = {word.label: word.names[0] for word in vocabulary(language)}
    ops = illustrate(f"{names['bicycle']} {names['umbrella']}", language, "seed")
    sketch = Sketch()
    assert all(map(sketch.apply, ops))
    caption = describe(sketch, language)
    assert caption.index(names["bicycle"]) < caption.index(names["umbrella"])


@pytest.mark.parametrize("phrase", ["?!", "🙂", "{a} x", "q" * 80])
def test_it_makes_something_of_any_phrase(phrase):
    assert not Sketch.from_ops(illustrate(phrase, "en", "seed")).is_blank


def test_it_has_something_to_say_of_a_pad_with_no_lines():
    assert "cloud" in describe(Sketch.from_ops([Begin("fill", 1, 100, 100)]), "en")


def test_it_makes_up_three_for_two_people_and_gives_way_to_a_third():
    with Party(headless=True) as party:
        host, _ = party.gather(2, GUEST)
        host.does(m.Start("telephone"))
        party.timing.advance(2)
        assert (party.state.step, party.state.done) == (0, ("player-3",))
        party.timing.advance(45 + 90 + 90)
        assert party.state.phase == "show"
        assert sum(e.seat == "player-3" for chain in party.state.chains for e in chain) == 3
        party.guest("Third")
        host.does(m.Start("telephone"))
        assert party.state.options.people == party.state.seats
