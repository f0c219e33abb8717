"""The grammar that typed clues and guesses need, for each language.

A stemmer takes CASA for CASO and LEHRER for LEHRE. That is enough to call a guess close or a clue
doubtful, but a guess wins, and a clue is refused, only by a language's regular endings.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from partygames.core import text
from partygames.language import forms, tables

# A stemmer for each script that implies one, so that a list in it is served at any table.
_SCRIPT_STEMMERS = {
    "CYRILLIC": "russian", "GREEK": "greek", "ARABIC": "arabic", "DEVANAGARI": "hindi",
    "ARMENIAN": "armenian", "TAMIL": "tamil",
}  # fmt: skip


class Language(Struct, frozen=True):
    """Every field but the first is a list, parted by spaces, of words as `spelling` gives them.

    An ending is written `pattern>one,another`: where the pattern ends a word, each replacement
    gives a form of it.
    """

    stemmer: str = ""
    leading: str = ""  # Articles and the like, which a guess may add or leave out.
    fillers: str = ""  # Other words of three or more letters that tell nothing.
    plural_endings: str = ""  # Only where an ending can hardly be anything but a plural.
    endings: str = ""  # Either form wins for the other.
    guess_endings: str = ""  # These also end unrelated words, so they count only in a guess.
    look_alikes: str = ""  # Pairs that fit an ending, and are different words.

    def without_article(self, words: list[str]) -> list[str]:
        """Takes plain words that still have their apostrophes, as in L'EAU."""
        leading = self.leading.split()
        if len(words) > 1 and text.letters(words[0]) in leading:
            return words[1:]
        elided = re.fullmatch(r"(\w+)['’](\w.*)", words[0]) if words else None
        if elided and f"{elided[1]}'" in leading:
            return [elided[2], *words[1:]]
        return words

    def is_telling(self, word: str) -> bool:
        """Whether this word of a phrase means something by itself."""
        if word in self.leading.split() or word in self.fillers.split():
            return False
        return len(word) > 2 or (len(word) == 2 and unicodedata.east_asian_width(word[0]) == "W")

    def is_plural(self, word: str, of: str) -> bool:
        return word in _inflect(of, self.plural_endings) and not self._only_alike(word, of)

    def is_form(self, guess: str, of: str) -> bool:
        if guess == of:
            return True
        if self._only_alike(guess, of):
            return False
        both_ways = f"{self.plural_endings} {self.endings}"
        if guess in _inflect(of, f"{both_ways} {self.guess_endings}"):
            return True
        return of in _inflect(guess, both_ways)

    def shares_stem(self, one: str, another: str) -> bool:
        script = unicodedata.name(one[0], "?").split()[0] if one else ""
        stemmer = _SCRIPT_STEMMERS.get(script, self.stemmer)
        if stem(one, stemmer) == stem(another, stemmer):
            return True
        return self.is_form(one, another) or self.is_form(another, one)

    def _only_alike(self, one: str, another: str) -> bool:
        return not {f"{one}/{another}", f"{another}/{one}"}.isdisjoint(self.look_alikes.split())


class English(Language, frozen=True):
    def is_plural(self, word: str, of: str) -> bool:
        return word in forms.plurals(of)

    def is_form(self, guess: str, of: str) -> bool:
        return forms.same_word(guess, of)


class _German(Language, frozen=True):
    def is_form(self, guess: str, of: str) -> bool:
        """A plural may add an umlaut, typed as two letters: HAEUSER is from HAUS."""
        without_umlaut = re.sub("([aou])e(?=u?[^aeiou]+e[nr]?$)", r"\1", guess)
        return super().is_form(guess, of) or (
            without_umlaut != of and super().is_form(without_umlaut, of)
        )


def _inflect(word: str, endings: str) -> Iterator[str]:
    for ending in endings.split():
        pattern, replacements = ending.split(">")
        if found := re.search(f"(?:{pattern})$", word):
            for replacement in replacements.split(","):
                yield word[: found.start()] + found.expand(replacement)


@lru_cache(maxsize=4096)
def stem(word: str, stemmer: str = "english") -> str:
    """The word itself where Snowball has no such stemmer."""
    import snowballstemmer  # Slow to import, and not needed until somebody types a word.

    if stemmer not in snowballstemmer.algorithms():
        return word
    # A stemmer keeps state as it works, and computer players call this from a thread.
    return str(snowballstemmer.stemmer(stemmer).stemWord(word))


@lru_cache(maxsize=32)
def grammar(language: str) -> Language:
    """A language that we do not know has no articles and no endings."""
    kind = {"en": English, "de": _German}.get(language, Language)
    return kind(**tables.toml("grammar.toml").get(language, {}))
