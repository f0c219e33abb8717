"""The computer on either side of Duet."""

from collections.abc import Collection, Iterator, Sequence
from math import log

from partygames.computer import lexicon, operative, small_talk, spymaster
from partygames.computer.board import Found, Hazard, Hint, Key, Search, Withdrawn
from partygames.computer.operative import Grasp
from partygames.computer.player import Act, Computer, Sight
from partygames.core.errors import PlayerError
from partygames.core.machine import Move
from partygames.games.duet.moves import Clue, Guess, Pass, Stumped, Unsure
from partygames.games.duet.state import Event, Identity, Side, other, side_of
from partygames.games.duet.view import View

STYLE = "careful"
LEVEL = "hard"  # It matters only when the computer plays both sides.

# Of the cards that are one thing on its own key, this many are agents on its partner's, and one is
# an assassin.
AGENTS_AMONG: dict[Identity, int] = {"agent": 3, "bystander": 5, "assassin": 1}
USUAL_AGENT_CHANCE, USUAL_ASSASSIN_CHANCE = 9 / 25, 3 / 25
# What those chances add to a word's link.
AGENT_WEIGHT = 0.1
ASSASSIN_WEIGHT = 0.5
DEAR_MISTAKE_DOUBT = 0.08  # once a bystander costs two turns


class Player(Computer):
    def unknown_words(self, words: Sequence[str], language: str) -> Collection[str]:
        return lexicon.unknown_words(words)

    def act(self, sight: Sight) -> Act:
        view, move = sight.view, choose_move(sight.view, sight.seat, sight.is_live)
        if view.phase == "sudden-death":  # Nobody may talk.
            return Act(move=move)
        found = [event.identity == "agent" for event in view.log if event.kind == "guess"]
        words = [card.word for card in view.cards]
        remark = small_talk.remark(move, found, view.guesses_made, words, view.language)
        return Act(remark=remark, move=move)


PLAYER = Player()


def choose_move(view: View, seat: str, may_ask: bool = False) -> Move:
    """The side's next move, which depends on nothing but these arguments."""
    if view.phase == "over":
        raise PlayerError("The game is over.")
    side = side_of(seat)
    if side and side in view.guessers:
        return _guess(view, side, may_ask)
    if side is None or view.phase != "clue" or view.giver not in (None, side):
        raise PlayerError("The next move is not this seat's.")
    idea = spymaster.give_clue(_key(view, side), STYLE)
    return Clue(len(idea.meant), idea.word, meant=idea.meant)


def _key(view: View, side: Side) -> Key:
    hazards: dict[Identity | None, Hazard] = {
        "bystander": Hazard.ENDS_TURN if view.mistakes_left else Hazard.SETS_BACK,
        "assassin": Hazard.LOSES_GAME,
    }
    cards = [card for card in view.cards if card.is_open_to(other(side))]
    clues = (event for event in view.log if event.kind == "clue")
    said = [(event.side, event.clue.word) for event in clues if event.clue and event.clue.word]
    gives_every_clue = Event("all-found", other(side)) in view.log
    return Key(
        agents=[card.word for card in cards if card.identity == "agent"],
        hazards={card.word: hazards[card.identity] for card in cards if card.identity in hazards},
        showing=[card.word for card in view.cards if not card.covered],
        own_clues=[word for giver, word in said if giver == side],
        other_clues=[word for giver, word in said if giver != side],
        is_last_chance=view.turns_left <= (1 if gives_every_clue else 2),
    )


def _guess(view: View, side: Side, may_ask: bool) -> Move:
    leanings = _leanings(view, side)
    search = Search(
        choices=list(leanings),
        history=list(_history(view, side)),
        must_guess=view.phase == "guess" and not view.guesses_made,
        # In the last turn a bystander costs nothing, where in sudden death it would lose.
        is_last_chance=view.turns_left <= 1,
        leanings=leanings,
    )
    if doubt := operative.reason_to_hand_back(search, may_ask):
        return Stumped() if doubt is Grasp.NOTHING else Unsure()
    word = operative.guess(search, LEVEL)
    if view.phase == "sudden-death":
        return Guess(word or operative.long_shot(search))
    return Pass() if word is None else Guess(word)


def _leanings(view: View, side: Side) -> dict[str, float]:
    """The words that may yet be agents on the partner's key, and what its own key says of each."""
    own_guesses = (event for event in view.log if event.kind == "guess" and event.side == side)
    tried = {event.word: event.identity for event in own_guesses}
    caution = 0 if view.mistakes_left else DEAR_MISTAKE_DOUBT
    by_identity: dict[Identity | None, float] = {}
    for identity, agents in AGENTS_AMONG.items():
        alike = [tried.get(card.word) for card in view.cards if card.identity == identity]
        if unfound := agents - alike.count("agent"):
            untried = alike.count(None)
            promise = AGENT_WEIGHT * log(unfound / untried / USUAL_AGENT_CHANCE)
            danger = ASSASSIN_WEIGHT * (1 / untried - USUAL_ASSASSIN_CHANCE)
            by_identity[identity] = promise - danger - caution
    cards = (card for card in view.cards if card.is_open_to(side))
    return {card.word: by_identity[card.identity] for card in cards if card.identity in by_identity}


def _history(view: View, side: Side) -> Iterator[Hint | Withdrawn | Found]:
    rekeys = [at for at, event in enumerate(view.log) if event.kind == "rekey"]
    has_clues = True
    for event in view.log[max(rekeys, default=0) :]:
        is_own = event.side == side
        if event.kind == "clue" and event.clue and not is_own:
            yield Hint(event.clue.word, event.clue.count, event.clue.by_computer)
        elif event.kind in ("stumped", "unsure") and is_own:
            yield Withdrawn()
        elif event.word and event.identity == "agent":
            yield Found(event.word, guessed=is_own and has_clues)
        elif event.kind == "sudden-death":
            has_clues = False
