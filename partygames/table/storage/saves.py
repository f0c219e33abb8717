"""Keeping the game in play in the store, and bringing one back."""

from collections.abc import Collection
from typing import Any, NamedTuple

import msgspec
from msgspec.json import decode, encode
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.machine import TABLE
from partygames.core.sentence import Sentence, sentence
from partygames.core.translation import marked, tr
from partygames.match.dealer import Dealer
from partygames.match.match import Match
from partygames.match.stored_steps import decode_steps, encode_step
from partygames.sketch.ops import Op
from partygames.store.database import NEWER
from partygames.store.gallery import Picture
from partygames.store.store import Store
from partygames.table import scoreboard
from partygames.table.game.live import LiveGame
from partygames.table.game.records import Dealt, Records
from partygames.table.seating.person import Person, Screen
from partygames.table.seating.roster import Roster
from partygames.table.seating.saved_people import as_stored
from partygames.table.setup.memory import WordMemory
from partygames.table.storage import older

IN_USE = marked("That game is open in another console. Join it with `partygames join`.")
_LOOKED_AT = 20
_DAMAGE = (
    PlayerError,
    ValueError,
    LookupError,
    TypeError,
    AssertionError,
    RecursionError,
    msgspec.MsgspecError,
)


class Save:
    """One game's place in the store. Each write holds only what has changed since the last."""

    def __init__(self, store: Store, game: LiveGame, roster: Roster, is_stored: bool) -> None:
        self._store = store
        self._game = game
        self._roster = roster
        self._id = game.id
        self._forget_what_is_stored()
        if is_stored:
            self._steps = {step.number: step for step in game.match.steps}
            self._ink = {id_: len(sketch.ops) for id_, sketch in game.match.sketches.items()}
            self._pictures = dict(game.pictures)
            self._is_scored = game.scene.outcome is not None

    @property
    def was_lost(self) -> bool:
        """Whether the file has been damaged, deleted or replaced since the game went into it."""
        return self._losses != self._store.database.losses

    def write(self, viewers: Collection[str] = ()) -> None:
        """`viewers` are the seats whose views are about to be shown."""
        game = self._game
        if self.was_lost:
            self._forget_what_is_stored()
        self._store.locks.take(self._id)  # Again, since the folder may have taken no lock at first.
        game.records.team_names = self._roster.team_names
        game.records.unnamed = self._roster.unnamed
        with self._store.database.batch():
            self._write_steps()
            self._write_ink()
            self._write_ending()
            self._put("opening", game.dealt)
            self._put("records", game.records)
            self._put("elapsed", round(game.clocks.elapsed, 1))
            self._put("members", [replace(as_stored(p), screen=Screen()) for p in self._roster])
            if game.dealt.chosen_seed is None:
                state = game.match.state
                self._memory.note(at for seat in viewers for at in game.rules.shown(state, seat))

    def close(self, keep_finished: bool = False) -> None:
        self.write()
        if self.was_lost:
            self.write()
        if self._game.scene.outcome and not keep_finished:
            self._store.games.delete(self._id)
        self._store.database.release_once_saved(self._id)

    def _forget_what_is_stored(self) -> None:
        self._steps = {}
        self._parts: dict[str, bytes] = {}
        self._ink = {}
        self._pictures = {}
        self._is_scored = False
        family, deck = self._game.rules.word_lists, self._game.match.state.deck
        self._memory = WordMemory(self._store, family, deck)
        self._losses = self._store.database.losses

    def _put(self, name: str, value: object) -> None:
        encoded = encode(value, order="deterministic")
        if self._parts.get(name) != encoded:
            self._parts[name] = encoded
            self._store.games.put_part(self._id, name, encoded)

    def _write_steps(self) -> None:
        game, games, steps = self._game, self._store.games, self._game.match.steps
        kept = len(steps)
        while kept and self._steps.get(steps[kept - 1].number) is not steps[kept - 1]:
            kept -= 1
        if kept == len(steps) == len(self._steps) and self._parts:
            return
        if not self._steps:
            games.clear_ink(self._id)  # Any that was rescued from a damaged file would be doubled.
            self._put("deck", game.match.state.deck)
        for at in range(kept, len(steps)):
            before = steps[at - 1] if at else None
            games.put_step(self._id, steps[at].number, encode_step(steps[at], before))
        games.keep_steps(self._id, steps[0].number, steps[-1].number)
        games.touch(self._id, game.rules.name, game.scene.summary, game.scene.outcome is not None)
        self._steps = {step.number: step for step in steps}

    def _write_ink(self) -> None:
        sketches = self._game.match.sketches
        for pad in self._ink.keys() - sketches.keys():
            self._store.games.clear_ink(self._id, pad)
            del self._ink[pad]
        for pad, sketch in sketches.items():
            start = self._ink.get(pad, 0)
            if len(sketch.ops) > start:
                self._store.games.add_ink(self._id, pad, start, encode(sketch.ops[start:]))
                self._ink[pad] = len(sketch.ops)

    def _write_ending(self) -> None:
        game = self._game
        for pad, picture in game.pictures.items():
            if self._pictures.get(pad) is not picture:
                self._store.gallery.put(picture)
                self._pictures[pad] = picture
        outcome, scores = game.scene.outcome, self._store.scores
        if outcome and not self._is_scored and game.rules.word_lists:  # The finale has none.
            scores.record(self._id, game.rules.name, scoreboard.result_of(game, outcome))
        elif self._is_scored and not outcome:
            scores.retract(self._id)
        self._is_scored = outcome is not None


