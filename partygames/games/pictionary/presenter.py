"""What a screen says in Pictionary, and which of its screens says it."""

from partygames.core.audience import Audience
from partygames.core.presentation import Badge, Presentation
from partygames.core.translation import listed
from partygames.games.pictionary import actions, story
from partygames.games.pictionary.about import CATEGORIES, CHALLENGES
from partygames.games.pictionary.board import Board, Pawn, Square
from partygames.games.pictionary.view import RoundView, View

_GOAL = "Guess a sketch to roll. Reach FINISH, then guess one more to win."
_DONTS = "No letters, numbers, speaking or signs."
_LEGEND = tuple(Badge(f"{kind.mark} {kind.name}", kind.colour) for kind in CATEGORIES.values())
_SQUARES = {category: Square(kind.mark, kind.colour) for category, kind in CATEGORIES.items()}


def present(view: View, audience: Audience) -> Presentation:
    screen = _screen(view, audience)
    team = view.winner or view.turn
    if screen == "prompt":
        team = actions.own_team(audience) or team
        headline = f"{audience.who(audience.seat or '')}: for your eyes only"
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
        return [Badge(f"Cards used: {view.cards_played}")]
    finish = len(view.track) - 1
    return [
        Badge(f"{bench.label}: {f'{finish - at} to go' if at < finish else 'FINISH'}", bench.colour)
        for bench, at in zip(audience.benches, view.positions, strict=False)
    ]


def _kind(view: View) -> list[Badge]:
    """The category, and whether everybody plays."""
    kinds = [] if view.category == "all-play" else [CATEGORIES[view.category]]
    badges = [Badge(f"{kind.mark} {kind.name}", kind.colour) for kind in kinds]
    if view.round and view.round.fun:
        badges = [Badge("FUN PHRASE +2", "accent")]
    return [*badges, _LEGEND[0]] if view.all_play else badges


def _between_sketches(view: View, audience: Audience) -> tuple[str, str]:
    team = audience.benches[view.turn - 1].label
    if view.phase == "over":
        return story.result(view, audience), "They reached FINISH, and then guessed this."
    if view.phase == "roll":
        bonus = f" The Fun phrase adds {view.bonus}." if view.bonus else ""
        rolls = "Well done!" if "roll" in audience.moves else "They roll the die."
        return f"{team} rolls, and goes again", rolls + bonus
    holder = audience.place(f"picturist-{view.turn}")
    turn = f"{team}: {holder.names[0]} draws" if holder.names else f"{team} draws"
    kind = "a FUN PHRASE" if view.round and view.round.fun else CATEGORIES[view.category].name
    if view.all_play and kind != "ALL PLAY":
        kind += " for ALL PLAY"
    if view.positions[view.turn - 1] == len(view.track) - 1:
        kind += " · to win!"
    return f"{turn} · {kind}", _on_the_board(view, audience)


def _on_the_board(view: View, audience: Audience) -> str:
    due, holder = audience.waiting[0], audience.place(f"picturist-{view.turn}")
    if view.round and holder.has_looked and audience.passed_around and holder.at_console:
        if view.round.recording == "due":
            return f"Guessers, look away: {audience.who(due)} records a sketch first."
        if view.phase == "study":
            return "Is everybody ready?"
    if view.phase == "ready" and audience.curtains and audience.passed_around and not holder.names:
        if audience.options.one_picturist:
            return "One of you draws for both teams, and looks at the prompt."
        return "Pick someone new to draw. They look at the prompt."
    own = audience.seat if audience.seat in audience.curtains else due
    return audience.waiting_for(own or due, "the prompt")


def _on_the_prompt(view: View, audience: Audience) -> str:
    if view.card:
        return "You draw two images. Pick the second."
    if view.phase != "study":
        return "The clock waits while you read."
    if "start" in audience.moves or "record" in audience.moves:
        return "Take your time."
    return f"Waiting for {audience.who(f'picturist-{view.turn}')} to start the clock."


