"""The grid as a screen shows it: to everybody, as one side's key, or with both at the end."""

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.presentation import Badge
from partygames.core.translation import (
    listed,
    marked,
    tr,
    with_commas,
)
from partygames.games.duet import story
from partygames.games.duet.scene import BENCHES
from partygames.games.duet.state import SIDES, Identity, Side, other
from partygames.games.duet.story import COLOURS, IN_BRIEF, MARKS
from partygames.games.duet.view import Card, View
from partygames.games.wordgrid.board import Grid, Tile, big_clue_text, clue_text, shown

_LETTERS: dict[Side, str] = {"side-a": "A", "side-b": "B"}
_MOST_TELLING: tuple[Identity, ...] = ("agent", "assassin", "bystander")
_ON_A_KEY: dict[Identity, str] = {
    "agent": marked("an agent on {side}'s key"),
    "bystander": marked("a bystander on {side}'s key"),
    "assassin": marked("an assassin on {side}'s key"),
}


def grid(view: View, audience: Audience, reader: Side | None) -> Grid:
    """`reader` is the side whose key is on this screen."""
    if view.phase == "over":
        tiles = (_with_both_sides(card, view) for card in view.cards)
        return Grid(tuple(tiles), legend=_legend_of_both_sides(audience))
    public = Grid(
        tiles=tuple(_public(card, audience) for card in view.cards),
        clue=clue_text(view.clue) if view.clue else "",
        big_clue=big_clue_text(view.clue) if view.clue else "",
        allowance=tr("no limit on guesses") if view.clue else "",
        news=story.latest(view, audience) if view.log else _first_words(audience),
        legend=_legend_of_marks(view, audience),
    )
    return _as_key(public, view, story.name(other(reader), audience)) if reader else public


def _first_words(audience: Audience) -> str:
    if any(place.role.computer for place in audience.places):
        return tr("Find all 15 agents with the computer.")
    return tr("Find all 15 agents together.")


def _public(card: Card, audience: Audience) -> Tile:
    word = shown(card.word)
    if card.found:
        return Tile(word, True, COLOURS["agent"], MARKS["agent"], tr("an agent, found"))
    if not card.marks:
        return Tile(word)
    who = listed([story.name(side, audience) for side in card.marks])
    if card.covered:
        met = tr("{both} met a bystander here", both=who)
        # Translators: on a card that both sides have missed. At most 8 cells.
        return Tile(word, True, COLOURS["bystander"], MARKS["bystander"], met, tr("○ both"))
    met = tr("{name} met a bystander here", name=who)
    return Tile(word, meaning=met, note=_met_by(card.marks[0]))


def _met_by(side: Side) -> str:
    # Translators: on a card that side A or B has missed. At most 8 cells; "○ {letter}" will do.
    return tr("○ by {letter}", letter=_LETTERS[side])


def _legend_of_marks(view: View, audience: Audience) -> tuple[Badge, ...]:
    return tuple(
        Badge(
            # Translators: explains the mark on a card that this player guessed wrongly.
            tr("{mark}: {name} missed", mark=_met_by(side), name=story.name(side, audience)),
            BENCHES[side].colour,
        )
        for side in SIDES
        if any(card.marks == (side,) and not card.found for card in view.cards)
    )


def _as_key(public: Grid, view: View, partner: str) -> Grid:
    """All its words name the partner, since a key says nothing of its reader's own guesses."""
    meanings: dict[Identity, str] = {
        "agent": tr("for {partner} to find", partner=partner),
        "bystander": tr("a bystander for {partner}", partner=partner),
        "assassin": tr("fatal for {partner}", partner=partner),
    }
    tiles, agents = [], []
    for card, tile in zip(view.cards, public.tiles, strict=True):
        if card.identity and not card.covered:
            colour, mark = COLOURS[card.identity], MARKS[card.identity]
            meaning = "; ".join(filter(None, [meanings[card.identity], tile.meaning]))
            tile = replace(tile, colour=colour, mark=mark, meaning=meaning)
            if card.identity == "agent":
                agents.append(tile.word)
        tiles.append(tile)
    yours = tr("For {partner} to find: no more", partner=partner)
    if agents:
        yours = tr("For {partner} to find: {words}", partner=partner, words=with_commas(agents))
    return replace(
        public,
        tiles=tuple(tiles),
        yours=yours,
        legend=tuple(Badge(f"{MARKS[each]} {meanings[each]}", COLOURS[each]) for each in meanings),
    )


def _with_both_sides(card: Card, view: View) -> Tile:
    assert card.sides is not None
    last, sides = view.log[-1], card.sides
    identity = min(sides.values(), key=_MOST_TELLING.index)
    if card.word == last.word and last.identity:
        identity = last.identity  # The card that ended the game keeps the look of that guess.
    return Tile(
        shown(card.word),
        card.covered,
        COLOURS[identity],
        MARKS[identity],
        listed([tr(_ON_A_KEY[sides[side]], side=story.title(side)) for side in SIDES]),
        " ".join(f"{_LETTERS[side]}{MARKS[sides[side]]}" for side in SIDES),
    )


def _legend_of_both_sides(audience: Audience) -> tuple[Badge, ...]:
    keys = (
        Badge(
            tr("{letter}: {name}'s key", letter=_LETTERS[side], name=story.name(side, audience)),
            BENCHES[side].colour,
        )
        for side in SIDES
    )
    marks = (Badge(f"{MARKS[each]} {tr(IN_BRIEF[each])}", COLOURS[each]) for each in MARKS)
    return (*keys, *marks)
