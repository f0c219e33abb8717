"""Requests in the game that is being played: to move, look, undo, chat and work the clocks."""

import msgspec

from partygames import protocol as p
from partygames.core.errors import PlayerError
from partygames.core.house_rules import timer_is_now
from partygames.core.machine import DOUBTFUL, TABLE, Move, Refusal
from partygames.core.party import AT_THE_CONSOLE, TABLE_TALK, name_to_show
from partygames.core.sentence import Sentence, sentence, verbatim
from partygames.core.text import one_line
from partygames.core.translation import marked, tr
from partygames.table.evening import Evening
from partygames.table.refusals import RefusedError, too_late
from partygames.table.seating.changes import rivals_of
from partygames.table.seating.knowledge import SEEN_SECRET
from partygames.table.seating.link import Link


def play(evening: Evening, link: Link, request: p.Play | p.Draft) -> None:
    game = evening.playing
    move = game.rules.machine.parse(request.move)
    if isinstance(move, Move) and request.text is not None:
        move = game.rules.read(move, request.text)
    if isinstance(move, Refusal):
        raise RefusedError(move.reason, move.kind)
    rule = game.match.rule_for(move)
    if request.moment not in (None, evening.moment) and not (rule and rule.concurrent):
        raise too_late()
    if isinstance(request, p.Draft) and not (rule and rule.draft):
        raise too_late()
    if refusal := _play_from(evening, link, move):
        insist = p.Command(
            "insist", tr("Insist"), p.Play(msgspec.to_builtins(move) | {"insist": True})
        )
        raise RefusedError(
            refusal.reason, refusal.kind, insist if refusal.kind == DOUBTFUL else None
        )


def reveal(evening: Evening, link: Link, request: p.Reveal) -> None:
    game = evening.playing
    if link.shared:
        raise PlayerError(tr("Everybody sees this screen, so it shows no secret."))
    seat = game.access.curtain_to_lift(link, request.seat)
    move = game.rules.on_reveal(game.match.state, seat)
    first = game.rules.machine.parse(request.move) if move and request.move else move
    if refusal := game.play(seat, first) if isinstance(first, Move) else first:
        raise RefusedError(refusal.reason, refusal.kind)
    link.revealed, link.screen.hidden = seat, ""
    if not link.person:
        evening.roster.is_presumed = False  # Somebody is playing at the console.


def conceal(evening: Evening, link: Link, _request: p.Conceal) -> None:
    if evening.game and (secret := evening.game.scene.secret_of(link.revealed)):
        link.screen.hidden = secret.id
    link.revealed = None


def summon(evening: Evening, link: Link, request: p.Summon) -> None:
    evening.seating.popups.summon(evening.playing.access.curtain_to_lift(link, request.seat))


def say(evening: Evening, link: Link, request: p.Say) -> None:
    """The answer counts as a guess from whoever may guess, and is otherwise kept from guessers."""
    game, person = evening.game, evening.seating.person_at(link)
    line, secret = one_line(request.text, p.CHAT_LIMIT), ""
    if game and line and not link.computer:
        if game.access.is_muted(person):
            raise PlayerError(tr("You may see the secret, so your chat is muted."))
        kept_for = [each for each in game.access.secrets_of(person) if each.talk == "apart"]
        if guess := game.rules.gives_away(game.match.state, line):
            rule = game.match.rule_for(guess)
            is_others = link.is_console and rule and game.access.owners_of(rule.name)
            if not is_others and _play_from(evening, link, guess) is None:
                return
            kept_for += game.scene.secrets
        secret = evening.secret_name(kept_for[0].id) if kept_for else ""
    if line:
        words = Sentence(line) if link.computer else verbatim(line)  # Its remarks are marked.
        evening.feed.add(_name_at(evening, link) or TABLE_TALK, words, secret=secret)


