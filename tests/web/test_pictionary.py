"""Pictionary, played on phones."""

import re

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from partygames import protocol as m
from partygames.cli import options
from partygames.games.pictionary import deal
from partygames.sketch.ops import HALF, MEDIUM, Begin, End, Extend
from partygames.sketch.paints import PAINTS
from tests.web.phones import SIDEWAYS, until, write_prompts

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

ACROSS = [(600, 400), (1200, 400), (1800, 400)]
LOWER = [(600, 1400), (1200, 1400), (1800, 1400)]
BLACK, RED = PAINTS[:2]


def prompts(evening):
    return evening.state.texts(evening.state.round.prompts)


def strokes(evening):
    """On the first team's pad."""
    game = evening.table.game
    return game.match.sketches[game.scene.pads[0].id].strokes


def always_roll(monkeypatch, face):
    monkeypatch.setattr(deal, "roll_challenge", lambda state: replace(state, challenge=face))


async def starts_drawing(picturist):
    await picturist.taps("See the prompt", "Start the clock")
    await picturist.has_a_pad()


async def pair_in_a_round(evening, phones):
    """One team of two, with the clock running."""
    await phones.join(evening.url, ["Ana", "Ben"])
    evening.deal("pictionary", 2, timer=600)
    picturist, guesser = await phones.holding("picturist-1"), await phones.holding("guesser-1")
    await starts_drawing(picturist)
    return picturist, guesser


async def test_four_phones_play_to_the_end_and_only_picturists_get_a_prompt(
    evening, phones, tmp_path
):
    everybody = await phones.join(evening.url)
    words = [str(write_prompts(tmp_path))]
    evening.table.evening.current.deal(
        options.plan("pictionary", 4, words, squares=10, timer=600), "a"
    )
    evening.table.publish()
    assert evening.state.turn == 1
    red, red_guesser, blue, blue_guesser = [
        await phones.holding(f"{role}-{team}")
        for team in (1, 2)
        for role in ("picturist", "guesser")
    ]

    await red.taps("See the prompt")  # START is an ALL PLAY.
    await until(lambda: evening.state.round)
    (prompt,) = prompts(evening)
    await blue.sees(prompt)
    await red.sees(re.compile(r"all at once\. No letters"))
    await red.taps("Start the clock")
    await red.has_a_pad()
    await blue.has_a_pad()
    await red.touches("Start", ACROSS[0])
    await blue.draws(LOWER)
    await red.touches("Move", ACROSS[-1])
    await until(lambda: red_guesser.ink_at(*ACROSS[1]))  # While the finger is still down.
    await until(lambda: blue_guesser.ink_at(*LOWER[1]))
    await red.touches("End")
    assert await red_guesser.ink_at(*LOWER[1]) is None
    await red_guesser.types("Guess", "qqq")
    await red.sees("qqq")
    assert [phone.was_sent(prompt) for phone in (red, blue)] == [True, True]
    assert [phone.was_sent(prompt) for phone in (red_guesser, blue_guesser)] == [False, False]

    await red_guesser.types("Guess", prompt)
    for phone in everybody:
        await expect(phone.page.locator(".answer")).to_contain_text(prompt.upper())
        await expect(phone.page.locator("figcaption")).to_contain_text([red.name, blue.name])
    await until(lambda: blue_guesser.ink_at(*ACROSS[1], pad=0))
    await until(lambda: red_guesser.ink_at(*LOWER[1], pad=1))

    while not evening.state.winner:
        await red.taps("Roll the die")
        await until(lambda: evening.state.phase == "ready")
        await blue.sees("Red rolled")
        # The table is asked, since the last picturist's phone may not have heard yet.
        (picturist,) = [each for each in everybody if each.name == evening.holder("picturist-1")]
        await picturist.taps("Fun phrase (+2)")
        await until(lambda: evening.state.round)
        await picturist.sees("FUN PHRASE")
        (prompt,) = prompts(evening)
        await picturist.sees(prompt)
        await picturist.taps("Start the clock")
        await until(lambda: evening.state.phase == "sketch" or len(evening.state.round.drawing) > 1)
        if evening.state.phase == "study":
            await picturist.page.get_by_role("dialog").get_by_text("Start the clock").tap()
        await picturist.has_a_pad()
        drawing = [evening.holder(f"picturist-{team}") for team in evening.state.round.drawing]
        assert not any(each.was_sent(prompt) for each in everybody if each.name not in drawing)
        await picturist.taps("Red got it")
        await until(lambda: evening.state.round is None)
    await blue.sees("Red wins!")

    await blue.taps("Menu", "Pictures")
    await expect(blue.page.locator(".wall figure")).to_have_count(2)


