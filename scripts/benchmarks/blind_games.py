"""Games of one team alone, in which somebody else guesses, seeing only the operative's view.

    python -m scripts.benchmarks.blind_games FILE deal SEED    # 30 games, kept in FILE
    python -m scripts.benchmarks.blind_games FILE guess        # reads lines: GAME WORD WORD...
    python -m scripts.benchmarks.blind_games FILE score

`deal` and `guess` print each game that waits for a guess. FILE holds the keys.
"""

import argparse
import sys
from pathlib import Path
from statistics import mean

import msgspec

from partygames.computer.codenames import choose_move
from partygames.core.machine import Move, Refusal, Timeout
from partygames.games.codenames.deal import deal
from partygames.games.codenames.moves import Guess, Pass
from partygames.games.codenames.rules import MACHINE
from partygames.games.codenames.state import Options, State
from partygames.games.codenames.view import view_for
from scripts.benchmarks.computer import read_deck

GAMES = 30


def play(state: State, role: str, move: Move) -> State:
    after = MACHINE.apply(state, role if role == "table" else f"{state.turn}-{role}", move)
    if isinstance(after, Refusal):
        raise SystemExit(f"Nothing was played. {after.reason}")
    return after


def until_a_guess_is_due(state: State) -> State:
    """The other team lets every turn pass."""
    while state.phase not in ("over", "guess"):
        seat = f"{state.turn}-spymaster"
        if state.turn == state.starts:
            clue = choose_move(view_for(state, seat), seat, "fair", "careful")
            state = play(state, "spymaster", clue)
        else:
            state = play(state, "table", Timeout())
    return state


def take_turn(state: State, words: list[str]) -> State:
    """The words are guessed in order, until one ends the turn."""
    for word in words:
        if state.phase == "guess":
            state = play(state, "operative", Guess(word))
    if state.phase == "guess":
        state = play(state, "operative", Pass())
    return until_a_guess_is_due(state)


def describe(state: State) -> str:
    view, story = view_for(state, f"{state.starts}-operative"), []
    for event in view.log:
        if event.kind == "clue":
            story.append(f"{event.clue.word.upper()} {event.clue.count}:")
        elif event.kind == "guess":
            story.append(f"{event.word} ({'yes' if event.identity == event.team else 'no'})")
    showing = " ".join(card.word for card in view.cards if not card.covered)
    return f"{' '.join(story)} ?\n    {view.agents_left[state.starts]} to find among: {showing}"


def score(games: list[State]) -> str:
    clues = [[event.clue for event in game.log if event.kind == "clue"] for game in games]
    numbers = [clue.count for each in clues for clue in each]
    won = [len(each) for each, game in zip(clues, games, strict=True) if game.winner == game.starts]
    lost = sum(game.ending == "assassin" for game in games)
    return (
        f"{len(numbers)} clues, with a mean number of {mean(numbers):.2f}. {len(won)} games won, "
        f"in {mean(won or [0]):.2f} turns, and {lost} of {len(games)} lost to the assassin."
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path)
    parser.add_argument("step", choices=["deal", "guess", "score"])
    parser.add_argument("seed", nargs="?", default="blind")
    options = parser.parse_args()
    if options.step == "deal":
        deck = read_deck()
        deals = (deal(Options(), f"{options.seed}-{game}", deck) for game in range(GAMES))
        games = list(map(until_a_guess_is_due, deals))
    else:
        games = msgspec.json.decode(options.file.read_bytes(), type=list[State])
    if options.step == "score":
        print(score(games))
        return
    if options.step == "guess":
        for number, *words in filter(None, map(str.split, sys.stdin)):
            games[int(number)] = take_turn(games[int(number)], words)
    options.file.write_bytes(msgspec.json.encode(games))
    waiting = [f"{at}. {describe(game)}" for at, game in enumerate(games) if game.phase == "guess"]
    print("\n".join(waiting) or "Every game is over.")


if __name__ == "__main__":
    main()
