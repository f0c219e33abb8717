"""The last table: who played, and by which house rules."""

import msgspec
from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.core.party import Party, Team
from partygames.core.text import fold
from partygames.store.store import Store
from partygames.table.dealer import Dealer
from partygames.table.members import Members
from partygames.table.plan import Plan


def remember(store: Store, plan: Plan) -> None:
    with store.database.batch():
        store.set_setting("party", plan.party)
        store.set_setting(f"plan-{plan.game}", plan)


def last_party(store: Store) -> Party:
    return store.setting("party", Party())


def offers(store: Store, dealer: Dealer, members: Members) -> dict[str, Plan]:
    """Each game as it would be started now. Closing a tmux popup is not leaving the party."""
    seated = {fold(member.name) for member in members.regulars if member.online or member.client}
    are_expected = seated <= set(map(fold, last_party(store).names))
    count = 0 if are_expected else len(seated)
    return {name: last_plan(store, dealer, name, count) for name in dealer.games}


def last_plan(store: Store, dealer: Dealer, name: str, seated: int = 0) -> Plan:
    """With two or more `seated`, they are taken to be the whole party."""
    party = last_party(store)
    if seated > 1:
        party = Party(seated, tuple(Team(team.name) for team in party.teams))
    game, plan = dealer.game(name), store.setting(f"plan-{name}", Plan(name))
    try:
        options = dealer.options(plan)
    except PlayerError:
        options = game.options_type()
    if party.players != plan.party.players:
        options = game.suit(options, max(party.players, game.min_players))
    return replace(plan, options=msgspec.to_builtins(options), party=party)


def with_last_names(store: Store, dealer: Dealer, plan: Plan) -> Plan:
    """Names a game that was dealt from the command line, if the last table fits it."""
    party, benches = last_party(store), dealer.game(plan.game).benches(dealer.options(plan))
    return replace(plan, party=party) if len(party.teams) == len(benches) else plan