async def test_the_tools_reach_the_table_and_the_guessers_pad(evening, phones):
    picturist, guesser = await pair_in_a_round(evening, phones)

    async def both_show(colour, x, y):
        for phone in (picturist, guesser):
            await phone.shows_ink(colour, x, y)

    await picturist.taps("red", "Line, box or ellipse", "Line, box or ellipse")
    await picturist.draws([(600, 400), (900, 900), (1800, 1400)])
    await both_show(RED, 1200, 400)
    await picturist.taps("green", "Fill")
    await picturist.draws([(1200, 900)])
    await both_show(PAINTS[4], 700, 1300)
    await picturist.taps("Eraser")
    await picturist.draws([(1200, 300), (1200, 900)])
    await both_show(None, 1280, 400)
    await both_show(None, 1200, 800)
    await picturist.taps("Undo")
    await both_show(RED, 1200, 400)
    await picturist.taps("Clear")
    await both_show(None, 700, 1300)
    await picturist.taps("Undo", "Undo", "Redo")
    await both_show(PAINTS[4], 700, 1300)
    await until(lambda: [stroke.tool for stroke in strokes(evening)] == ["box", "fill"])


@pytest.mark.parametrize("way", ["turned", "upright", "sideways"])
async def test_a_stroke_lands_under_the_finger_with_a_fine_grain(evening, phones, way):
    picturist, _ = await pair_in_a_round(evening, phones)
    if way == "upright":
        await picturist.taps("Turn the pad")
    elif way == "sideways":
        await picturist.resizes(SIDEWAYS)
    await picturist.has_a_pad()
    box = await picturist.page.get_by_role("img", name="Your pad").bounding_box()
    assert (box["height"] > box["width"]) == (way == "turned")
    assert max(box["height"], box["width"]) > (370 if way == "upright" else 640)

    wanted = [(500, 300), (1000, 330), (1030, 345), (3300, 1500)]
    await picturist.draws(wanted)
    await until(lambda: strokes(evening) and len(strokes(evening)[0].points) == len(wanted))
    (stroke,) = strokes(evening)
    assert stroke.grain < 20
    for point, (x, y) in zip(stroke.points, wanted, strict=True):
        assert (point.x, point.y) == pytest.approx((x, y), abs=3)


async def test_turning_the_phone_in_mid_stroke_leaves_no_stray_line(evening, phones):
    picturist, guesser = await pair_in_a_round(evening, phones)
    await picturist.touches("Start", ACROSS[0])
    await picturist.touches("Move", ACROSS[1])
    await guesser.shows_ink(BLACK, 900, 400)
    await picturist.resizes(SIDEWAYS)
    await picturist.touches("Move", (3000, 1500))
    await picturist.touches("End")
    await picturist.draws(LOWER)
    await guesser.shows_ink(BLACK, *LOWER[1])
    await picturist.shows_ink(BLACK, 900, 400)
    await until(lambda: [len(stroke.points) for stroke in strokes(evening)] == [2, 3])


