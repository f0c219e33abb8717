from collections import Counter
from hashlib import sha256

from partygames.core import chance
from partygames.core.deck import Deck

WORDS = tuple("abcdefghij")


def test_a_number_is_the_sha256_of_the_seed_and_the_occasion():
    digest = int(sha256(b"party\x00die\x003").hexdigest(), 16)
    assert chance.below(10**9, "party", "die", 3) == digest % 10**9


def test_any_text_is_a_seed():
    seeds = ["", " ", "a", "A", "é", "骰子", "\udcff", "a" * 10_000]
    assert len({chance.below(10**12, seed) for seed in seeds}) == len(seeds)


def test_the_faces_of_a_die_come_about_equally_often():
    faces = Counter(chance.below(6, "fair", roll) for roll in range(6000))
    assert sorted(faces) == [0, 1, 2, 3, 4, 5]
    assert all(900 < count < 1100 for count in faces.values())


def test_every_order_of_a_shuffle_comes_about_equally_often():
    orders = Counter(tuple(chance.sample("abc", 3, "fair", deal)) for deal in range(3000))
    assert len(orders) == 6
    assert all(430 < count < 570 for count in orders.values())


def test_a_sample_stops_when_the_choices_run_out():
    assert sorted(chance.sample("abc", 5, "seed")) == ["a", "b", "c"]
    assert chance.sample("", 5, "seed") == []


def test_a_deck_deals_unseen_words_first():
    deck = Deck(WORDS, (None,) * 10, seen=frozenset(range(7)))
    drawn = deck.draw(range(10), 5, "seed")
    assert sorted(drawn[:3]) == [7, 8, 9]
    assert len(set(drawn)) == 5


def test_a_deck_deals_only_from_the_pool():
    assert sorted(Deck(WORDS, (None,) * 10).draw([2, 4], 5, "seed")) == [2, 4]
