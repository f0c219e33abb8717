"""The categories that a list can give its entries, however they are spelt."""

from collections.abc import Iterable
from functools import lru_cache

from partygames.core.text import fold, listed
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

_SPELLINGS = {
    "all-play": "allplay allplays",
    "difficult": "difficult",
    "action": "action actions verb verbs",
    "object": "object objects thing things",
    FUN_PHRASE: "funphrase funphrases",
}
_BY_SPELLING = {word: name for name, words in _SPELLINGS.items() for word in words.split()}
_BEINGS = ("persons", "person", "people", "places", "place", "animals", "animal")
_INITIALS = {"ap": "all-play", "d": "difficult", "a": "action", "o": "object"}
_INITIALS |= dict.fromkeys(("p", "ppa"), "person-place-animal")
_LONGEST_LABEL = 40


@lru_cache(maxsize=1024)
def label_key(label: str) -> str:
    """A heading's letters and digits: `All-play:` is `ALL PLAY`, but `Thing 1` is not `Thing`."""
    folded = fold(label) if len(label) <= _LONGEST_LABEL else ""
    return folded if folded.isalnum() else "".join(filter(str.isalnum, folded))


def category_named(label: str) -> str | None:
    key = label_key(label)
    if key in _BY_SPELLING:
        return _BY_SPELLING[key]
    if not key.startswith(_BEINGS):
        return None
    for word in (*_BEINGS, "and", "or"):
        key = key.replace(word, "", 1)
    return None if key else "person-place-animal"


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
    if not missing:
        return []
    verb = "borrows" if len(missing) == 1 else "borrow"
    return [f"The list has nothing for {listed(missing)}, which {verb} from the other categories."]
