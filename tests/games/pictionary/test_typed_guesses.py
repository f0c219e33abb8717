import csv
from collections import defaultdict
from pathlib import Path

import pytest

from partygames.core.text import letters
from partygames.games.drawing.guesses import judge
from partygames.language.spelling import spellings
from tests.support.rules import pictionary, plain_deck

PRECISIONS = ("exact", "fair", "loose")
WORDLISTS = Path(__file__).parents[3] / "wordlists"


def cases(table):
    """Pairs of a guess and a prompt."""
    rows = (pair.split("=") for line in table.strip().splitlines() for pair in line.split("|"))
    return pytest.mark.parametrize(("guess", "prompt"), [(a.strip(), b.strip()) for a, b in rows])


def verdicts(guess, prompt):
    return [judge(guess, prompt, precision) for precision in PRECISIONS]


def sketch_of(prompt, **options):
    return pictionary(deck=plain_deck([prompt] * 10), **options).sketch()


@cases("""
    OTTER = otter | cafe = café | piñata = pinata | ｃａｔ = cat | Lodz = Łódź | КОШКА = кошка
    icecream = ice cream | sun flower = sunflower | x ray = X-ray | xray = X-ray | cat?! = cat
    noahs ark = Noah's ark | Noah’s Ark = Noah's ark | a cat = cat | an otter = otter
    the Taj Mahal = Taj Mahal | to swim = swim | last straw = the last straw | 猫 = 猫
    a last straw = the last straw | thelaststraw = the last straw | a frame = A-frame | 🐈 = 🐈
""")
def test_case_accents_spaces_punctuation_and_a_leading_article_never_matter(guess, prompt):
    assert verdicts(guess, prompt) == ["right", "right", "right"]


@cases("""
    swim = swimming | swimming = swim | to swim = swimming | swam = swimming | swims = swimming
    dance = dancing | danced = dancing | tie = tying | cry = crying | cries = crying | ran = running
    ski = skiing | fly = flying | panic = panicking | tiptoe = tiptoeing | eat = eating
    cats = cat | lung = lungs | boxes = box | ponies = pony | mice = mouse | teeth = tooth
    snowmen = snowman | knives = knife | bookshelves = bookshelf | ice skate = ice-skating
    belly dance = belly dancing | strike a match = striking a match | lay brick = laying bricks
    water ski = waterskiing | trick or treat = trick-or-treating | blow bubbles = blowing bubbles
""")
def test_fair_takes_another_form_of_the_word(guess, prompt):
    assert verdicts(guess, prompt) == ["close", "right", "right"]


@cases("""
    top of the world = on top of the world | as a bee = busy as a bee
    blue moon = under a blue moon | cats and dogs = raining cats and dogs
""")
def test_fair_takes_a_phrase_of_four_or_more_words_without_its_first(guess, prompt):
    assert verdicts(guess, prompt) == ["close", "right", "right"]


@cases("""
    light = traffic light | lights = traffic light | a chair = rocking chair | ark = Noah's ark
    straw = the last straw
""")
def test_loose_takes_the_last_word_of_a_two_word_prompt(guess, prompt):
    assert verdicts(guess, prompt) == ["close", "close", "right"]


@cases("""
    mouse = house | elefant = elephant | traffic = traffic light | flower = sunflower
    many cooks = too many cooks | match = striking a match | on top of the = on top of the world
    swimmer = swimming | universe = university | ear = earring | duck = duckling | stars = stairs
    princes = princess | stock = stocking | season = seasoning | hoping = hopping | bee = beer
    frame = A-frame | shirt = T-shirt | in the box = jack-in-the-box | cat dog fish = cat
    light = lightning | mice = mouse pad | sun = sunflower | runner = running
""")
def test_a_near_miss_is_close_and_never_wins(guess, prompt):
    assert verdicts(guess, prompt) == ["close", "close", "close"]


@cases("""
    dog = cat | the = the last straw | a = cat | ?! = cat | dice = dying | 🐕 = 🐈 | 犬 = 猫
    ☀\ufe0f = ❤\ufe0f | of = on top of the world | boat = rocking chair
""")
def test_anything_else_is_wrong(guess, prompt):
    assert verdicts(guess, prompt) == ["wrong", "wrong", "wrong"]


