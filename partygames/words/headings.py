"""The names that people give to columns, keys, levels and languages."""

from collections.abc import Sequence

from partygames.words.categories import category_named, label_key
from partygames.words.languages import LANGUAGES

MOST_TITLE_ROWS = 8
MOST_COLUMNS = 100


def _words(names: str) -> frozenset[str]:
    """With the plurals of those that are more than initials."""
    keys = frozenset(map(label_key, names.split()))
    return keys | {f"{key}s" for key in keys if len(key) > 2}


# The further down, the likelier that the name is just a word in somebody's list.
WORD_HEADINGS = (
    _words(
        "word codename codeword prompt wordlist keyword mot wort wörter begriff begriffe palabra "
        "parola parole palavra woord woorden słowo słowa hasło hasła слово слова 単語 言葉 お題 "
        "ワード 词 词语 单词 词汇 题目"
    ),
    _words("term entry entrie phrase text"),
    _words("name item"),
    _words("card answer title label value clue noun"),
)
CATEGORY_HEADINGS = _words(
    "category categorie categoria kategorie kategoria категория カテゴリ カテゴリー 分類 类别 分类"
)
READING_HEADINGS = _words("reading kana furigana よみ 読み 読み方 よみがな ふりがな フリガナ")
GROUP_HEADINGS = _words("type kind group theme topic")
LEVEL_HEADINGS = _words(
    "level difficulty difficultylevel difficulte dificultad schwierigkeit niveau nivel "
    "livello difficoltà dificuldade moeilijkheid poziom trudność уровень сложность 難易度 难度"
)
DETAIL_HEADINGS = _words(
    "id no nr number index row rank note remark comment description definition meaning hint tag "
    "language lang translation point score count frequency source author date version licence "
    "license meta metadata status side alias aliase synonym info config"
)
# What a column or a field can tell of an entry, by the names that a `Card` has for it.
LABELS = {"category": CATEGORY_HEADINGS, "level": LEVEL_HEADINGS, "reading": READING_HEADINGS}
DESCRIBING = DETAIL_HEADINGS.union(GROUP_HEADINGS, *LABELS.values())

HARD = _words(
    "h hard veryhard expert difficult difficile difícil schwer schwierig moeilijk trudny trudne "
    "сложный сложно трудный трудно 難しい むずかしい 难 困难"
)
LEVELS = HARD | _words(
    "e m easy veryeasy medium moderate normal facile fácil moyen medio leicht einfach mittel"
)
_LANGUAGE_NAMES = _words(
    f"{' '.join([*LANGUAGES, *LANGUAGES.values()])} "
    "deutsch français español italiano português nederlands polski русский 日本語 中文 englisch "
    "anglais inglés ar arabic cs czech da danish el greek fi finnish he hebrew hi hindi hu "
    "hungarian ko korean norwegian ro romanian sv swedish tr turkish uk ukrainian vi vietnamese "
    "en-us en-gb pt-br pt-pt zh-cn zh-tw cn jp"
)
_KNOWN = DESCRIBING.union(*WORD_HEADINGS)


def word_rank(heading: str) -> int | None:
    """How surely this heads the entries themselves: 0 is the surest."""
    key = label_key(heading)
    return next((rank for rank, names in enumerate(WORD_HEADINGS) if key in names), None)


def surest_word_headings(headings: Sequence[str]) -> list[int]:
    """The positions of the headings that name the entries best."""
    ranks = [word_rank(heading) for heading in headings]
    best = min((rank for rank in ranks if rank is not None), default=-1)
    return [position for position, rank in enumerate(ranks) if rank == best]


def label_headed(heading: str) -> str | None:
    return next((label for label, names in LABELS.items() if label_key(heading) in names), None)


def is_known_heading(heading: str) -> bool:
    return heading == "#" or label_key(heading) in _KNOWN or category_named(heading) is not None


def is_language(heading: str) -> bool:
    """`French`, `fr` or `word_fr`."""
    return label_key(heading).removeprefix("word").removesuffix("word") in _LANGUAGE_NAMES


def is_level(text: str) -> bool:
    return label_key(text) in LEVELS


def is_label(text: str) -> bool:
    return category_named(text) is not None or is_level(text)


def is_lone_header(text: str) -> bool:
    """Whether this, alone on a list's first line, is its header. `C# words` and `.*name` aren't."""
    letters = text.strip("*:").replace(" ", "").replace("_", "")
    return word_rank(text) in (0, 1, 2) and letters.isalpha()


def heads_categories(cells: Sequence[str]) -> bool:
    return sum(category_named(cell) is not None for cell in cells) >= 2


def heads_languages(cells: Sequence[str]) -> bool:
    unknown = [cell for cell in cells if not is_known_heading(cell)]
    return sum(map(is_language, unknown)) > max(1, len(unknown) / 2)


def has_sure_name(cells: Sequence[str]) -> bool:
    return any(word_rank(cell) == 0 or label_key(cell) in CATEGORY_HEADINGS for cell in cells)


def reads_as_header(cells: Sequence[str], fewest_known: int = 2) -> bool:
    """Whether these cells, taken without the rows below, would be the names of columns."""
    if not 2 <= len(cells) <= MOST_COLUMNS:
        return False
    known = sum(map(is_known_heading, cells))
    if heads_categories(cells):
        return known * 2 >= len(cells)
    # `word,easy`, `7,word` and `word,object` are rows about the entry "word".
    if any(cell.isdigit() or is_level(cell) for cell in cells if not category_named(cell)):
        return False
    if any(map(category_named, cells[1:])):
        return False
    if heads_languages(cells) or (has_sure_name(cells) and known >= fewest_known):
        return True
    return known * 2 > len(cells) and bool(surest_word_headings(cells))
