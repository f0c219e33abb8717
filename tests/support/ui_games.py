"""Shortcuts for playing through the screens."""

from partygames.cli import options


def words_of(screen, identity):
    state = screen.state
    pairs = enumerate(zip(state.words, state.key, strict=True))
    return [
        word.upper() for at, (word, kind) in pairs if kind == identity and at not in state.covered
    ]


async def cover(screen, word):
    await screen.enter(word.lower())
    await screen.press("end")  # Ends any fanfare.


def prompts(screen):
    return screen.state.texts(screen.state.in_play.prompts)


async def begin_sketch(screen):
    await screen.lift_curtain()
    await screen.press("enter")
    await screen.wait(0)


def seed_for(challenge):
    """A seed whose first roll of the Challenge die is this face."""
    dealer, plan = options.dealer(), options.plan("pictionary", None, None, challenge=True)
    deck = dealer.deck(plan)
    seeds = map(str, range(100))
    return next(s for s in seeds if dealer.deal(plan, deck, s).state.challenge == challenge)


def ink(screen, rows=range(2, 20), columns=range(2, 78)):
    """The inked cells of the pad of a running round at 80x23."""
    shown = screen.rows  # Each use of it draws the whole screen.
    cells = {(x, y): shown[y][x][0] for y in rows for x in columns}
    return {at: char for at, char in cells.items() if char not in " │"}
