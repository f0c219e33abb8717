"""Joining, drawing and guessing in the engines of Firefox and Safari."""

import pytest

from partygames import protocol as m
from partygames.cli import options
from partygames.sketch.ops import Begin, End, Extend
from partygames.sketch.paints import PAINTS
from tests.web.other_browsers import firefox, webkit
from tests.web.phones import CODE, until, write_prompts

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

RED, BLUE = 1, 6


@pytest.mark.parametrize("launch", [firefox, webkit])
async def test_it_joins_draws_and_guesses(evening, launch, tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    async with launch(folder) as ana:
        await ana.opens(f"http://{ana.host}:{evening.port}/#{CODE}")
        assert await ana.runs("return isSecureContext") is False
        await ana.types("Your name", "Ana")
        await until(lambda: evening.table.roster.get("Ana"))
        ben = evening.guest("Ben")
        plan = options.plan("pictionary", 2, [str(write_prompts(folder))], timer=600)
        evening.table.evening.current.deal(plan, "a")
        evening.table.publish()
        game = evening.table.game
        assert evening.holder("picturist-1") == "Ana"

        await ana.taps("See the prompt", "Start the clock")
        await ana.sees("Draw!")
        await ana.taps("Pen", "red")
        await ana.draws([(600, 400), (1200, 400), (1800, 400)])
        await ana.shows_ink(PAINTS[RED], 900, 400)
        sketch = game.match.sketches[game.scene.pads[0].id]
        await until(lambda: sketch.strokes and not sketch.open_stroke)
        (stroke,) = sketch.strokes
        assert stroke.colour == RED
        assert stroke.points[-1][:2] == pytest.approx((1800, 400), abs=10)
        await ana.taps("Red got it")
        await until(lambda: evening.state.phase == "roll")
        ben.plays("roll")
        await until(lambda: evening.state.phase == "ready")

        ben.does(m.Reveal())
        ben.plays("start")
        line = (Begin("line", BLUE, 200, 900), Extend(1700, 900), End())
        ben.does(m.Draw(game.scene.pads[0].id, line))
        await ana.shows_ink(PAINTS[BLUE], 900, 900)
        (prompt,) = evening.state.texts(evening.state.round.prompts)
        await ana.types("Guess", prompt)
        await ana.sees(prompt.upper())
        assert evening.state.phase == "roll"
