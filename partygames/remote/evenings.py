"""Which of tonight's hosted evenings a table goes on with, when several have stopped."""

from partygames.remote.host_options import HostOptions
from partygames.table.stored_evenings import Evenings, StoredEvening


def claim_evening(evenings: Evenings, options: HostOptions) -> StoredEvening:
    """An empty one, if this table has none that is free."""
    fixed = evenings.fixed_ports = (options.ssh_port or 0, options.web_port or 0)

    def shares_a_port(stored: StoredEvening) -> bool:
        pairs = zip(fixed, (stored.way_in.ssh_port, stored.way_in.web_port), strict=True)
        return any(ours == theirs for ours, theirs in pairs if ours)

    def likeness(stored: StoredEvening) -> tuple[object, ...]:
        same_code = stored.way_in.code == options.code
        return shares_a_port(stored), same_code, stored.fixed_ports == fixed, stored.active_at

    hosted = [(name, each) for name, each in evenings.tonight().items() if each.was_hosted]
    for name, stored in sorted(hosted, key=lambda each: likeness(each[1]), reverse=True):
        # Two commands that each fix their own ports are two tables.
        is_another_tables = any(fixed) and any(stored.fixed_ports) and not shares_a_port(stored)
        if not is_another_tables and evenings.take_over(name):
            stored = StoredEvening() if options.new_evening else stored
            evenings.way_in = stored.way_in
            return stored
    evenings.take_a_free_name()
    return StoredEvening()
