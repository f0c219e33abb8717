"""The categories that a list can give its entries, however they are spelt."""

import re
from collections.abc import Iterable
from functools import lru_cache

from partygames.core.text import fold
from partygames.core.translation import listed
from partygames.words.entries import Entry

FUN_PHRASE = "fun-phrase"
TITLES = {
    "all-play": "All play",
    "difficult": "Difficult",
    "action": "Action",
    "person-place-animal": "Person/Place/Animal",
    "object": "Object",
    FUN_PHRASE: "Fun phrase",
}

# Patterns for a `label_key`.
_SPELLINGS = {
    "all-play": "allplays?",
    "difficult": "difficult|schwierig|difficile|dificil|moeilijk|trudne|трудное|難しい|困难",
    "action": "actions?|verbs?|aktion|accion|azione|acao|actie|czynnosc|деиствие|動作|动作",
    "person-place-animal": "(?:(?:persons?|people|places?|animals?)(?:and|or)?)+",
    "object": "objec?ts?|things?|gegenstand|objeto|oggetto|voorwerp|przedmiot|предмет|物品",
    FUN_PHRASE: "funphrases?",
}
_ANY_SPELLING = re.compile("|".join(f"({pattern})" for pattern in _SPELLINGS.values()))
_INITIALS = {"ap": "all-play", "d": "difficult", "a": "action", "o": "object"}
_INITIALS |= dict.fromkeys(("p", "ppa"), "person-place-animal")
_LONGEST_LABEL = 40


@lru_cache(maxsize=1024)
def label_key(label: str) -> str:
    """A heading's letters and digits: `All-play:` is `ALL PLAY`, but `Thing 1` is not `Thing`."""
    return "".join(filter(str.isalnum, fold(label))) if len(label) <= _LONGEST_LABEL else ""


def category_named(label: str) -> str | None:
    match = _ANY_SPELLING.fullmatch(label_key(label))
    return list(_SPELLINGS)[match.lastindex - 1] if match and match.lastindex else None


def category_labelled(label: str) -> str | None:
    """For text that is known to be a category, where the initials on a card will do as well."""
    return category_named(label) or _INITIALS.get(label_key(label))


def coverage_notes(entries: Iterable[Entry]) -> list[str]:
    """What happens to the categories that these entries leave out."""
    present = {entry.category for entry in entries}
    if present == {None}:
        return ["The list has no categories, so it serves every category."]
    if None in present:
        return ["Some entries have no category, so they serve every category."]
    missing = [title for name, title in TITLES.items() if name not in {*present, FUN_PHRASE}]
    verb = "borrows" if len(missing) == 1 else "borrow"
    note = f"The list has nothing for {listed(missing)}, which {verb} from the other categories."
    return [note] if missing else []