def prompts_in(*names):
    prompts = set()
    for name in names:
        text = (WORDLISTS / f"pictionary-{name}.csv").read_text("utf-8")
        lines = [line for line in text.splitlines() if line[:1] != "#"]
        prompts.update(cell.lower() for row in csv.reader(lines[1:]) for cell in row if cell)
    return sorted(prompts)


@pytest.fixture(scope="module")
def shipped():
    prompts = prompts_in("red", "blue", "kids")
    assert len(prompts) >= 3000
    return prompts


def test_every_shipped_prompt_is_right_as_itself(shipped):
    assert [p for p in shipped if set(verdicts(p.upper(), p)) != {"right"}] == []


def test_no_two_words_of_the_shipped_prompts_are_spellings_of_each_other(shipped):
    spelt = defaultdict(set)
    for word in {letters(word) for prompt in shipped for word in prompt.split()}:
        for spelling in spellings(word, "en"):
            spelt[spelling].add(word)
    assert spelt["mustache"] == {"moustache"}
    assert [words for words in spelt.values() if len(words) > 1] == []


@pytest.mark.parametrize(
    "language", sorted(path.stem[-2:] for path in WORDLISTS.glob("pictionary-??.csv"))
)
def test_in_each_other_language_a_prompt_is_right_as_itself_and_exactly_no_other(language):
    alike = defaultdict(list)
    for prompt in prompts_in(language):
        alike[letters(prompt)[:2]].append(prompt)
    pairs = [(a, b) for group in alike.values() for a in group for b in group if a <= b]
    assert len(pairs) >= 400
    assert [
        (a, b) for a, b in pairs if (judge(a, b, "exact", language) == "right") != (a == b)
    ] == []


def test_no_shipped_prompt_wins_for_another_unless_it_is_a_form_of_it(shipped):
    alike = defaultdict(list)
    for prompt in shipped:
        alike[letters(prompt)[:4].rstrip("e")].append(prompt)
    pairs = [(a, b) for group in alike.values() for a in group for b in group if a < b]
    taken = [sorted(pair, key=len) for pair in pairs if judge(*pair, "fair") == "right"]
    assert ["fish", "fishing"] in taken
    for base, form in taken:
        assert form in (base + "s", base + "es", base.removesuffix("e") + "ing")


def test_a_right_typed_guess_wins_the_round_for_its_team():
    game = sketch_of("swimming")
    game.do("guesser-2", "guess", text="swim")
    assert game.now == (2, "roll")


def test_the_house_rule_sets_the_precision():
    game = sketch_of("swimming", precision="exact")
    assert game.do("table", "guess", text="swim", team=1).phase == "sketch"


def test_a_wrong_guess_is_no_fault_and_everybody_sees_it():
    game = sketch_of("house")
    game.do("guesser-1", "guess", text=" big   tent ")
    (seen,) = game.view("guesser-2").round.guesses
    assert (game.now, seen.team, seen.text, seen.verdict) == ((1, "sketch"), 1, "big tent", "wrong")


def test_only_the_guesser_and_the_picturists_see_a_near_miss_which_may_be_accepted():
    game = sketch_of("house")
    game.do("guesser-2", "guess", text="mouse", by="one")
    assert game.view("guesser-2", "one").round.guesses[0].verdict == "close"
    assert game.view("picturist-2").round.guesses[0].text == "mouse"
    for seat, person in [("guesser-2", "another"), ("guesser-1", "one"), ("table", "")]:
        assert game.view(seat, person).round.guesses == ()
    assert game.do("picturist-2", "guessed").phase == "roll"


@pytest.mark.parametrize(
    ("text", "why"), [(" ", "Type a guess"), ("x" * 81, "at most 80"), ("a\x1b[2J", "control")]
)
def test_an_empty_endless_or_unsafe_guess_is_refused(text, why):
    assert why in sketch_of("house").refusal("guesser-1", "guess", text=text)


def test_direction_marks_are_dropped_from_a_guess():
    assert sketch_of("house").do("guesser-1", "guess", text="\u200fhouse\u202c").phase == "roll"


def test_only_the_latest_guesses_are_kept():
    game = sketch_of("house")
    for number in range(40):
        view = game.do("guesser-1", "guess", text=str(number))
    assert [guess.text for guess in view.round.guesses] == [str(n) for n in range(10, 40)]
