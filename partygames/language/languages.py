"""The grammar that typed clues and guesses need, for each language. The tables are model-written.

A stemmer takes CASA for CASO and LEHRER for LEHRE. That is enough to call a guess close or a clue
doubtful, but a guess wins, and a clue is refused, only by a language's regular endings.
"""

import re
import unicodedata
from collections.abc import Iterator

from msgspec import Struct

from partygames.core import text
from partygames.language import forms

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
        if text.stem(one, stemmer) == text.stem(another, stemmer):
            return True
        return self.is_form(one, another) or self.is_form(another, one)

    def _only_alike(self, one: str, another: str) -> bool:
        return not {f"{one}/{another}", f"{another}/{one}"}.isdisjoint(self.look_alikes.split())


class _English(Language, frozen=True):
    def is_plural(self, word: str, of: str) -> bool:
        return word in text.plurals(of)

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


ENGLISH = _English("english", leading="a an the to", fillers="and")

_GERMAN = _German(
    "german",
    leading="der die das den dem des ein eine einen einem einer zu sich",
    fillers="und mit von auf aus",
    endings=r"""
        (e|el|er)>\1n (?<=..)([^aeiou]|au|ei)>\1e,\1en ([aouy]|[^e]i)>\1s in>innen (nis|bus)>\1se
        (?<=...)(um|a)>en (haus|buch|kind|mann|ei|bild|blatt|rad|glas|dach|loch|huhn|wald)>\1er
        (wurm|kleid|lied|licht|horn|kalb|lamm|tuch|schloss|fass|nest|brett|feld|geist)>\1er
        (gespenst|gott|dorf|land|band|bad|grab|gras|korn|kraut|rind|schwert|schild|tal)>\1er
        (volk|wort|gesicht|holz|maul|strauch)>\1er
    """,
    guess_endings=r"(?<=...)en>t,et,end (?<=..)(el|er)n>\1t,\1nd ^(.{3,})en>ge\1t,ge\1en",
    look_alikes="""
        eis/eisen wein/weinen reis/reise reis/reisen kohl/kohle watt/watte rat/rate ball/ballen
        mal/malen bus/busen schal/schale schal/schalen backe/backen pol/polen not/note not/noten
        kuche/kuchen tal/taler kur/kurs rock/rocken tau/tauen
    """,
)
_FRENCH = Language(
    "french",
    leading="le la les un une des du se l' s'",
    fillers="aux sur dans avec pour par son ses que qui est",
    plural_endings=r"(?<=..)([^sxz])>\1s (eau|eu|ou)>\1x al>aux",
    endings="(?<=...)ail>aux ^oeil>yeux",
    guess_endings="""
        (?<=...)er>e,es,ent,ez,ant ger>geant,geons (?<=...)ir>it,issent,issant,ant
        (?<=...)re>ent,ant
    """,
    look_alikes="""
        cour/cours fil/fils pari/paris moi/mois tapi/tapis ver/vers sou/sous mai/mais
        lunette/lunettes vacance/vacances echec/echecs
    """,
)
_SPANISH = Language(
    "spanish",
    leading="el la los las un una unos unas",
    fillers="del con por para que sin",
    plural_endings=r"(?<=..)([aeiou])>\1s (?<=..)([dlnrjy])>\1es z>ces",
    endings=r"(?<=..)ar(se)?>ando,andose (?<=..)[ei]r(se)?>iendo,iendose ([aei]r)>\1se s>ses",
    guess_endings="(?<=..)ar(se)?>a,an,ado (?<=..)[ei]r(se)?>e,en,ido (?<=.)[ei]r>yendo",
    look_alikes="esposa/esposas celo/celos marte/martes",
)
_ITALIAN = Language(
    "italian",
    leading="il lo la i gli le un uno una l' un'",
    fillers="del della dei delle con per che nel nella sul sulla",
    endings=r"""
        (?<=..)[oe]>i (?<=..)a>e ([cg])o>\1hi ([cg])a>\1he (?<=..)io>i ([cg])ia>\1e (ist|em|mm)a>\1i
        ^uomo>uomini ^uovo>uova (?<=..)are>ando,arsi (?<=..)ere>endo,ersi (?<=..)ire>endo,irsi
    """,
    guess_endings="(?<=..)are>a,ano,ato (?<=..)ere>e,ono,uto (?<=..)ire>e,isce,ono,ito",
    look_alikes="sala/sale sola/sole seta/sete rena/rene",
)
_PORTUGUESE = Language(
    "portuguese",
    leading="o a os as um uma uns umas",
    fillers="dos das com por para que sem",
    plural_endings=r"(?<=.)([aeiou])>\1s (?<=..)([rz])>\1es (?<=.)ao>oes,aes m>ns ([aeou])l>\1is",
    endings=r"(?<=..)il>is,eis (?<=..)s>ses (?<=..)([aei])r>\1ndo,\1rse",
    guess_endings="(?<=..)ar>a,am,ado (?<=..)[ei]r>e,em,ido",
    look_alikes="pai/pais cal/cais mal/mais mao/maes costa/costas feria/ferias",
)
_DUTCH = Language(
    "dutch",
    leading="de het een t te zich",
    fillers="van met aan voor",
    # A vowel or a consonant doubles, so that BOMEN is from BOOM and BOMMEN from BOM.
    endings=r"""
        (?<=..)(e|el|er|em|en|[aiouy])>\1s ([aeou])\1([^aeiou])>\1\2en ([aeou])\1f>\1ven
        ([aeou])\1s>\1zen (?<![aeiou])([aeiou])([^aeiouwj])>\1\2\2en
        ([aeiou]{2}|ij|[^aeiou])([^aeiou])>\1\2en (ie|ui|ij|oe|eu|[lr])f>\1ven
        (ie|ui|ij|oe|eu|[lrn])s>\1zen ^(ei|kind|blad|lied|kalf)>\1eren ^koe>koeien schip>schepen
        (dag|dak|bad|pad|gat|vat|slot|weg|blad)>\1en glas>glazen stad>steden
    """,
    guess_endings=r"""
        ([^aeiou])\1en>\1t (?<![aeiou])([aeou])([^aeiou])en>\1\1\2t (?<=...)en>t,end (?<=..)>je,tje
    """,
    look_alikes="kus/kussen",
)
_POLISH = Language(
    "polish",
    fillers="sie pod nad dla jak nie",
    endings=r"""
        (?<=..)([bdfhlmnprstwz])>\1y (?<=..)([kgnc])>\1i (?<=..)([cjlnz])>\1e
        (?<=.)([bcdfhlmnprstwz])a>\1y ([kg])a>\1i (?<=..)([cijlz])a>\1e (?<=...)o>a
        (?<=..)ek>ki (?<=..)i?ec>ce (?<=..)([ae])c>\1nie (?<=..)ic>ienie,enie (?<=..)yc>enie
        ^pies>psy ^lew>lwy ^oko>oczy ^ucho>uszy ^dziecko>dzieci ^reka>rece
    """,
    guess_endings="(?<=..)ac>a,am,aja,al,ala owac>uje,uja (?<=..)ic>i,il,ila (?<=..)yc>y,yl,yla",
)
_RUSSIAN = Language(
    "russian",
    fillers="под над для как без",
    endings=r"""
        (?<=.)([бвдзлмнпрстфц])а?>\1ы (?<=.)([гкхжчшщ])а?>\1и (?<=..)[ьйя]>и (?<=..)о>а (?<=..)е>я
        (?<=..)[ое]к>ки (?<=..)ец>цы (?<=..)ко>ки (?<=..)енок>ята (?<=..)онок>ата
        (?<=..)[ыио]й>ая,ое,ые,ие (?<=..)([ая])ть>\1ние (?<=..)[еи]ть>ение
        (дом|лес|город|глаз|поезд|остров|парус|берег|повар|доктор|паспорт)>\1а ^лев>львы
    """,
    guess_endings=r"""
        (?<=..)([аяе])ть(ся)?>\1ет\2,\1ют\2,\1л\2 (?<=..)[иеа]ть(ся)?>ит\1,ят\1 (?<=..)ить>ил,ила
        [ое]вать>ует,уют (?<=...)а>у,ой (?<=..)([бвгдзклмнпрстфх])>\1ом,\1ов
    """,
)
_JAPANESE = Language(
    endings="(?<=..)>する,をする",
    # Without a kanji before it, a last syllable need not be an ending: いす is not いし.
    guess_endings=r"""
        (?<=..)する>します,している ([一-鿿].*)う>\1い,\1います,\1っている
        ([一-鿿].*)く>\1き,\1きます,\1いている ([一-鿿].*)ぐ>\1ぎ,\1ぎます,\1いでいる
        ([一-鿿].*)す>\1し,\1します,\1している ([一-鿿].*)つ>\1ち,\1ちます,\1っている
        ([一-鿿].*)ぶ>\1び,\1びます,\1んでいる ([一-鿿].*)む>\1み,\1みます,\1んでいる
        ([一-鿿].*)る>\1り,\1ります,\1っている,\1ます,\1ている
    """,
)
LANGUAGES = {
    "en": ENGLISH, "de": _GERMAN, "fr": _FRENCH, "es": _SPANISH, "it": _ITALIAN,
    "pt": _PORTUGUESE, "nl": _DUTCH, "pl": _POLISH, "ru": _RUSSIAN, "ja": _JAPANESE,
    "zh": Language(),
}  # fmt: skip


def grammar(language: str) -> Language:
    """A language that we do not know has no articles and no endings."""
    return LANGUAGES.get(language, Language())
