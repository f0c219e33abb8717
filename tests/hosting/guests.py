"""What guests do on the real screens."""

SSH_LINE = r"ssh -p (\d+) (\S+)@127\.0\.0\.1"


def take_seats(crowd, lines):
    guests = {name: crowd.open(line) for name, line in lines.items()}
    for name, guest in guests.items():
        guest.wait_for("your name")
        guest.send(f"{name}\r")
        guest.wait_for(f"Welcome, {name}")
    return guests


def start(guest, game):
    guest.wait_for(f"Start {game} +4 players")
    guest.click(*guest.find(f"Start {game}"))


def look(holder, pattern):
    """A screen of one's own shows the secret unasked, and the console has a curtain."""
    if not holder.wait_for(f"({pattern})|[Ss]ee the (key|prompt)")[1]:
        holder.press("ctrl+s")
        if not holder.wait_for(f"({pattern})|SECRET")[1]:
            holder.insist("enter", pattern)