class Stored(NamedTuple):
    dealt: Dealt
    match: Match
    records: Records
    people: list[Person]
    elapsed: float
    pictures: list[Picture]


def latest_game(store: Store) -> str:
    """The latest unfinished game, or else one whose console died showing the result."""
    if store.database.is_newer:
        raise PlayerError(tr(NEWER))
    saved = store.games.latest(_LOOKED_AT) or store.games.latest(_LOOKED_AT, over=True)
    if not saved and store.database.set_aside:
        raise PlayerError(str(damage_notice(store)))
    if not saved and store.database.failure:
        raise PlayerError(
            tr("No saved game could be read: {cause}.", cause=tr(store.database.failure))
        )
    if not saved:
        raise PlayerError(tr("There is no unfinished game. Run `partygames` to start one."))
    free = [game.id for game in saved if not game.in_use]
    if not free:
        raise PlayerError(tr(IN_USE))
    return free[0]


def damage_notice(store: Store) -> Sentence:
    return sentence(
        "Your saved data was damaged. It is set aside as {file}.",
        file=store.database.set_aside[-1].name,
    )


def load(store: Store, game_id: str, dealer: Dealer) -> Stored:
    """Takes the game's lock, and reads it."""
    if not (game_id.isascii() and game_id.isalnum()):  # It names the lock's file.
        raise PlayerError(tr("There is no such saved game."))
    if not store.locks.take(game_id):
        raise PlayerError(tr(IN_USE))
    try:
        return _load(store, game_id, dealer)
    except _DAMAGE:
        store.database.release_once_saved(game_id)
        raise PlayerError(tr("That saved game is damaged or gone, and cannot be opened.")) from None


def _load(store: Store, game_id: str, dealer: Dealer) -> Stored:
    parts = store.games.parts(game_id)
    dealt = decode(parts["opening"], type=Dealt)
    game, deck = dealer.game(dealt.plan.game), decode(parts["deck"], type=Deck)
    steps = decode_steps(store.games.steps(game_id), game.state_type, deck)
    for step in steps:
        game.scene(step.state)  # Better a refusal now than a crash at every resume.
    game.view(steps[-1].state, TABLE)
    match = Match(game, steps, dealer.computers.get(game.name))
    for pad, sketch in match.sketches.items():
        for chunk in store.games.ink(game_id, pad):
            for op in decode(chunk, type=list[Op]):
                sketch.apply(op)
    # The state's own options, since format 1 kept whatever unknown ones it was sent.
    plan = replace(dealt.plan, options=msgspec.to_builtins(match.state.options))
    fields = decode(parts["records"], type=dict[str, Any])
    records = older.read_records(fields)
    people = older.read_people(decode(parts["members"], type=list[dict[str, Any]]))
    if "team_names" not in fields:
        older.upgrade_format_1(match, records, people, plan.party)
    elapsed, pictures = decode(parts["elapsed"], type=float), store.gallery.of_game(game_id)
    return Stored(replace(dealt, plan=plan), match, records, people, elapsed, pictures)
