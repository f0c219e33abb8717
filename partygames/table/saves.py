"""Keeping the game in play in the store, and bringing one back."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec
from msgspec.json import decode, encode
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.machine import TABLE
from partygames.core.scene import Outcome
from partygames.core.text import fold
from partygames.sketch.ops import Op
from partygames.store.database import NEWER
from partygames.store.gallery import Picture
from partygames.store.store import Store
from partygames.table import scoreboard
from partygames.table.game.live import LiveGame
from partygames.table.game.match import Match, Step
from partygames.table.game.records import Origins, Records
from partygames.table.game.stored_steps import decode_steps, encode_step
from partygames.table.people.roster import Person, Roster
from partygames.table.secrets import CONSOLE_MARK
from partygames.table.setup.dealer import Dealer
from partygames.table.setup.memory import WordMemory

IN_USE = "That game is open in another console. Join it with `partygames join`."
_LOOKED_AT = 20
_DAMAGE = (ValueError, LookupError, TypeError, AssertionError, RecursionError, msgspec.MsgspecError)


class Save:
    """One game's place in the store. Each write holds only what has changed since the last."""

    _steps: dict[int, Step]
    _parts: dict[str, bytes]
    _ink: dict[str, int]
    _pictures: dict[str, Picture]
    _memory: WordMemory
    _losses: int
    outcome: Outcome | None  # As it is filed.

    def __init__(self, store: Store, game: LiveGame, roster: Roster, is_stored: bool) -> None:
        self._store = store
        self._game = game
        self._roster = roster
        self._id = game.origins.id
        store.locks.take(self._id)
        self._forget_what_is_stored()
        if is_stored:
            self._steps = {step.number: step for step in game.match.steps}
            self._ink = {id_: len(sketch.ops) for id_, sketch in game.pads.sketches.items()}
            self._pictures = dict(game.pads.pictures)
            self.outcome = scoreboard.filed(game.scene.outcome, game.origins.players)

    def write(self, viewers: Collection[str] = ()) -> None:
        """`viewers` are the seats whose views are about to be shown."""
        had_failed = self._store.database.failure
        self._write_changes(viewers)
        if self._losses != self._store.database.losses:
            self._forget_what_is_stored()
            self._write_changes(viewers)
        if had_failed and not self._store.database.failure:
            self._store.locks.take(self._id)  # The folder may have taken no lock either.

    def close(self, keep_finished: bool = False) -> None:
        self.write()
        if self._game.scene.outcome and not keep_finished:
            self._store.games.delete(self._id)
        self._store.locks.release(self._id)

    def _write_changes(self, viewers: Collection[str]) -> None:
        game = self._game
        game.records.team_names = self._roster.team_names
        game.records.unnamed = self._roster.unnamed
        with self._store.database.batch():
            self._write_steps()
            self._write_ink()
            self._write_ending()
            self._put("opening", game.origins)
            self._put("records", game.records)
            self._put("elapsed", round(game.clocks.elapsed, 1))
            self._put("members", [person.as_stored() for person in self._roster])
            if game.origins.chosen_seed is None:
                state = game.match.state
                self._memory.note(at for seat in viewers for at in game.rules.shown(state, seat))

    def _forget_what_is_stored(self) -> None:
        self._steps, self._parts, self._ink, self._pictures, self.outcome = {}, {}, {}, {}, None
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
        sketches = self._game.pads.sketches
        if self._ink.keys() - sketches.keys():
            self._store.games.clear_ink(self._id)
            self._ink = {}
        for pad, sketch in sketches.items():
            start = self._ink.get(pad, 0)
            if len(sketch.ops) > start:
                self._store.games.add_ink(self._id, pad, start, encode(sketch.ops[start:]))
                self._ink[pad] = len(sketch.ops)

    def _write_ending(self) -> None:
        game = self._game
        for pad, picture in game.pads.pictures.items():
            if self._pictures.get(pad) is not picture:
                self._store.gallery.put(picture)
                self._pictures[pad] = picture
        outcome = scoreboard.filed(game.scene.outcome, game.origins.players)
        if outcome and not self.outcome:
            self._store.scores.record(self._id, game.rules.name, outcome)
            self.outcome = outcome
        elif self.outcome and not outcome:
            self._store.scores.retract(self._id)
            self.outcome = None


class Stored(NamedTuple):
    origins: Origins
    match: Match
    records: Records
    people: list[Person]
    elapsed: float
    ink: dict[str, list[Op]]
    pictures: list[Picture]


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


def load(store: Store, game_id: str, dealer: Dealer) -> Stored:
    """Takes the game's lock, and reads it."""
    if not (game_id.isascii() and game_id.isalnum()):  # It names the lock's file.
        raise PlayerError("There is no such saved game.")
    if not store.locks.take(game_id):
        raise PlayerError(IN_USE)
    try:
        return _load(store, game_id, dealer)
    except _DAMAGE:
        store.locks.release(game_id)
        raise PlayerError("That saved game is damaged or gone, and cannot be opened.") from None


def _load(store: Store, game_id: str, dealer: Dealer) -> Stored:
    parts = store.games.parts(game_id)
    origins = decode(parts["opening"], type=Origins)
    game, deck = dealer.games[origins.plan.game], decode(parts["deck"], type=Deck)
    steps = decode_steps(store.games.steps(game_id), game.state_type, deck)
    for step in steps:
        game.scene(step.state)  # Better a refusal now than a crash at every resume.
    game.view(steps[-1].state, TABLE)
    match = Match(game, steps, dealer.computers.get(game.name))
    # The state's own options, since format 1 kept whatever unknown ones it was sent.
    plan = replace(origins.plan, options=msgspec.to_builtins(match.state.options))
    records = decode(parts["records"], type=Records)
    ink = {
        pad: [op for chunk in store.games.ink(game_id, pad) for op in decode(chunk, type=list[Op])]
        for pad in records.sheets
    }
    people = decode(parts["members"], type=list[Person])
    elapsed, pictures = decode(parts["elapsed"], type=float), store.gallery.of_game(game_id)
    stored = Stored(replace(origins, plan=plan), match, records, people, elapsed, ink, pictures)
    if records.team_names is None:
        _upgrade_format_1(stored)
    return stored


def _upgrade_format_1(stored: Stored) -> None:
    """It kept the console's players in the plan, and did not note what was shown there."""
    match, ledger, party = stored.match, stored.records.ledger, stored.origins.plan.party
    benches = len(match.game.benches(match.state.options))
    teams = [list(team.players) for team in party.teams]
    if len(teams) != benches:
        teams = [party.names[bench::benches] for bench in range(benches)]
    seated = {fold(person.name) for person in stored.people}
    teams = [[name for name in team if fold(name) not in seated] for team in teams]
    for bench, team in enumerate(teams):
        stored.people.extend(Person(n, bench, has_screen=False, chose_team=True) for n in team)
    stored.records.team_names = [team.name for team in party.teams]
    stored.records.unnamed = max(0, party.players - len(stored.people))
    scene = match.game.scene(match.state)
    pinned = {seat for person in stored.people for seat in person.pins}
    for role in scene.roles:
        if not role.secret or role.computer or role.seat in pinned:
            continue
        names = teams[role.bench] or [""]
        holder = ledger.turns.setdefault(f"{role.seat}/{role.rota}", names[role.rota % len(names)])
        secret = scene.secret_of(role.seat)
        if secret and secret.dealt and match.steps[-1].number and fold(holder) not in seated:
            ledger.knows.setdefault(secret.id, set()).add(CONSOLE_MARK)
