"""The computer in any seat of Codenames."""

from collections.abc import Collection, Iterator, Sequence

from partygames.computer import lexicon, operative, small_talk, spymaster
from partygames.computer.board import Found, Hazard, Hint, Key, Search, Withdrawn
from partygames.computer.operative import Grasp
from partygames.computer.player import Act, Computer, Sight
from partygames.core.errors import PlayerError
from partygames.core.machine import Move
from partygames.games.codenames.moves import Clue, Cover, Guess, Pass, Stumped, Unsure
from partygames.games.codenames.state import Identity, Level, Style, other
from partygames.games.codenames.view import View


class Player(Computer):
    def unknown_words(self, words: Sequence[str], language: str) -> Collection[str]:
        return lexicon.unknown_words(words)

    def act(self, sight: Sight) -> Act:
        view, level, style = sight.view, sight.options.level, sight.options.style
        move = choose_move(view, sight.seat, level, style, sight.is_live)
        guesses = (each for each in view.log if each.kind == "guess" and each.team == view.turn)
        found = [guess.identity == view.turn for guess in guesses]
        words = [card.word for card in view.cards]
        remark = small_talk.remark(move, found, view.guesses_made, words, view.language)
        return Act(remark=remark, move=move)


PLAYER = Player()


def choose_move(view: View, seat: str, level: Level, style: Style, may_ask: bool = False) -> Move:
    """The seat's next move, which depends on nothing but these arguments."""
    if view.phase == "over":
        raise PlayerError("The game is over.")
    role = "operative" if view.phase == "guess" else "spymaster"
    guesses_for_both = view.mode == "three" and role == "operative" and seat.endswith(role)
    if seat != f"{view.turn}-{role}" and not guesses_for_both:
        raise PlayerError(f"The next move is the {view.turn} {role}'s.")
    if view.phase == "guess":
        return _guess(view, level, may_ask)
    if view.phase == "cover":
        return _cover(view)
    idea = spymaster.give_clue(_key(view), style)
    return Clue(len(idea.meant), idea.word, meant=idea.meant)


def _key(view: View) -> Key:
    rival = other(view.turn)
    rival_is_about_to_win = view.agents_left[rival] == 1
    hazards: dict[Identity, Hazard] = {
        "bystander": Hazard.ENDS_TURN,
        rival: Hazard.LOSES_GAME if rival_is_about_to_win else Hazard.SETS_BACK,
        "assassin": Hazard.LOSES_GAME,
    }
    clues = (event for event in view.log if event.kind == "clue")
    said = [(event.team, event.clue.word) for event in clues if event.clue and event.clue.word]
    return Key(
        agents=_showing(view, view.turn),
        hazards={word: hazard for who, hazard in hazards.items() for word in _showing(view, who)},
        showing=[card.word for card in view.cards if not card.covered],
        own_clues=[word for team, word in said if team == view.turn],
        other_clues=[word for team, word in said if team == rival],
        is_last_chance=rival_is_about_to_win,
    )


def _cover(view: View) -> Cover:
    """In co-op, the opposing agent most in the way; after a foul, the own agent hardest to pair."""
    agents = _showing(view, view.turn)
    if view.mode == "coop":
        return Cover(spymaster.most_in_the_way(_showing(view, other(view.turn)), agents))
    return Cover(spymaster.hardest_to_pair(agents))


def _guess(view: View, level: Level, may_ask: bool) -> Move:
    could_win = view.guesses_left is None or view.guesses_left >= view.agents_left[view.turn]
    search = Search(
        choices=[card.word for card in view.cards if not card.covered],
        history=list(_history(view)),
        must_guess=not view.guesses_made,
        is_last_chance=could_win and view.agents_left[other(view.turn)] == 1,
    )
    if doubt := operative.reason_to_hand_back(search, may_ask):
        return Stumped() if doubt is Grasp.NOTHING else Unsure()
    word = operative.guess(search, level)
    return Pass() if word is None else Guess(word)


def _history(view: View) -> Iterator[Hint | Withdrawn | Found]:
    rekeys = [at for at, event in enumerate(view.log) if event.kind == "rekey"]
    for event in view.log[max(rekeys, default=0) :]:
        is_own = event.team == view.turn
        if event.kind == "clue" and event.clue and is_own:
            yield Hint(event.clue.word, event.clue.count, event.clue.by_computer)
        elif event.kind in ("stumped", "unsure") and is_own:
            yield Withdrawn()
        elif event.word and event.identity == view.turn:
            yield Found(event.word, guessed=event.kind == "guess" and is_own)


def _showing(view: View, identity: Identity) -> list[str]:
    return [card.word for card in view.cards if not card.covered and card.identity == identity]
