"""What a screen says in Doodle, and which of its screens says it."""

from partygames.core.audience import Audience
from partygames.core.presentation import Badge, Presentation
from partygames.core.translation import tr
from partygames.games.doodle import actions, story
from partygames.games.doodle.board import Board, standings
from partygames.games.doodle.hints import characters, main_name
from partygames.games.doodle.view import View


def present(view: View, audience: Audience) -> Presentation:
    screen = _screen(view, audience)
    headline, advice = _words(view, audience, screen)
    badges = []
    if screen != "podium":
        badges.append(
            Badge(tr("Round {number} of {total}", number=view.round, total=view.rounds), "quiet")
        )
    if audience.options.record is not None and screen != "podium":
        # Translators: the best score so far.
        badges.append(Badge(tr("Record: {score}", score=audience.options.record), "accent"))
    return Presentation(
        screen=screen,
        headline=headline,
        advice=advice,
        colour=audience.colour(view.winners[0] if view.winners else view.drawer),
        badges=tuple(badges),
        actions=() if screen == "prompt" else tuple(actions.offered(view, audience)),
        log=tuple(story.log(view, audience)),
        remarks=tuple(story.remarks(view, audience)),
        keeps_room_for_talk=bool(audience.options.computer),
        moment=story.moment(view, audience),
        board=_board(view, audience),
    )


def _screen(view: View, audience: Audience) -> str:
    if view.phase == "choose":
        return "choose" if view.choices else "standings"
    if view.phase == "sketch":
        return "prompt" if view.prompt and audience.passed_around else "sketch"
    return "podium" if view.phase == "over" else "reveal"


def _words(view: View, audience: Audience, screen: str) -> tuple[str, str]:
    drawer, place = audience.who(view.drawer), audience.place(view.drawer)
    if screen == "podium":
        return story.result(view, audience), ""
    if screen == "choose":
        return tr("{name}: pick one to draw", name=drawer), tr(
            "No letters, numbers, speaking or signs."
        )
    if screen == "prompt":
        return tr("{name}: for your eyes only", name=audience.who(audience.seat or view.drawer)), ""
    if screen == "standings":
        is_choosing = not (place.away or view.drawer in audience.curtains)
        waiting = audience.waiting_for(view.drawer, tr("the prompts"))
        advice = tr("Picking a prompt…") if is_choosing else waiting
        return tr("{name} draws next", name=drawer), advice
    if screen == "reveal":
        following = tr("That was the last turn.")
        if view.next_drawer:
            following = tr("{name} draws next.", name=audience.who(view.next_drawer))
        return tr("Drawn by {name}", name=drawer), following
    return tr("{name} draws", name=drawer), _on_the_sketch(view, audience)


def _on_the_sketch(view: View, audience: Audience) -> str:
    if view.answer_shown:
        return tr("The answer has been shown, so the drawer says who got it.")
    if actions.draws_here(view, audience):
        return tr("Draw!")
    if audience.seat in view.solved:
        return tr("You got it! Only those who know see your chat.")
    if audience.place(view.drawer).away:
        return audience.awaiting(view.drawer)
    return tr("What is it?")


def _board(view: View, audience: Audience) -> Board:
    prompt, is_out = view.prompt or "", view.phase == "reveal"
    words = (view.hint or "").split()
    return Board(
        turn_id=view.turn_id,
        standings=standings(view, audience),
        blanks=tuple(char if char == "ß" else char.upper() for char in characters(view.hint or "")),
        prompts=(prompt.upper(),) if prompt and not is_out else (),
        lengths=", ".join(str(len(characters(word))) for word in words),
        answer=main_name(prompt).upper() if is_out else "",
        credit=story.credit(view, audience) if is_out else "",
        is_guessed=bool(view.solved),
        own_prompts=view.added,
    )
