import pytest

from partygames.remote.admission import EACH_ADDRESS, OVERALL, Admission
from tests.support.timing import HandTurnedTiming

CODE = "otter-kite-banjo"


@pytest.fixture
def timing():
    return HandTurnedTiming()


@pytest.fixture
def admission(timing):
    return Admission(CODE, timing)


def guess(admission, address, times):
    return [admission.check(address, f"guess-{number}") for number in range(times)]


@pytest.mark.parametrize(
    "typed",
    [CODE, "OTTER-Kite-banjo", " otter kite  banjo\n", "otterkitebanjo", "otter.kite_banjo"],
)
def test_the_code_is_right_in_any_case_and_with_any_separators(admission, typed):
    assert admission.check("here", typed) == "right"


@pytest.mark.parametrize(
    "typed", ["", "-", "otter-kite", CODE + "s", "kite-otter-banjo", "\ud800", "é" * 100_000]
)
def test_anything_else_is_wrong(admission, typed):
    assert admission.check("here", typed) == "wrong"


def test_a_new_code_replaces_the_old(admission):
    admission.code = "maple-drum-falcon"
    assert admission.check("here", CODE) == "wrong"
    assert admission.check("here", "maple drum falcon") == "right"


def test_an_address_that_guesses_must_wait_even_with_the_right_code(admission, timing):
    assert guess(admission, "here", 11) == ["wrong"] * 10 + ["throttled"]
    assert admission.check("here", CODE) == "throttled"
    assert admission.check("elsewhere", CODE) == "right"
    timing.advance(EACH_ADDRESS.seconds_each)
    assert guess(admission, "here", 2) == ["wrong", "throttled"]


def test_the_right_code_neither_counts_as_a_guess_nor_forgives_one(admission):
    guess(admission, "here", 9)
    assert {admission.check("here", CODE) for _ in range(100)} == {"right"}
    assert guess(admission, "here", 2) == ["wrong", "throttled"]


def test_an_empty_answer_is_no_guess(admission):
    assert {admission.check("here", "") for _ in range(100)} == {"wrong"}


def test_many_addresses_together_get_one_guess_a_second(admission, timing):
    verdicts = []
    for number in range(6000):
        verdicts.append(admission.check(f"place-{number}", "guess"))
        timing.advance(0.1)
    assert verdicts.count("wrong") == pytest.approx(OVERALL.at_once + 600, abs=1)


def test_one_address_cannot_use_up_everybodys_allowance(admission, timing):
    for _ in range(600):
        guess(admission, "here", 100)
        assert admission.check("elsewhere", CODE) == "right"
        timing.advance(1)


@pytest.mark.parametrize(
    ("first", "second"), [("2001:db8::1", "2001:db8::2%eth0"), ("192.0.2.1", "::ffff:192.0.2.1")]
)
def test_a_machine_cannot_start_afresh_under_another_of_its_addresses(admission, first, second):
    guess(admission, first, 10)
    assert admission.check(second, CODE) == "throttled"
    assert admission.check("2001:db8:0:1::1", CODE) == "right"
