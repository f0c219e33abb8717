"""Plays a whole game of Codenames through `partygames pipe`, guessing in grid order."""

import json
import shutil
import subprocess

if not shutil.which("partygames"):
    raise SystemExit("partygames is not on PATH. Install it, or activate the checkout's .venv.")

game = subprocess.Popen(
    ["partygames", "pipe", "codenames", "--seed", "example"],
    stdin=subprocess.PIPE,
    stdout=subprocess.PIPE,
    encoding="utf-8",
)


def send(seat: str, move: str, **fields: object) -> dict:
    print(json.dumps({"seat": seat, "move": move, **fields}), file=game.stdin, flush=True)
    reply = json.loads(game.stdout.readline())
    if not reply["ok"]:
        raise SystemExit(reply["error"])
    return reply["view"]


view = send("table", "look")
while view["phase"] != "over":
    if view["phase"] == "clue":
        view = send(f"{view['turn']}-spymaster", "computer")
        print(view["turn"], "clue:", view["clue"]["word"], view["clue"]["count"])
    else:
        word = next(card["word"] for card in view["cards"] if not card["covered"])
        view = send(f"{view['turn']}-operative", "guess", word=word)
print(view["winner"], "wins")
game.communicate()
