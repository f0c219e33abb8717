"""Connections coming and going, and who each one is."""

from partygames.core import chance
from partygames.core.errors import PlayerError
from partygames.core.party import name_to_show
from partygames.core.sentence import sentence
from partygames.core.translation import marked, tr
from partygames.protocol import Hello, Seated, Sit
from partygames.table.refusals import RefusedError
from partygames.table.seating import changes
from partygames.table.seating.link import Link
from partygames.table.seating.person import Person, Proof, checked_name, hashed, new_token
from partygames.table.seating.proposals import PATIENCE_SECONDS, Proposal
from partygames.table.seating.seating import AWAY, Seating

_SHORTEST_SESSION = 16  # A shorter one could be guessed.
_CLAIM = marked(
    "Somebody asks for {name}'s seat, and their screen shows {code}. Is it really {name}?"
)
_CLAIMING = marked(
    "Your number is {code}. The host, or a player of another team, must agree to it."
)


def greet(seating: Seating, link: Link, hello: Hello) -> None:
    if link.is_console or link.person:
        raise PlayerError(tr("This screen already has its place."))
    roster, client = seating.roster, "" if link.origin.guest else hello.client
    link.proof = Proof(hashed(hello.token) or link.proof.token, link.origin.key)
    link.shared |= hello.shared
    if len(hello.session) >= _SHORTEST_SESSION:
        link.screen.session = hashed(hello.session)
    if known := roster.recognise(link.proof):
        _welcome_back(seating, link, *known, client)
    elif person := roster.in_session(link.screen.session):  # Its token was lost on the way.
        _welcome_back(seating, link, person, len(person.proofs) - 1, client)
    elif hello.name or hello.seat:
        _admit(seating, link, hello, client)
    elif person := roster.of_client(client):
        _give_by_name(seating, link, person, "", client, "")


def depart(seating: Seating, link: Link) -> None:
    """Its person keeps their place, and a secret role stays theirs."""
    seating.drop(link)
    if person := link.person:
        person.online, person.left_at = False, seating.now()
        if person.flaky:
            seating.unannounced.add(person)
        else:
            seating.feed.announce(AWAY, name=person.name)


def claim(seating: Seating, link: Link, person: Person, seat: str = "", client: str = "") -> None:
    """A name proves nothing of a guest, so somebody with nothing to gain must vouch for them."""
    roster, roles = seating.roster, seating.roles

    def take(agreed_by: str) -> None:
        if roster.get(person.name) is not person or (person.online and link.origin.guest):
            raise PlayerError(tr("{name}'s seat is no longer free.", name=person.name))
        _give_by_name(seating, link, person, seat, client, agreed_by)

    def may_agree(other: Link) -> bool:
        voter = other.person
        if voter is None or not person.has_screen:
            return other.is_console
        rivals = changes.rivals_of(seating, person)
        is_on_no_side = not voter.plays and voter.is_host
        return is_on_no_side or (voter in rivals if rivals else voter.plays)

    role = roles.of(person) if roles else None
    has_secret = bool(roles and role and (role.secret or role.bench is None))
    knows = bool(roles and roles.knowledge.known_to(person))
    is_guarded = person.has_screen or person.is_host or roster.locked or has_secret or knows
    is_only_one = not roster.has_console and list(roster) == [person]
    if not link.origin.guest or not is_guarded or is_only_one:
        take("")
        return
    taken = {each.question.values.get("code") for each in seating.proposals}
    code = chance.pick([n for n in map(str, range(100, 1000)) if n not in taken], new_token())
    question, waiting = (
        sentence(_CLAIM, name=person.name, code=code),
        sentence(_CLAIMING, code=code),
    )
    ends_at = seating.now() + PATIENCE_SECONDS
    number = roster.next_number()
    seating.proposals.add(
        Proposal(number, "claim", link, question, waiting, take, may_agree, ends_at, claimed=person)
    )


