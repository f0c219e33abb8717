"""Spellings, symbols, scripts and other languages. A table's rows may begin with its language."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from partygames.games.drawing.guesses import judge
from partygames.words.languages import LANGUAGES
from tests.support.rules import pictionary, plain_deck


def cases(table):
    rows = []
    for line in table.strip().splitlines():
        language, _, pairs = line.strip().rpartition(": ")
        for pair in pairs.split("|"):
            guess, prompt = pair.split("=")
            rows.append((language or "en", guess.strip(), prompt.strip()))
    return pytest.mark.parametrize(("language", "guess", "prompt"), rows)


def verdicts(guess, prompt, language):
    return [judge(guess, prompt, precision, language) for precision in ("exact", "fair", "loose")]


@cases("""
    ぱんだ = パンダ | ﾊﾟﾝﾀﾞ = ぱんだ | らあめん = ラーメン | コンピュータ = コンピューター
    バイオリン = ヴァイオリン | اسد = أسد | كيك = کیک | مدرسه = مدرسة | كـتاب = كتاب | ٧ = 7
    mustache = MOUSTACHE | donut = DOUGHNUT | water color = watercolour | gray hound = greyhound
    schildkroete = Schildkröte | schildkrote = Schildkröte | smoerrebroed = smørrebrød | еж = ёж
    c sharp = C# | c♯ = C# | c ++ = C++ | a plus = A+ | salt and pepper = salt & pepper
    de: schildkroete = Schildkröte | FUSSBALL = Fußball
    ja: ぱんだ = パンダ
    zh: 電腦 = 电脑 | 熊貓 = 熊猫
""")
def test_another_usual_spelling_is_the_same_guess_both_ways(language, guess, prompt):
    assert verdicts(guess, prompt, language) == ["right", "right", "right"]
    assert verdicts(prompt, guess, language) == ["right", "right", "right"]


@cases("""
    bat = bat (animal) | a bat = bat [animal] | bat animal = bat (animal) | socks = sock(s)
    couch = sofa/couch | sofa = SOFA/COUCH | sofa couch = sofa/couch | ねこ = 猫/ねこ
    acdc = AC/DC | ac dc = AC/DC | 24 7 = 24/7 | c++ = C++ | a- = A- | cat# = cat | cat- = cat
    salt pepper = salt & pepper | salt and pepper = salt + pepper
""")
def test_a_note_is_not_needed_and_either_name_wins(language, guess, prompt):
    assert verdicts(guess, prompt, language) == ["right", "right", "right"]


@cases("""
    c# = C++ | c = C++ | c++ = C | c+ = C++ | a- = A+ | a = A+ | a = A- | b = B♭ | 314 = 3.14
    c major = C# major | c# major = C major | €100 = $100 | 1 = -1 | disney = Disney+
    ac = AC/DC | dc = AC/DC | animal = bat (animal) | bat (baseball) = bat (animal) | cat/dog = cat
    for = four | timber = timbre | filed = filled | pot = poet | tor = tour | flor = flour
    заика = зайка | ビル = ビール | かき = かぎ
""")
def test_other_symbols_and_other_words_are_only_close(language, guess, prompt):
    assert verdicts(guess, prompt, language) == ["close", "close", "close"]


@cases("""
    panda = パンダ | パンダ = panda | koshka = кошка | gata = γάτα | asad = أسد | kimchi = 김치
    ねこ = 猫 | 猫 = ねこ | neko = 猫 | がっこう = 学校 | およぐ = 泳ぐ | はなび = 花火
    じてんしゃ = 自転車 | けしごむ = 消しゴム | xiongmao = 熊猫 | 電腦 = 电脑 | 猫 = 熊猫
    くりーむ = アイスクリーム | 눈 = 눈사람 | осы = оса | الأسد = أسد | a 🐈 = 🐈
    ja: ねこ = 猫 | しょうぼうしゃ = 消防車 | ぱん = フライパン
    zh: changjinglu = 长颈鹿 | diannao = 电脑 | 大象 = 象鼻 | 蛇 = 画蛇添足
    de: Schwimmer = schwimmen | Eisen = Eis | Wein = weinen | Fischer = Fisch
    es: caso = casa | puerto = puerta | esposas = esposa
    fr: port = porte | cours = cour
    pt: bolo = bola | país = pai
    ru: плавающий = плавать | банка = банк
