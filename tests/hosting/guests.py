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
    holder.wait_for("[Ss]ee the (key|prompt)")  # Out of turn, the footer names the team first.
    holder.press("ctrl+s")
    holder.wait_for("SECRET")
    holder.insist("enter", pattern)
