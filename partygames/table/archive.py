"""Keeping a sitting in the store, and bringing one back.

States are stored whole, so that no old move is ever replayed through newer rules.
"""

from collections.abc import Collection, Mapping

import msgspec
from msgspec.json import decode, encode
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.game import Game
from partygames.core.machine import TABLE
from partygames.core.scene import Outcome
from partygames.sketch.ops import Op
from partygames.store.database import NEWER
from partygames.store.gallery import Picture
from partygames.store.store import Store
from partygames.table.match import Match, Step
from partygames.table.members import Member, Members
from partygames.table.memory import WordMemory
from partygames.table.sitting import Opening, Records, Sitting

IN_USE = "That game is open in another console. Join it with `partygames join`."
_LOOKED_AT = 20


class Archive:
    """Each save writes only what has changed since the last."""

    _steps: list[Step]
    _parts: dict[str, bytes]
    _ink: dict[str, int]
    _pictures: dict[str, Picture]
    _outcome: Outcome | None
    _memory: WordMemory
    _losses: int

    def __init__(self, store: Store, sitting: Sitting, is_stored: bool = False) -> None:
        self._store = store
        self._sitting = sitting
        self._id = sitting.opening.id
        store.locks.take(self._id)
        self._forget_what_is_stored()
        if is_stored:
            self._steps = list(sitting.match.steps)
            self._ink = {id_: len(sketch.ops) for id_, sketch in sitting.sketches.items()}
            self._pictures = dict(sitting.pictures)
            self._outcome = sitting.scene.outcome

    def save(self, viewers: Collection[str] = ()) -> None:
        """`viewers` are the seats whose views are about to be shown."""
        had_failed = self._store.database.failure
        self._save_changes(viewers)
        if self._losses != self._store.database.losses:
            self._forget_what_is_stored()
            self._save_changes(viewers)
        if had_failed and not self._store.database.failure:
            self._store.locks.take(self._id)  # The folder may have taken no lock either.

    def close(self, keep_finished: bool = False) -> None:
        self.save()
        if self._sitting.scene.outcome and not keep_finished:
            self._store.games.delete(self._id)
        self._store.locks.release(self._id)

    def _save_changes(self, viewers: Collection[str]) -> None:
        sitting = self._sitting
        with self._store.database.batch():
            self._save_steps()
            self._save_ink()
            self._save_ending()
            self._put("records", sitting.records)
            self._put("elapsed", round(sitting.clock.elapsed, 1) if sitting.clock else 0)
            members = sitting.seating.members.regulars
            self._put("members", [replace(m, online=False, points_at=None) for m in members])
            if sitting.opening.chosen_seed is None:
                state = sitting.match.state
                self._memory.note(at for seat in viewers for at in sitting.game.shown(state, seat))

    def _forget_what_is_stored(self) -> None:
        self._steps, self._parts, self._ink, self._pictures, self._outcome = [], {}, {}, {}, None
        game, deck = self._sitting.game.name, self._sitting.match.state.deck
        self._memory = WordMemory(self._store, game, deck)
        self._losses = self._store.database.losses

    def _put(self, name: str, value: object) -> None:
        encoded = encode(value, order="deterministic")
        if self._parts.get(name) != encoded:
            self._parts[name] = encoded
            self._store.games.put_part(self._id, name, encoded)

    def _save_steps(self) -> None:
        sitting, games = self._sitting, self._store.games
        steps = sitting.match.steps
        if self._steps and self._steps[-1] is steps[-1] and self._parts:
            return
        if not self._steps:
            games.clear_ink(self._id)  # Any that was rescued from a damaged file would be doubled.
            self._put("opening", sitting.opening)
            self._put("deck", sitting.match.state.deck)
        stored = set(map(id, self._steps))
        for step in steps:
            if id(step) not in stored:
                without_deck = replace(step, state=replace(step.state, deck=Deck()))
                games.put_step(self._id, step.number, encode(without_deck))
        games.keep_steps(self._id, steps[0].number, steps[-1].number)
        over = sitting.scene.outcome is not None
        games.touch(self._id, sitting.game.name, sitting.scene.summary, over)
        self._steps = list(steps)

    def _save_ink(self) -> None:
        sketches = self._sitting.sketches
        if self._ink.keys() - sketches.keys():
            self._store.games.clear_ink(self._id)
            self._ink = {}
        for pad, sketch in sketches.items():
            start = self._ink.get(pad, 0)
            if len(sketch.ops) > start:
                self._store.games.add_ink(self._id, pad, start, encode(sketch.ops[start:]))
                self._ink[pad] = len(sketch.ops)

    def _save_ending(self) -> None:
        sitting = self._sitting
        for pad, picture in sitting.pictures.items():
            if self._pictures.get(pad) is not picture:
                self._store.gallery.put(picture)
                self._pictures[pad] = picture
        outcome = sitting.scene.outcome
        if outcome and outcome != self._outcome:
            self._store.scores.record(self._id, sitting.game.name, outcome)
        elif self._outcome and not outcome:
            self._store.scores.retract(self._id)
        self._outcome = outcome


def latest_game(store: Store) -> str:
    """The latest unfinished game, or else one whose console died showing the result."""
    if store.database.is_newer:
        raise PlayerError(NEWER)
    saved = store.games.latest(_LOOKED_AT) or store.games.latest(_LOOKED_AT, over=True)
    if not saved and store.database.set_aside:
        raise PlayerError(damage_notice(store))
    if not saved and store.database.failure:
        raise PlayerError(f"No saved game could be read: {store.database.failure}.")
    if not saved:
        raise PlayerError("There is no unfinished game. Run `partygames` to start one.")
    free = [game.id for game in saved if not game.in_use]
    if not free:
        raise PlayerError(IN_USE)
    return free[0]


def damage_notice(store: Store) -> str:
    return f"Your saved data was damaged. It is set aside as {store.database.set_aside[-1].name}."


def restore(
    store: Store, game_id: str, games: Mapping[str, Game], members: Members, now: float
) -> Sitting:
    if not store.locks.take(game_id):
        raise PlayerError(IN_USE)
    try:
        return _restore(store, game_id, games, members, now)
    except (ValueError, LookupError, TypeError, AssertionError, msgspec.MsgspecError):
        store.locks.release(game_id)
        raise PlayerError("That saved game is damaged or gone, and cannot be opened.") from None


def _restore(
    store: Store, game_id: str, games: Mapping[str, Game], members: Members, now: float
) -> Sitting:
    parts = store.games.parts(game_id)
    opening = decode(parts["opening"], type=Opening)
    game, deck = games[opening.plan.game], decode(parts["deck"], type=Deck)
    steps = [
        replace(step, state=replace(msgspec.convert(step.state, game.state_type), deck=deck))
        for step in (decode(text, type=Step) for text in store.games.steps(game_id))
    ]
    for step in steps:
        game.view(step.state, TABLE)  # Better a refusal now than a crash at every resume.
    sitting = Sitting(opening, Match(game, steps), members, decode(parts["records"], type=Records))
    for pad, sketch in sitting.sketches.items():
        for chunk in store.games.ink(game_id, pad):
            for op in decode(chunk, type=list[Op]):
                sketch.apply(op)
    sitting.pictures = {picture.pad: picture for picture in store.gallery.of_game(game_id)}
    sitting.wind_clock(now, decode(parts["elapsed"], type=float), grace=1)
    for saved in decode(parts["members"], type=list[Member]):
        member = members.get(saved.name) or members.add(saved)
        member.bench, member.pins = saved.bench, saved.pins
    return sitting