""")
def test_a_guess_that_would_give_the_prompt_away_is_close(language, guess, prompt):
    assert verdicts(guess, prompt, language) == ["close", "close", "close"]


@cases("""
    いぬ = 猫 | dog = 猫 | 桌子 = 椅子 | собака = кошка | dog = кошка | كلب = أسد | ごりら = パンダ
    de: Hund = Katze | der Hund = der Mond | die = die Katze
    fr: les chiens = les vacances
    ja: でんしゃ = 学校
""")
def test_an_unrelated_guess_is_wrong_in_any_script(language, guess, prompt):
    assert verdicts(guess, prompt, language) == ["wrong", "wrong", "wrong"]


@cases("""
    de: die Katze = Katze | Katze = eine Katze | waschen = sich waschen
    fr: l'eau = eau | arbre = l’arbre | un chat = le chat | laver = se laver | asseoir = s'asseoir
    es: el gato = gato | luna = la luna
    it: l'albero = albero | un'ape = ape | gli occhi = occhi
    pt: o gato = gato | uma casa = a casa
    nl: het huis = huis | 't huis = huis | de kat = een kat
""")
def test_each_language_has_its_own_articles(language, guess, prompt):
    assert verdicts(guess, prompt, language) == ["right", "right", "right"]


@cases("""
    colours = color | traveled = travelling | bats = bat (animal) | couches = sofa/couch
    de: Katzen = Katze | Haeuser = Haus | Hund = Hunde | Autos = Auto | schwimmt = schwimmen
    fr: chats = chat | chevaux = cheval | nage = nager | pommes de terre = pomme de terre
    es: gatos = gato | luces = luz | nadando = nadar | ducharse = duchar | leones = león
    it: gatti = gatto | case = casa | funghi = fungo | nuotando = nuotare
    pt: leões = leão | animais = animal | nadar = nadando | nuvens = nuvem
    nl: katten = kat | bomen = boom | huizen = huis | zwemt = zwemmen | loopt = lopen
    pl: koty = kot | książki = książka | pływanie = pływać | psy = pies
    ru: кошки = кошка | столы = стол | плавает = плавать | плавание = плавать | кошку = кошка
    ja: 泳ぎます = 泳ぐ | 料理 = 料理する | 走っている = 走る
""")
def test_fair_takes_another_form_by_the_rules_of_the_language(language, guess, prompt):
    assert verdicts(guess, prompt, language) == ["close", "right", "right"]


@cases("""
    de: Eis = Ei | Bord = an Bord
    pl: jest = to jest
    nl: bomen = bom
    fr: liter = litre
    ja: いし = いす | 機 = 机
""")
def test_the_rules_of_one_language_win_nothing_in_another(language, guess, prompt):
    assert "right" not in verdicts(guess, prompt, language)[:2]


@settings(max_examples=300)
@given(st.text(max_size=12), st.text(min_size=1, max_size=12), st.sampled_from(sorted(LANGUAGES)))
def test_any_text_is_judged_and_any_prompt_is_right_as_itself(guess, prompt, language):
    assert judge(guess, prompt, "loose", language) in ("right", "close", "wrong")
    assert judge(prompt, prompt, "exact", language) == "right"


@pytest.mark.parametrize(("language", "phase"), [("de", "roll"), ("en", "sketch")])
def test_a_game_judges_by_the_language_of_its_deck(language, phase):
    game = pictionary(deck=replace(plain_deck(["Katze"] * 10), language=language)).sketch()
    assert game.do("guesser-2", "guess", text="die Katzen").phase == phase