def _who_draws(view: View, now: RoundView, audience: Audience) -> str:
    teams = now.drawing[1:] if view.phase == "study" else now.drawing
    artists = []
    for team in teams:
        names = audience.place(f"picturist-{team}").names
        artists.append(names[0] if names else audience.benches[team - 1].title)
    return f"{listed(artists)} {'draws' if len(artists) == 1 else 'draw'}"


def _on_the_sketch(view: View, now: RoundView, audience: Audience) -> str:
    judges = "guessed" in audience.moves
    places = [audience.place(f"picturist-{team}") for team in now.drawing]
    if audience.paused:
        return "The clock is paused."
    if now.answer_shown:
        return "The answer has been shown, so the picturist says who got it."
    if view.phase == "study":
        return "Guessers, look away: this is being recorded."
    if view.phase == "buzzer":
        waiting = f"Waiting for {audience.who(audience.waiting[0])}."
        return f"Time is up! {'Did anybody get it at the buzzer?' if judges else waiting}"
    if actions.own_team(audience) in now.out:
        return "Your team is out of this round."
    if audience.passed_around and not any(place.at_console for place in places):
        return "What is it?"
    if not judges:
        if "guess" in audience.moves:
            return "What is it? Guess as often as you like."
        teams = listed([audience.benches[team - 1].title for team in now.teams])
        return f"Only {teams} may guess this one."
    if view.challenge == "eyes-closed":
        return "Look away now, and keep drawing!"
    return "Draw on paper." if now.form == "paper" else "Draw!"


def _board(view: View, audience: Audience, screen: str) -> Board:
    pawns = zip(audience.benches, view.positions, strict=False)
    is_due = view.challenge not in (None, "none") and view.phase not in ("roll", "over")
    first = (view.card[view.category],) if view.card else ()
    return Board(
        track=tuple(_SQUARES[category] for category in view.track),
        pawns=tuple(Pawn(n, b.title, b.colour, at) for n, (b, at) in enumerate(pawns, 1)),
        legend=_LEGEND,
        throw=story.throw(view),
        challenge=CHALLENGES[view.challenge] if view.challenge and is_due else "",
        prompts=view.prompts or first,
        found=tuple(_found(view.round, audience)) if view.round else (),
        notes=tuple(_notes(view, audience, screen)),
        answer=story.answer(view, audience),
    )


def _found(now: RoundView, audience: Audience) -> list[Badge]:
    if now.images == 1:
        return []
    badges = []
    for image in range(now.images):
        teams = [audience.benches[team - 1].title for team, at in now.found if at == image]
        text = f"Image {image + 1}: ✓ {listed(teams)}" if teams else f"Image {image + 1}: not yet"
        badges.append(Badge(text, "green" if teams else "quiet"))
    return badges


def _notes(view: View, audience: Audience, screen: str) -> list[str]:
    if screen == "board":
        return story.since_the_last_round(view, audience) or [_GOAL]
    if screen == "prompt" and view.round:
        return [*filter(None, [_company(view.round, audience)]), _DONTS]
    return []


def _company(now: RoundView, audience: Audience) -> str:
    if len(now.teams) == 1:
        return ""
    if len(now.drawing) == 1:
        return "ALL PLAY: you draw for everybody. The first team to guess it gets the roll."
    seats = [f"picturist-{team}" for team in now.drawing]
    rivals = listed([audience.who(seat) for seat in seats if seat != audience.seat])
    if now.recording in ("due", "running"):
        return f"A race: {audience.who(seats[1])} reads this too, and records a sketch first."
    if now.form == "race":
        return "The recording replays beside your pad, and both teams guess."
    if now.form == "paper":
        return f"ALL PLAY on paper: {rivals} must read this too. All draw at once."
    slow = listed(actions.yet_to_read(now, audience))
    wait = f" {slow} must still read it." if slow else ""
    return f"ALL PLAY: you draw against {rivals}, all at once.{wait}"
