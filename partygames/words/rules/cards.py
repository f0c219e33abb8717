"""The one gate that every card passes on its way to being an entry."""

import re
import unicodedata
from collections import Counter

from msgspec.structs import replace

from partygames.core.text import has_control, is_control
from partygames.words.categories import category_labelled, category_named, label_key
from partygames.words.decoding import without_escape_codes
from partygames.words.entries import MAX_CELLS, TEXT_GUARD, Entry, entry_key, width
from partygames.words.headings import DESCRIBING, HARD, is_label
from partygames.words.notes import Notes, quoted
from partygames.words.shapes import Card

# Combining marks take no cells, so the width alone would let an entry be any length.
_MAX_CHARACTERS = MAX_CELLS * 5
_TAG = r"(?:[(\[]([^()\[\]]{1,30})[)\]]|(?:[:|]|#(?! )|(?<= )[-–—] )([^:|#]{1,30})|/([\w ]+))$"
_TAG_MARKS = frozenset(":|#/)]-–—")
_MOST_LABELS = 12
_KANA = "[ぁ-ゖァ-ヺー]+(?:[/・][ぁ-ゖァ-ヺー]+)*"
_WITH_READING = rf"(.*[\u3400-\u9fff].*?) ?[(（]({_KANA})[)）]"
_CODE = r"(?:[\w$]\s*+=\s*+[\[({`\"']|^[\])}`]++;|^(?:const|var|let|export) .*=)"


def entries_of(cards: list[Card], notes: Notes) -> tuple[Entry, ...]:
    """Clean, within the limit, and without duplicates."""
    cards = _untagged(cards, notes)
    hard = _hard_levels({card.level for card in cards})
    entries: dict[str, Entry] = {}
    for card in cards:
        if not (text := _clean(card, notes)):
            continue
        category = category_labelled(card.category or "")
        if card.category and not category:
            notes.at(card.line, "ignored a category that the game does not have", card.category)
        if not category and card.level in hard:
            category = "difficult"
            notes.at(card.line, "took a hard level for the category Difficult", card.level)
        if card.reading and _shown(written := f"{text}({card.reading})"[:_MAX_CHARACTERS]) == text:
            text = written
        entry = Entry(text, category)
        if entries.setdefault(entry_key(text), entry) is not entry:
            notes.at(card.line, "skipped a duplicate", text)
    return _with_readings(list(entries.values()), notes)


def _with_readings(entries: list[Entry], notes: Notes) -> tuple[Entry, ...]:
    """`眼鏡(めがね)` is 眼鏡, unless only the brackets tell it from another entry."""
    texts = Counter(entry_key(_shown(entry.text)) for entry in entries)
    for at, entry in enumerate(entries):
        if (text := _shown(entry.text)) != entry.text and texts[entry_key(text)] == 1:
            notes.say("Took kana in brackets for readings, which may be typed but are not shown.")
            readings = re.findall("[ぁ-ゖァ-ヺー]+", entry.text[len(text) :])
            entries[at] = Entry(text, entry.category, tuple(readings))
    return tuple(entries)


def _shown(text: str) -> str:
    return match[1] if text[-1:] in ")）" and (match := re.fullmatch(_WITH_READING, text)) else text


def _untagged(cards: list[Card], notes: Notes) -> list[Card]:
    """A tag that ends nearly every entry, and takes only a few values, is a level or a category.

    Our own categories need only end most entries.
    """
    tags = {}
    for at, card in enumerate(cards):
        if not card.is_exact and not _TAG_MARKS.isdisjoint(card.text):
            match = re.compile(_TAG).search(card.text, max(1, len(card.text) - 33))
            if match and (text := card.text[: match.start()].strip()):
                tags[at] = text, match[match.lastindex or 0].strip(), match[0][0]
    common = Counter(tag for _, tag, _ in tags.values()).most_common(_MOST_LABELS)
    labels = {tag for tag, count in common if count > 2 or re.fullmatch("[0-5]", tag)}
    labelled = [found for found in tags.values() if found[1] in labels or is_label(found[1])]
    # The chords `C#m` and `F#m`, `Room #1` and `Room #2`, and the score `2:1` are whole entries.
    stems = {text for text, _, _ in labelled if len(text) > 1 and not text.isdigit()}
    is_tagged = len(labelled) > max(0.8 * len(cards), 1) and len(stems) * 2 > len(cards)
    marks = {mark for _, _, mark in labelled} if is_tagged else set()
    if not marks and sum(bool(category_named(tag)) for _, tag, _ in labelled) * 2 <= len(cards):
        return cards
    for at, (text, tag, mark) in tags.items():
        if at == 0 and label_key(tag) in DESCRIBING:
            notes.at(cards[0].line, "took this for a header", cards[0].text)
            cards[0] = Card(cards[0].line, "")
        elif mark in marks or category_named(tag):
            notes.at(cards[at].line, "took the end of an entry for its level or category", tag)
            category = cards[at].category or category_named(tag)
            cards[at] = replace(cards[at], text=text, category=category, level=tag)
    return cards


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
    if len(text) > _MAX_CHARACTERS or (cells := width(_shown(text))) > MAX_CELLS:
        raise notes.refusal(
            f"has an entry on line {card.line} that is too long: {quoted(text)}. The limit is "
            f"{MAX_CELLS} cells (a letter takes one, a wide character two). Shorten it, put each "
            "entry on its own line, or start the line with # to skip it."
        )
    if not text.isalpha() and re.search(r"[^\d\s] ?[,，、;；] ?\w", text):
        what = "kept as one entry; if these are two names for it, put / between them"
        notes.at(card.line, what, text)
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
