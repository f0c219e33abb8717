"""The grid as a screen shows it: to everybody, as one side's key, or with both at the end."""

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.presentation import Badge
from partygames.core.translation import listed
from partygames.games.duet import story
from partygames.games.duet.scene import BENCHES
from partygames.games.duet.state import AGENTS, SIDES, Identity, Side, other
from partygames.games.duet.story import COLOURS, MARKS, MEANINGS
from partygames.games.duet.view import Card, View
from partygames.games.wordgrid.board import Grid, Tile, big_clue_text, clue_text, shown

_LETTERS: dict[Side, str] = {"side-a": "A", "side-b": "B"}
_MOST_TELLING: tuple[Identity, ...] = ("agent", "assassin", "bystander")


def grid(view: View, audience: Audience, reader: Side | None) -> Grid:
    """`reader` is the side whose key is on this screen."""
    if view.phase == "over":
        tiles = (_with_both_sides(card, view) for card in view.cards)
        return Grid(tuple(tiles), legend=_legend_of_both_sides(audience))
    public = Grid(
        tiles=tuple(_public(card, audience) for card in view.cards),
        clue=clue_text(view.clue) if view.clue else "",
        big_clue=big_clue_text(view.clue) if view.clue else "",
        allowance="no limit on guesses" if view.clue else "",
        news=story.latest(view, audience) if view.log else _first_words(audience),
        legend=_legend_of_marks(view, audience),
    )
    return _as_key(public, view, story.name(other(reader), audience)) if reader else public


def _first_words(audience: Audience) -> str:
    has_computer = any(place.role.computer for place in audience.places)
    return f"Find all {AGENTS} agents {'with the computer' if has_computer else 'together'}."


def _public(card: Card, audience: Audience) -> Tile:
    word = shown(card.word)
    if card.found:
        return Tile(word, True, COLOURS["agent"], MARKS["agent"], "an agent, found")
    if not card.marks:
        return Tile(word)
    met = f"{listed([story.name(side, audience) for side in card.marks])} met a bystander here"
    if card.covered:
        return Tile(word, True, COLOURS["bystander"], MARKS["bystander"], met, "○ both")
    return Tile(word, meaning=met, note=_met_by(card.marks[0]))


def _met_by(side: Side) -> str:
    return f"○ by {_LETTERS[side]}"


def _legend_of_marks(view: View, audience: Audience) -> tuple[Badge, ...]:
    return tuple(
        Badge(f"{_met_by(side)}: {story.name(side, audience)} missed", BENCHES[side].colour)
        for side in SIDES
        if any(card.marks == (side,) and not card.found for card in view.cards)
    )


def _as_key(public: Grid, view: View, partner: str) -> Grid:
    """All its words name the partner, since a key says nothing of its reader's own guesses."""
    meanings: dict[Identity, str] = {
        "agent": f"for {partner} to find",
        "bystander": f"a bystander for {partner}",
        "assassin": f"fatal for {partner}",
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
    return replace(
        public,
        tiles=tuple(tiles),
        yours=f"For {partner} to find: {', '.join(agents) or 'no more'}",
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
        listed([f"{MEANINGS[sides[side]]} on {BENCHES[side].title}'s key" for side in SIDES]),
        " ".join(f"{_LETTERS[side]}{MARKS[sides[side]]}" for side in SIDES),
    )


def _legend_of_both_sides(audience: Audience) -> tuple[Badge, ...]:
    keys = (
        Badge(f"{_LETTERS[side]}: {story.name(side, audience)}'s key", BENCHES[side].colour)
        for side in SIDES
    )
    return (*keys, *(Badge(f"{MARKS[each]} {each}", COLOURS[each]) for each in MARKS))
