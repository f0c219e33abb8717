"""What the SSH door allows. docs/ssh-and-tmux.md states each of these."""

from partygames.table.seating.roster import MOST_PEOPLE

# Unfinished logins. One too many drops an older one, so that nobody can block the door.
MOST_LOGINS = 64
MOST_LOGINS_FROM_AN_ADDRESS = 16
LOGIN_SECONDS = 60.0  # Time enough to read the fingerprint, say yes, and type the code.
MOST_KEYS = 64
MOST_CODES = 3

# Those who have logged in. Each is a process.
MOST_GUESTS = MOST_PEOPLE
MOST_GUESTS_FROM_AN_ADDRESS = 32
SPARE_FOR_SEATED = 16  # Beyond either limit, for keys that have a seat.
SESSIONLESS_SECONDS = 15.0
IDLE_SECONDS = 2 * 3600.0
# A dead peer is dropped one interval after the last of these, which makes ten seconds.
KEEPALIVE_SECONDS = 2.0
KEEPALIVES_MISSED = 4

BYTES_A_SECOND = 64_000
MOST_UNTYPED_BYTES = 256_000
STALL_SECONDS = 60.0
LARGEST_WINDOW = (500, 200)
