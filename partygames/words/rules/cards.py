"""The one gate that every card passes on its way to being an entry."""

import re
import unicodedata

from partygames.core.text import has_control, is_control
from partygames.words.categories import category_labelled, category_named, label_key
from partygames.words.decoding import without_escape_codes
from partygames.words.entries import MAX_CELLS, TEXT_GUARD, Entry, entry_key, width
from partygames.words.headings import HARD, LEVEL_HEADINGS, is_level
from partygames.words.notes import Notes, quoted
from partygames.words.shapes import Card

# Combining marks take no cells, so the width alone would let an entry be any length.
_MAX_CHARACTERS = MAX_CELLS * 5
_TAG = r"(?:[(\[]([^()\[\]]{1,30})[)\]]|(?:[:|]|#(?! )|(?<= )[-–—] )([^:|#]{1,30}))$"
_TAG_MARKS = frozenset(":|#)]-–—")
_CODE = r"(?:[\w$]\s*+=\s*+[\[({`\"']|^[\])}`]++;|^(?:const|var|let|export) .*=)"


def entries_of(cards: list[Card], notes: Notes) -> tuple[Entry, ...]:
    """Clean, within the limit, and without duplicates."""
    cards = _untagged(cards, notes)
    hard = _hard_levels({card.level for card in cards})
    entries: dict[str, Entry] = {}
    for card in cards:
        if not (text := _clean(card, notes)):
            continue
        entry = Entry(text, card.category)
        if card.category is None and card.level in hard:
            notes.at(card.line, "took a hard level for the category Difficult", card.level)
            entry = Entry(text, "difficult")
        first = entries.setdefault(entry_key(text), entry)
        if first.category != entry.category:
            notes.at(card.line, "skipped a duplicate, keeping its first category", text)
        elif first is not entry:
            notes.at(card.line, "skipped a duplicate", text)
    return tuple(entries.values())


def category_of(label: str, line: int, notes: Notes) -> str | None:
    """The category that a label names, with a note if it names none."""
    category = category_labelled(label)
    if label and category is None:
        notes.at(line, "ignored a category that the game does not have", label)
    return category


def _untagged(cards: list[Card], notes: Notes) -> list[Card]:
    """`run (action)` and `otter#m` lose their ends, but only if most entries are like that."""
    tags = {}
    for at, card in enumerate(cards):
        if not card.is_exact and not _TAG_MARKS.isdisjoint(card.text):
            match = re.compile(_TAG).search(card.text, max(1, len(card.text) - 33))
            if match and (text := card.text[: match.start()].strip()):
                tags[at] = text, (match[1] or match[2]).strip()
    categories = {at for at, (_, tag) in tags.items() if category_named(tag)}
    levels = {at for at, (_, tag) in tags.items() if is_level(tag) or re.fullmatch("[0-5]", tag)}
    # The chords `C#m` and `F#m`, `Room #1` and `Room #2`, and the score `2:1` are whole entries.
    stems = {text for at in levels if len(text := tags[at][0]) > 1 and not text.isdigit()}
    is_levelled = len(levels) > max(0.8 * len(cards), len(categories), 1)
    is_levelled = is_levelled and len(stems) * 2 > len(cards)
    if not is_levelled and len(categories) * 2 <= len(cards):
        return cards
    has_header = 0 in tags and label_key(tags[0][1]) in LEVEL_HEADINGS
    if has_header:
        notes.at(cards[0].line, "took this for a header", cards[0].text)
    for at in sorted(levels if is_levelled else categories):
        card, (text, tag) = cards[at], tags[at]
        what = "level" if is_levelled else "category"
        notes.at(card.line, f"took the end of an entry for its {what}", tag)
        if is_levelled:
            cards[at] = Card(card.line, text, card.category, tag)
        else:
            cards[at] = Card(card.line, text, category_named(tag), card.level)
    return cards[1:] if has_header else cards


def _hard_levels(levels: set[str]) -> set[str]:
    """Those called hard, and the top third of a scale of numbers."""
    scale = {level: int(level) for level in levels if level.isdecimal() and len(level) < 3}
    low, high = min(scale.values(), default=0), max(scale.values(), default=0)
    top = {level for level, number in scale.items() if (number - low) * 3 > (high - low) * 2}
    return top | {level for level in levels if label_key(level) in HARD}


def _clean(card: Card, notes: Notes) -> str:
    text = " ".join(card.text.removeprefix(TEXT_GUARD).split())
    if has_control(text):
        notes.at(card.line, "removed control or invisible characters")
        shown = (char for char in without_escape_codes(text) if not is_control(char))
        text = " ".join("".join(shown).split())
    if not text.isascii() and len(text) <= _MAX_CHARACTERS:
        text = unicodedata.normalize("NFC", text)
        if _is_garbled(text):
            notes.at(card.line, "kept text that an earlier save seems to have garbled", text)
    if len(text) > _MAX_CHARACTERS or (cells := width(text)) > MAX_CELLS:
        raise notes.refusal(
            f"has an entry on line {card.line} that is too long: {quoted(text)}. The limit is "
            f"{MAX_CELLS} cells (a letter takes one, a wide character two). Shorten it, put each "
            "entry on its own line, or start the line with # to skip it."
        )
    if text and not cells:
        notes.at(card.line, "skipped text that would show as nothing")
    if ("=" in text or ";" in text) and re.search(_CODE, text):
        notes.at(card.line, "kept what looks like a program's code; if it is, delete it", text)
    return text if cells else ""


def _is_garbled(text: str) -> bool:
    """Whether it has lost a letter, or is UTF-8 that was read as Windows-1252, such as `cafÃ©`."""
    try:
        text.encode("cp1252").decode("utf-8")
    except UnicodeError:
        return "\ufffd" in text
    return True