async def test_a_cancelled_touch_a_pause_and_a_reload_lose_no_ink(evening, phones):
    picturist, guesser = await pair_in_a_round(evening, phones)
    await picturist.touches("Start", ACROSS[0])
    await picturist.touches("Move", ACROSS[-1])
    await guesser.shows_ink(BLACK, *ACROSS[1])
    await picturist.touches("Cancel")

    await guesser.taps(re.compile("Pause$"))
    await picturist.sees(f"Paused by {guesser.name}.")
    await picturist.draws([(3000, 300), (3000, 1500)])
    await picturist.taps(re.compile("Resume$"))
    await picturist.sees("Draw!")

    await picturist.page.reload()
    await picturist.shows_ink(BLACK, *ACROSS[1])
    await picturist.sees("Draw!")
    await picturist.draws(LOWER)
    await guesser.shows_ink(BLACK, *LOWER[1])
    assert len(strokes(evening)) == 2
    await picturist.sees(prompts(evening)[0])
    await picturist.taps("Menu", "Give up", "Give up")
    await guesser.sees("Nobody guessed it.")


async def test_one_line_goes_on_only_from_its_end(evening, phones, monkeypatch):
    always_roll(monkeypatch, "one-line")
    picturist, guesser = await pair_in_a_round(evening, phones)
    await picturist.sees("never lift the pen")
    for tool in ("Eraser", "Fill", "Undo", "Clear"):
        await expect(picturist.button(tool)).to_be_disabled()
    await picturist.draws(ACROSS)
    await picturist.draws(LOWER)
    await picturist.sees("go on from the ring")
    await picturist.draws([(1900, 400), (1900, 1400)])
    for phone in (guesser, picturist):
        await phone.shows_ink(BLACK, 1900, 900)
        assert await phone.ink_at(*LOWER[1]) is None
    assert len(strokes(evening)) == 1


async def test_with_eyes_closed_only_the_guessers_see_the_ink(evening, phones, monkeypatch):
    always_roll(monkeypatch, "eyes-closed")
    picturist, guesser = await pair_in_a_round(evening, phones)
    await picturist.draws(ACROSS)
    await guesser.shows_ink(BLACK, *ACROSS[1])
    await picturist.settles()
    assert await picturist.ink_at(*ACROSS[1]) is None
    evening.table.game.clocks.turn.elapsed = 599.9
    await guesser.sees("Time is up!")
    await picturist.taps("Show the answer")
    await picturist.shows_ink(BLACK, *ACROSS[1])


async def test_two_images_are_picked_and_awarded_one_at_a_time(evening, phones, monkeypatch):
    always_roll(monkeypatch, "two-images")
    await phones.join(evening.url, ["Ana", "Ben"])
    evening.deal("pictionary", 2, timer=600)
    picturist, guesser = await phones.holding("picturist-1"), await phones.holding("guesser-1")
    await picturist.taps("See the prompt", "Pick the second image", re.compile("^OBJECT"))
    await picturist.taps("Start the clock")
    await picturist.has_a_pad()
    first, second = prompts(evening)
    await picturist.taps("Red got it", second)
    await guesser.sees("Image 2: ✓")
    await guesser.types("Guess", first)
    await guesser.sees("guessed it!")


async def test_a_race_replays_the_recording_at_its_own_pace(evening, phones):
    evening.deal("pictionary", 4, all_play="race", timer=600)
    (watcher,) = await phones.join(evening.url, ["Ana"])
    await watcher.sits("guesser-1")
    console, game = evening.console, evening.table.game
    console.does(m.Reveal(), m.Reveal("picturist-2"))
    console.plays("record")
    console.does(m.Conceal())
    for elapsed, y in ((0, 400), (15, 1400)):
        game.clocks.turn.elapsed = elapsed
        line = (Begin("line", 0, 200, y, size=MEDIUM), Extend(1700, y), End())
        console.does(m.Draw(console.game.pads[0].pad.id, line))
    console.plays("record")
    console.plays("start")
    await watcher.sees("(replay)")
    console.does(m.Pause(True))
    game.clocks.turn.elapsed = 5
    evening.table.publish()
    await watcher.shows_ink(BLACK, 900, 400, pad=1, width=HALF)
    assert await watcher.ink_at(900, 1400, pad=1, width=HALF) is None
    game.clocks.turn.elapsed = 15
    console.does(m.Pause(False))
    await watcher.shows_ink(BLACK, 900, 1400, pad=1, width=HALF)