def _admit(seating: Seating, link: Link, hello: Hello, client: str) -> None:
    roles, roster = seating.roles, seating.roster
    role = roles.scene().role(hello.seat) if roles else None
    seat = role.seat if role else hello.seat
    name = checked_name(hello.name) if hello.name else ""
    # With only a seat to go by: whoever had it on a screen before, or holds its secret with none.
    meant = [p for p in roster if p.nameless and not p.online and seat in p.pins]
    if roles and role and (role.secret or role.bench is None):
        meant += [person for person in roles.holders(role) if not person.has_screen]
    if known := roster.get(name) if name else next(iter(meant), None):
        if known.online and link.origin.guest:
            raise PlayerError(
                tr("Somebody called {name} is already here. Pick another name.", name=known.name)
            )
        if known.online and not hello.take_over:
            raise RefusedError(tr("{name} is already connected.", name=known.name), "name-taken")
        claim(seating, link, known, seat, client)
        return
    if roster.locked:
        raise PlayerError(tr("The host has locked the table, so nobody new can join."))
    unused = roster.free_name(roles.knowledge.all_marks() if roles else ())
    person = Person(name or unused, client=client, nameless=not name, past=link.proof.marks)
    person.online, unnamed = True, roster.unnamed
    changes.add(seating, person)
    try:
        if seat:
            changes.sit(seating, person, Sit(seat, stay=True))
    except PlayerError:
        changes.forget(seating, person)
        roster.unnamed = unnamed
        raise
    _connect(seating, link, person, None, client)
    if not (seat and roles) and not seating.tell_role(person, marked("{name} joined as {role}.")):
        seating.feed.announce("{name} is here.", name=person.name)


def _give_by_name(
    seating: Seating, link: Link, person: Person, seat: str, client: str, agreed_by: str
) -> None:
    if seat and seat not in person.pins:
        changes.sit(seating, person, Sit(seat, stay=True))
    if agreed_by:
        seating.feed.log(
            "{by} agreed that it is {name}.", by=name_to_show(agreed_by), name=person.name
        )
    if not (client and client == person.client):
        person.seated_at = seating.roster.next_number()
    had_screen = person.has_screen
    with seating.keeping_knowledge(person):
        person.past = link.proof.marks or person.past
    _connect(seating, link, person, None, client)
    _tell_of_return(seating, person, had_screen)


def _welcome_back(seating: Seating, link: Link, person: Person, rank: int, client: str) -> None:
    """An earlier proof is the better one, and ends every claim that was granted after it."""
    person.is_host &= person.has_screen  # The console took their name, and keeps its own rights.
    was_claimed = rank < len(person.proofs) - 1
    is_quiet = bool(link.proof.token) and (person.online or person in seating.unannounced)
    if was_claimed:
        seating.dismiss(person, sentence("This seat's owner is back, so it is theirs again."))
        seating.feed.log("{name}'s own screen has the seat back.", name=person.name)
        del person.proofs[rank + 1 :]
    _connect(seating, link, person, rank, client)
    if not is_quiet and not was_claimed:
        _tell_of_return(seating, person, had_screen=True)


def _tell_of_return(seating: Seating, person: Person, had_screen: bool) -> None:
    text = (
        marked("{name} is back as {role}.")
        if had_screen
        else marked("{name} has a screen now, as {role}.")
    )
    if not seating.tell_role(person, text):
        seating.feed.announce("{name} is here.", name=person.name)


def _connect(seating: Seating, link: Link, person: Person, rank: int | None, client: str) -> None:
    """`rank` is that of the link's proof among the person's; None if it needs a new one."""
    seating.dismiss(person, sentence("Your seat was opened on another screen."))
    seating.proposals.drop(lambda each: each.asker is link)
    seating.proposals.drop(
        lambda each: each.claimed is person, sentence("{name} is here now.", name=person.name)
    )
    while previous := seating.roster.of_client(client):
        previous.client = ""
    is_known = rank is not None and person.proofs[rank].token == link.proof.token != ""
    token = "" if is_known else new_token()
    with seating.keeping_knowledge(person):
        person.client = client
        if rank is None:
            person.add_proof(Proof(hashed(token), link.origin.key))
        elif token:
            person.proofs[rank].token = hashed(token)
    if not link.screen.session or link.screen.session != person.screen.session:
        link.screen.hidden, person.screen = person.screen.hidden, link.screen
    person.online, person.has_screen, person.flaky = True, True, link.origin.flaky
    person.heard_at = None
    link.person, link.screen = person, person.screen
    link.visiting, link.revealed, link.client = None, None, ""
    seating.unannounced.discard(person)
    if token:
        link.deliver(Seated(token))
    if person.left_out and not person.watching:
        changes.place(seating, person)
    if person.was_host:
        changes.hand_over(seating, person)
