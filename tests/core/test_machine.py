"""The gate, tried on a game that is nothing but a door."""

import pytest
from msgspec import Struct
from msgspec.structs import replace

from partygames.core.machine import ONLY_TABLE, TABLE, Machine, Move, Refusal, Rule, Timeout, Who


class Door(Struct, frozen=True):
    phase: str = "shut"
    turn_id: int = 1
    locked: bool = False


class Knock(Move, frozen=True, tag="knock"):
    times: int = 1


class Beep(Move, frozen=True, tag="beep"):
    pass


def knock(door, _seat, move):
    return replace(door, phase="open") if move.times == 3 else Refusal("Knock three times.")


def shut(door, _seat, _move):
    return replace(door, phase="shut")


GUEST = Who("Only a guest may do that.", lambda _: ["guest"])
MACHINE = Machine(
    {"shut": "Not now: the door is shut.", "open": "Not now: the door is open."},
    [
        Rule("shut", Knock, GUEST, knock, ("open",), lambda d: "Locked." if d.locked else None),
        Rule("shut", Beep, GUEST, shut, ("shut",), automatic=True),
        Rule("open", Timeout, ONLY_TABLE, shut, ("shut",)),
    ],
)


@pytest.mark.parametrize("seat", ["guest", TABLE])
def test_the_right_seat_or_the_table_may_make_a_move(seat):
    assert MACHINE.apply(Door(), seat, Knock(3)) == Door("open")


@pytest.mark.parametrize(
    ("door", "seat", "move", "refusal"),
    [
        (Door("open"), "guest", Knock(3), Refusal("Not now: the door is open.", "phase")),
        (Door(), "cat", Knock(3), Refusal("Only a guest may do that.", "seat")),
        (Door("open"), "guest", Timeout(), Refusal("Only the table may do that.", "seat")),
        (Door(locked=True), TABLE, Knock(3), Refusal("Locked.", "rule")),
        (Door(), "guest", Knock(2), Refusal("Knock three times.", "rule")),
    ],
)
def test_a_refusal_says_what_stood_in_the_way(door, seat, move, refusal):
    assert MACHINE.apply(door, seat, move) == refusal


def test_a_move_that_answers_an_earlier_turn_is_late():
    assert MACHINE.apply(Door(turn_id=2), "guest", Knock(3, turn_id=1)).kind == "late"
    assert MACHINE.apply(Door(turn_id=2), "guest", Knock(3, turn_id=2)).phase == "open"


def test_live_moves_are_those_that_a_person_could_make_now():
    assert MACHINE.live_moves(Door(), "guest") == ("knock",)
    assert MACHINE.live_moves(Door(), "cat") == ()
    assert MACHINE.live_moves(Door(locked=True), "guest") == ()
    assert MACHINE.live_moves(Door("open"), TABLE) == ("timeout",)


def test_fields_are_parsed_into_a_move():
    assert MACHINE.parse({"move": "knock", "times": 3}) == Knock(3)


@pytest.mark.parametrize("name", ["kick", None, 3, ["knock"]])
def test_an_unknown_move_is_told_the_known_ones(name):
    reason = "That is not a move of this game, which has knock, look and timeout."
    assert MACHINE.parse({"move": name}, also=["look"]) == Refusal(reason, "malformed")


@pytest.mark.parametrize(
    ("fields", "named"),
    [({"times": "3"}, "times"), ({"times": True}, "times"), ({"loud\x1b": 1}, "loud")],
)
def test_a_bad_field_is_named(fields, named):
    refusal = MACHINE.parse({"move": "knock", **fields})
    assert refusal.kind == "malformed"
    assert named in refusal.reason
    assert refusal.reason.isprintable()


def test_the_table_of_rules_draws_its_own_diagram():
    assert MACHINE.diagram().splitlines() == [
        "stateDiagram-v2",
        "    [*] --> shut",
        "    shut --> open: knock",
        "    shut --> shut: beep",
        "    open --> shut: timeout",
    ]
