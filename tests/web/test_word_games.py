"""Codenames and Duet, played on phones."""

import re

import pytest
from playwright.async_api import expect

from tests.web.phones import until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]


async def test_four_phones_play_codenames_and_only_the_spymasters_get_the_key(evening, phones):
    ana, *_ = everybody = await phones.join(evening.url)
    await ana.taps("Start Codenames")
    await until(lambda: evening.table.game)
    team = evening.state.turn
    rivals = "blue" if team == "red" else "red"
    spymaster, operative, rival_spymaster, rival_operative = [
        await phones.holding(f"{side}-{role}")
        for side in (team, rivals)
        for role in ("spymaster", "operative")
    ]
    await spymaster.sees("Your turn")
    await expect(operative.page.get_by_text("Your turn")).to_have_count(0)

    await spymaster.taps("See the key")
    await spymaster.types("Your clue", "qqq - 2")
    await operative.sees("QQQ 2")
    bystander = evening.word("bystander")
    await operative.card(bystander).tap()
    await expect(rival_operative.card(bystander)).to_contain_text(operative.name)
    assert not evening.state.covered, "A tap only points."
    await operative.taps(re.compile("^Guess "))

    await rival_spymaster.taps("See the key", "Spoken clue", "0")
    await rival_operative.guesses(evening.word(rivals))
    await rival_operative.taps("End turn")

    await spymaster.types("Your clue", "zzz unlimited")
    await operative.sees("ZZZ")
    await operative.page.reload()
    *rest, last = spymaster.showing(team)
    for word in rest:
        await operative.guesses(word)
    assert [phone.was_sent_a_key for phone in (spymaster, rival_spymaster)] == [True, True]
    assert [phone.was_sent_a_key for phone in (operative, rival_operative)] == [False, False]
    await operative.guesses(last)
    for phone in everybody:
        await phone.sees(f"{team.title()} wins!")
        await phone.sees(re.compile(f"Tonight.*{team.title()} 1"))
    assert not any("away" in line.text for line in evening.console.frame.feed)

    await expect(rival_operative.card(evening.word("assassin"))).to_contain_text("X")
    await operative.taps("Rematch")
    await rival_operative.taps("Yes")  # One person cannot take the ending from the rest.
    await operative.sees("spymaster")
    await until(lambda: operative.seat == f"{team}-spymaster")


async def test_the_key_only_edges_cards_and_one_tap_hides_it(evening, phones):
    evening.deal("codenames", 4)
    (ana,) = await phones.join(evening.url, ["Ana"])
    await ana.sits("red-spymaster")
    await ana.taps("See the key")
    red, bystander = ana.card(evening.word("red")), ana.card(evening.word("bystander"))
    await expect(red).to_have_accessible_name(re.compile("a red agent"))
    await expect(red).to_contain_text("◆")
    paper = await bystander.evaluate("card => getComputedStyle(card).backgroundColor")
    await expect(red).to_have_css("background-color", paper)

    await ana.types("Your clue", "qqq 1")
    await ana.sees("QQQ 1")
    evening.console.plays("guess", word=evening.word("red"))
    await expect(red).not_to_have_css("background-color", paper)

    await ana.taps("Hide the key")
    await expect(ana.page.locator('.card[data-face="plain"]')).to_have_count(24)


async def test_the_key_can_be_hidden_while_the_table_is_out_of_reach(evening, phones):
    evening.deal("codenames", 4)
    (ana,) = await phones.join(evening.url, ["Ana"])
    await ana.sits("red-spymaster")
    await ana.taps("See the key")
    await ana.sees("Yours:")
    evening.door.stop()
    await ana.sees("Reconnecting")
    await ana.taps("Hide the key")
    await expect(ana.page.locator(".card")).to_have_count(0)
    await evening.open()
    await expect(ana.page.locator('.card[data-face="plain"]')).to_have_count(25)


async def test_a_refused_clue_is_kept_a_doubtful_one_may_stand_and_a_foul_follows(evening, phones):
    evening.deal("codenames", 4)
    ana, ben = await phones.join(evening.url, ["Ana", "Ben"])
    await ana.sits("red-spymaster")
    await ben.sits("blue-spymaster")
    word = max(evening.state.words, key=len)
    await ana.taps("See the key")
    await ana.types("Your clue", f"{word} 2")
    await expect(ana.page.get_by_role("alert")).to_contain_text(word.upper())
    await expect(ana.page.get_by_role("textbox")).to_have_value(f"{word} 2")

    await ana.types("Your clue", f"{word}ville 2")
    await ana.page.get_by_role("button", name="Insist").tap()
    await ben.sees("(doubtful)")
    await ben.taps("See the key", "Foul", "Foul")
    await ben.sees("cover one of your agents")
    await expect(ben.card(evening.word("red"))).to_be_disabled()
    await ben.card(evening.word("blue")).tap()
    await ben.taps(re.compile("^Cover [A-Z]"))
    await ana.sees("Blue: 7 left")


async def test_one_phone_plays_with_the_computer(evening, phones):
    (ana,) = await phones.join(evening.url, ["Ana"])
    await ana.taps("Play alone: Codenames", re.compile("^Guess"))
    await until(lambda: evening.console.frame.asks)  # It takes over the console's screen too.
    evening.console.answers()
    await ana.sees("Which card fits the clue?")
    await ana.guesses(evening.word("assassin"))
    await ana.sees("You lose")
    await ana.sees("won 0 of 1 game")


async def test_two_phones_play_duet_each_with_its_own_side_of_the_key(evening, phones):
    giver, guesser = pair = await phones.join(evening.url, ["Ana", "Ben"])
    await giver.taps("Start Duet")
    for phone in pair:
        await phone.taps(re.compile("^See "))
        await phone.sees("to find")
        await until(lambda phone=phone: phone.showing("green"))
    sides = {phone: [phone.showing(colour) for colour in ("green", "black")] for phone in pair}
    assert sides[giver] != sides[guesser]

    harmless = next(w for w in giver.showing("sand") if w in guesser.showing("green"))
    await giver.types("Your clue", "qqq 1")
    await guesser.guesses(harmless)
    for phone in pair:  # It is still the guesser's agent, for the giver to find.
        await expect(phone.card(harmless).locator(".aside")).to_contain_text("○")
        await expect(phone.card(harmless)).to_have_attribute("data-face", "edged")

    for clue in ("xxx 9", "zzz 9"):
        giver, guesser = guesser, giver
        await giver.types("Your clue", clue)
        await giver.sees(clue.upper())
        for word in giver.showing("green"):  # One of them is an assassin on the guesser's side.
            await guesser.guesses(word)
    for phone in pair:
        await phone.sees("0 agents to find")
        await expect(phone.button("Rematch")).to_be_visible()
        agents, assassins = map(set, sides[phone])
        for game in (frame["game"] for frame in phone.frames if frame["game"]):
            for tile in () if game["is_over"] else game["shows"]["board"]["tiles"]:
                own = {"green": agents, "black": assassins}.get(tile.get("colour"))
                assert own is None or tile.get("covered") or tile["word"] in own
