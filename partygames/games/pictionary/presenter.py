"""What a screen says in Pictionary, and which of its screens says it."""

from partygames.core.audience import Audience
from partygames.core.presentation import Badge, Presentation
from partygames.core.translation import listed, tr, tr_n
from partygames.games.pictionary import actions, story
from partygames.games.pictionary.about import CATEGORIES, CHALLENGES
from partygames.games.pictionary.board import Board, Pawn, Square
from partygames.games.pictionary.state import Category
from partygames.games.pictionary.view import RoundView, View

_SQUARES = {category: Square(kind.mark, kind.colour) for category, kind in CATEGORIES.items()}


def present(view: View, audience: Audience) -> Presentation:
    screen = _screen(view, audience)
    team = view.winner or view.turn
    if screen == "prompt":
        team = actions.own_team(audience) or team
        headline = tr("{name}: for your eyes only", name=audience.who(audience.seat or ""))
        advice = _on_the_prompt(view, audience)
    elif screen == "sketch" and view.round:
        headline = _who_draws(view, view.round, audience)
        advice = _on_the_sketch(view, view.round, audience)
    else:
        headline, advice = _between_sketches(view, audience)
    return Presentation(
        screen=screen,
        headline=headline,
        advice=advice,
        colour="green" if view.score is not None else audience.benches[team - 1].colour,
        badges=tuple(_badges(view, audience, screen)),
        actions=tuple(actions.offered(view, audience)),
        curtain_actions=tuple(actions.at_the_curtain(view, audience)),
        log=tuple(story.log(view, audience)),
        remarks=tuple(story.remarks(view, audience)),
        keeps_room_for_talk=bool(audience.options.computer),
        moment=story.moment(view, audience),
        board=_board(view, audience, screen),
    )


def _screen(view: View, audience: Audience) -> str:
    if view.round is None:
        return "reveal" if story.answer(view, audience) else "board"
    reads = bool(view.prompts or view.card)
    draws = view.phase in ("sketch", "buzzer")
    if view.round.recording == "running":  # Only the console and the one who records see it.
        recorder = audience.place(f"picturist-{view.round.drawing[1]}").role.seat
        draws = audience.passed_around or audience.seat in (recorder, None)
    if reads and (audience.passed_around or not draws):
        return "prompt"
    return "sketch" if draws else "board"


def _badges(view: View, audience: Audience, screen: str) -> list[Badge]:
    if screen in ("prompt", "sketch"):
        return _kind(view)
    if len(view.positions) == 1:
        return [Badge(tr("Cards used: {number}", number=view.cards_played))]
    finish = len(view.track) - 1
    return [
        Badge(f"{bench.label}: {_to_go(finish - at)}", bench.colour)
        for bench, at in zip(audience.benches, view.positions, strict=False)
    ]


def _to_go(squares: int) -> str:
    if not squares:
        # Translators: the last square of the track.
        return tr("FINISH")
    # Translators: squares that are left before the finish. Keep it short.
    return tr_n("{count} to go", "{count} to go", squares)


def _category(category: Category) -> Badge:
    kind = CATEGORIES[category]
    return Badge(" ".join([kind.mark, tr(kind.name)]), kind.colour)


def _kind(view: View) -> list[Badge]:
    """The category, and whether everybody plays."""
    badges = [] if view.category == "all-play" else [_category(view.category)]
    if view.round and view.round.fun:
        badges = [Badge(tr("FUN PHRASE +2"), "accent")]
    return [*badges, _category("all-play")] if view.all_play else badges


def _between_sketches(view: View, audience: Audience) -> tuple[str, str]:
    team = audience.benches[view.turn - 1].label
    if view.phase == "over":
        return story.result(view, audience), tr("They reached FINISH, and then guessed this.")
    if view.phase == "roll":
        advice = [tr("Well done!") if "roll" in audience.moves else tr("They roll the die.")]
        if view.bonus:
            advice.append(tr("The Fun phrase adds {bonus}.", bonus=view.bonus))
        return tr("{team} rolls, and goes again", team=team), " ".join(advice)
    names = audience.place(f"picturist-{view.turn}").names
    turn = (
        tr("{team}: {name} draws", team=team, name=names[0])
        if names
        else tr("{team} draws", team=team)
    )
    parts = [turn, _what_is_drawn(view)]
    if view.positions[view.turn - 1] == len(view.track) - 1:
        # Translators: guessing this sketch would win the game.
        parts.append(tr("to win!"))
    return " · ".join(parts), _on_the_board(view, audience)


def _what_is_drawn(view: View) -> str:
    if view.round and view.round.fun:
        return tr("a FUN PHRASE for ALL PLAY") if view.all_play else tr("a FUN PHRASE")
    category = tr(CATEGORIES[view.category].name)
    if view.all_play and view.category != "all-play":
        return tr("{category} for ALL PLAY", category=category)
    return category


def _on_the_board(view: View, audience: Audience) -> str:
    due, holder = audience.waiting[0], audience.place(f"picturist-{view.turn}")
    if view.round and holder.has_looked and audience.passed_around and holder.at_console:
        if view.round.recording == "due":
            return tr("Guessers, look away: {name} records a sketch first.", name=audience.who(due))
        if view.phase == "study":
            return tr("Is everybody ready?")
    if view.phase == "ready" and audience.curtains and audience.passed_around and not holder.names:
        if audience.options.one_picturist:
            return tr("One of you draws for both teams, and looks at the prompt.")
        return tr("Pick someone new to draw. They look at the prompt.")
    own = audience.seat if audience.seat in audience.curtains else due
    return audience.waiting_for(own or due, tr("the prompt"))