def take_back(evening: Evening, link: Link, _request: p.TakeBack) -> None:
    game, seating = evening.playing, evening.seating
    person, move = seating.person_at(link), game.match.name_last_move()
    name, shows_key = seating.named(link), game.scene.shows_key

    def with_warning(words: Sentence) -> Sentence:
        warned = sentence("{text} The whole key had been shown, so it is no secret.", text=words)
        return warned if shows_key else words

    def undo(agreed_by: str) -> None:
        game.undo()
        words = sentence("Undo took back {move}.", move=move or "")
        if agreed_by:
            text = marked("{name} took back {move}, and {by} agreed.")
            words = sentence(text, name=name, move=move or "", by=name_to_show(agreed_by))
        evening.feed.log("{text}", text=with_warning(words))

    asked = next((x for x in seating.proposals if x.kind == "undo" and x.may_answer(link)), None)
    if not move or game.access.speaks_for_all(link):
        undo("")
    elif asked:
        seating.proposals.answer(link, seating.name_at(link), asked.id, yes=True)
    else:
        own = game.played_for.get(person) if person else None
        # Changing teams once the game is over makes nobody a rival.
        rivals = [each for each, bench in game.played_for.items() if bench != own and each.plays]
        question = with_warning(sentence("{name} asks to take back {move}.", name=name, move=move))
        seating.ask(link, "undo", question, undo, rivals if rivals_of(seating, person) else ())


def pause(evening: Evening, link: Link, request: p.Pause) -> None:
    evening.playing.pause(evening.seating.name_at(link) if request.paused else None)


def turn_hourglass(evening: Evening, _link: Link, request: p.TurnHourglass) -> None:
    evening.playing.clocks.turn_hourglass(request.running, evening.seating.now())


def set_timer(evening: Evening, _link: Link, request: p.SetTimer) -> None:
    if not hasattr(evening.playing.match.options, "timer"):
        raise PlayerError(tr("This game has no timer."))
    evening.playing.set_timer(request.seconds)
    evening.feed.log("{text}", text=timer_is_now(request.seconds))


def _name_at(evening: Evening, link: Link) -> str:
    if link.computer and (role := evening.playing.scene.role(link.computer)):
        return evening.playing.names_of(role)[0]
    person = evening.seating.person_at(link)
    return person.name if person else ""


def _play_from(evening: Evening, link: Link, move: Move) -> Refusal | None:
    """With the checks that a live table adds to those of the rules."""
    game, roster = evening.playing, evening.roster
    rule, timer = game.match.rule_for(move), game.scene.timer
    seat = game.access.seat_for(link, rule.name if rule else "")
    if seat is None and game.roles.sits_out(evening.seating.person_at(link)):
        return Refusal(tr(SEEN_SECRET), "seat")
    if seat is None:
        return Refusal(tr("You are only watching. Join a team first."), "seat")
    if rule and seat == TABLE and rule.name not in game.access.moves(link):
        computers = [role.seat for role in game.scene.roles if role.computer]
        if any(rule.name in game.match.moves_of(each) for each in computers):
            return Refusal(tr("That is the computer's move."), "seat")
    if game.records.paused_by and not (rule and rule.draft):
        return Refusal(
            tr("{name} has paused the game.", name=name_to_show(game.records.paused_by)), "paused"
        )
    is_stopped = timer and timer.pauses_for_secret and game.clocks.turn and game.clocks.turn.paused
    if is_stopped and seat != TABLE and not game.scene.secret_of(seat):
        return Refusal(tr("The clock is paused."), "paused")
    is_passed_around = link.is_console or link.visiting is not None
    if rule and is_passed_around and not game.access.owners_of(rule.name):
        roster.is_presumed = False  # Somebody is playing at the console.
    maker = link.person.name if link.person else ""
    if is_passed_around and any(each.has_screen for each in roster.players):
        maker = AT_THE_CONSOLE
    refusal = game.play(seat, move, _name_at(evening, link), maker, automatic=bool(link.computer))
    if not refusal and rule and rule.hides_secret and not game.access.is_own(link):
        link.revealed = None
    return refusal
