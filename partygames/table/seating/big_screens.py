"""Browsers that only show the public view. They have a token, as a phone has, but no person."""

from partygames.core.sentence import sentence
from partygames.protocol import Seated
from partygames.table.seating.link import Link
from partygames.table.seating.person import hashed, new_token
from partygames.table.seating.seating import Seating

MOST_BIG_SCREENS = 16


def admit(seating: Seating, link: Link, token: str) -> None:
    known = seating.big_screens
    others = {x.proof.token: x for x in seating.links if x.origin.big_screen and x is not link}
    if hashed(token) not in known:
        if seating.roster.locked:
            return seating.send_away(link, sentence("The host has locked the table."))
        if len(others) >= MOST_BIG_SCREENS:
            return seating.send_away(
                link,
                sentence("This table has {number} big screens already.", number=MOST_BIG_SCREENS),
            )
        if len(known) >= MOST_BIG_SCREENS:
            del known[next(each for each in known if each not in others)]
        token = new_token()
        known[hashed(token)] = link.origin.code
        link.deliver(Seated(token))
    link.proof.token, link.shared = hashed(token), True
    if earlier := others.get(link.proof.token):
        seating.send_away(earlier, sentence("This big screen was opened somewhere else."))


def remove_all(seating: Seating) -> None:
    seating.big_screens.clear()
    for link in [each for each in seating.links if each.origin.big_screen]:
        seating.send_away(link, sentence("The host has disconnected this screen."))