def _on_the_prompt(view: View, audience: Audience) -> str:
    if view.card:
        return tr("You draw two images. Pick the second.")
    if view.phase != "study":
        return tr("The clock waits while you read.")
    if "start" in audience.moves or "record" in audience.moves:
        return tr("Take your time.")
    return tr("Waiting for {name} to start the clock.", name=audience.who(f"picturist-{view.turn}"))


def _who_draws(view: View, now: RoundView, audience: Audience) -> str:
    teams = now.drawing[1:] if view.phase == "study" else now.drawing
    artists = []
    for team in teams:
        names = audience.place(f"picturist-{team}").names
        artists.append(names[0] if names else audience.benches[team - 1].title)
    if len(artists) == 1:
        return tr("{name} draws", name=artists[0])
    return tr("{names} draw", names=listed(artists))


def _on_the_sketch(view: View, now: RoundView, audience: Audience) -> str:
    judges = "guessed" in audience.moves
    places = [audience.place(f"picturist-{team}") for team in now.drawing]
    if audience.paused:
        return tr("The clock is paused.")
    if now.answer_shown:
        return tr("The answer has been shown, so the picturist says who got it.")
    if view.phase == "study":
        return tr("Guessers, look away: this is being recorded.")
    if view.phase == "buzzer":
        if judges:
            return tr("Time is up! Did anybody get it at the buzzer?")
        return tr("Time is up! Waiting for {who}.", who=audience.who(audience.waiting[0]))
    if actions.own_team(audience) in now.out:
        return tr("Your team is out of this round.")
    if audience.passed_around and not any(place.at_console for place in places):
        return tr("What is it?")
    if not judges:
        if "guess" in audience.moves:
            return tr("What is it? Guess as often as you like.")
        teams = listed([audience.benches[team - 1].title for team in now.teams])
        return tr("Only {teams} may guess this one.", teams=teams)
    if view.challenge == "eyes-closed":
        return tr("Look away now, and keep drawing!")
    return tr("Draw on paper.") if now.form == "paper" else tr("Draw!")


def _board(view: View, audience: Audience, screen: str) -> Board:
    pawns = zip(audience.benches, view.positions, strict=False)
    is_due = view.challenge not in (None, "none") and view.phase not in ("roll", "over")
    first = (view.card[view.category],) if view.card else ()
    return Board(
        track=tuple(_SQUARES[category] for category in view.track),
        pawns=tuple(Pawn(n, b.title, b.colour, at) for n, (b, at) in enumerate(pawns, 1)),
        legend=tuple(map(_category, CATEGORIES)),
        throw=story.throw(view),
        challenge=tr(CHALLENGES[view.challenge]) if view.challenge and is_due else "",
        prompts=view.prompts or first,
        found=tuple(_found(view.round, audience)) if view.round else (),
        notes=tuple(_notes(view, audience, screen)),
        answer=story.answer(view, audience),
        brief_advice=tr("Time is up!") if view.phase == "buzzer" and not audience.paused else "",
    )


def _found(now: RoundView, audience: Audience) -> list[Badge]:
    if now.images == 1:
        return []
    badges = []
    for image in range(now.images):
        teams = [audience.benches[team - 1].title for team, at in now.found if at == image]
        text = tr("Image {number}: not yet", number=image + 1)
        if teams:
            text = tr("Image {number}: ✓ {teams}", number=image + 1, teams=listed(teams))
        badges.append(Badge(text, "green" if teams else "quiet"))
    return badges


def _notes(view: View, audience: Audience, screen: str) -> list[str]:
    if screen == "board":
        return story.since_the_last_round(view, audience) or [
            tr("Guess a sketch to roll. Reach FINISH, then guess one more to win.")
        ]
    if screen == "prompt" and view.round:
        return [
            *filter(None, [_company(view.round, audience)]),
            tr("No letters, numbers, speaking or signs."),
        ]
    return []


def _company(now: RoundView, audience: Audience) -> str:
    if len(now.teams) == 1:
        return ""
    if len(now.drawing) == 1:
        return tr("ALL PLAY: you draw for everybody. The first team to guess it gets the roll.")
    seats = [f"picturist-{team}" for team in now.drawing]
    rivals = [audience.who(seat) for seat in seats if seat != audience.seat]
    if now.recording in ("due", "running"):
        return tr(
            "A race: {name} reads this too, and records a sketch first.",
            name=audience.who(seats[1]),
        )
    if now.form == "race":
        return tr("The recording replays beside your pad, and both teams guess.")
    if now.form == "paper" and len(rivals) == 1:
        return tr("ALL PLAY on paper: {name} must read this too. All draw at once.", name=rivals[0])
    if now.form == "paper":
        return tr(
            "ALL PLAY on paper: {names} must read this too. All draw at once.", names=listed(rivals)
        )
    said = [tr("ALL PLAY: you draw against {names}, all at once.", names=listed(rivals))]
    if len(slow := actions.yet_to_read(now, audience)) > 1:
        said.append(tr("{names} must still read it.", names=listed(slow)))
    elif slow:
        said.append(tr("{name} must still read it.", name=slow[0]))
    return " ".join(said)
