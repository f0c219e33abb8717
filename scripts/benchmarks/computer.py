"""Measure the computer players: python scripts/benchmarks/computer.py HUMAN_CLUES.tsv

The file has tab-separated columns `board`, `clue` and `targets`, with commas between words.
The games with an independent guesser need `pip install sentence-transformers`.
"""

import argparse
import csv
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from statistics import mean, median
from typing import get_args

from msgspec.structs import replace

from partygames.computer.lexicon import lexicon
from partygames.computer.player import choose_move
from partygames.core.deck import Deck
from partygames.core.machine import Move, Refusal, Timeout
from partygames.games.codenames.deal import deal
from partygames.games.codenames.moves import Guess, Pass
from partygames.games.codenames.rules import MACHINE
from partygames.games.codenames.state import Event, GivenClue, Level, Options, State, Style
from partygames.games.codenames.view import Card, View, view_for

WORD_LIST = Path(__file__).resolve().parents[2] / "wordlists/codenames.txt"
OTHER_VECTORS = "sentence-transformers/all-MiniLM-L6-v2"

Guesser = Callable[[View], Move]


def read_deck() -> Deck:
    lines = WORD_LIST.read_text("utf-8").splitlines()
    words = tuple(line for line in lines if line and not line.startswith("#"))
    return Deck(words, (None,) * len(words))


def report_human_clues(path: Path, deck: Deck) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    blank = view_for(deal(Options(mode="coop"), "", deck), "red-operative")
    hits = unknown = chance = 0
    for row in rows:
        board, targets = row["board"].split(","), row["targets"].split(",")
        clue = GivenClue(row["clue"], len(targets))
        cards = tuple(Card(word, False, None) for word in board)
        log = (Event("clue", "red", clue),)
        view = replace(blank, phase="guess", cards=cards, clue=clue, log=log)
        move = choose_move(view, "red-operative", "fair", "careful")
        hits += isinstance(move, Guess) and move.word in targets
        unknown += not isinstance(move, Guess)
        chance += len(targets) / len(board)
    print(
        f"People's clues: the first guess was meant in {hits} of {len(rows)} "
        f"({hits / len(rows):.1%}; chance {chance / len(rows):.1%}); {unknown} clues unknown"
    )


def independent_guesser(deck: Deck) -> Guesser:
    """Takes the words nearest to the clue by other vectors, as many as the number says."""
    from sentence_transformers import SentenceTransformer

    words = sorted({*deck.texts, *lexicon().clue_words})
    encoded = SentenceTransformer(OTHER_VECTORS).encode(words, normalize_embeddings=True)
    vectors = dict(zip(words, encoded, strict=True))

    def guess(view: View) -> Move:
        if view.guesses_made == view.clue.count:
            return Pass()
        showing = [card.word for card in view.cards if not card.covered]
        return Guess(max(showing, key=lambda word: vectors[word] @ vectors[view.clue.word]))

    return guess


def own_guesser(level: Level) -> Guesser:
    return lambda view: choose_move(view, f"{view.turn}-operative", level, "careful")


def play_alone(state: State, style: Style, guesser: Guesser, clue_times: list[float]) -> State:
    """The starting team looks for its 9 agents while the other team lets every turn pass."""
    while state.phase != "over":
        if state.turn != state.starts:
            seat, move = "table", Timeout()
        elif state.phase == "guess":
            seat = f"{state.turn}-operative"
            move = guesser(view_for(state, seat))
        else:
            seat = f"{state.turn}-spymaster"
            began = time.perf_counter()
            move = choose_move(view_for(state, seat), seat, "fair", style)
            clue_times.append(time.perf_counter() - began)
        state = MACHINE.apply(state, seat, move)
        if isinstance(state, Refusal):
            raise SystemExit(f"The rules refused {move}: {state.reason}")
    return state


def report_games(name: str, guesser: Guesser, deals: list[State], clue_times: list[float]) -> None:
    for style in get_args(Style):
        games = [play_alone(state, style, guesser, clue_times) for state in deals]
        won = [game for game in games if game.winner == game.starts]
        turns = [sum(event.kind == "clue" for event in game.log) for game in won]
        assassin = mean(game.ending == "assassin" for game in games)
        guesses = [event for game in games for event in game.log if event.kind == "guess"]
        right = mean(event.identity == event.team for event in guesses)
        print(
            f"{name:<12}{style:<9}{len(won):>4} won in {mean(turns or [0]):.2f} turns, "
            f"{assassin:.1%} lost to the assassin, {right:.0%} of guesses right"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("human_clues", type=Path, nargs="?")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", default="benchmark")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    if options.human_clues and not options.human_clues.is_file():
        parser.error(f"{options.human_clues} is not a file")

    began = time.perf_counter()
    lexicon()
    print(f"Loading the data: {(time.perf_counter() - began) * 1000:.0f} ms")
    deck = read_deck()
    if options.human_clues:
        report_human_clues(options.human_clues, deck)

    deals = [deal(Options(), f"{options.seed}-{game}", deck) for game in range(options.games)]
    clue_times: list[float] = []
    for level in get_args(Level):
        report_games(level, own_guesser(level), deals, clue_times)
    if find_spec("sentence_transformers"):
        report_games("MiniLM", independent_guesser(deck), deals, clue_times)
    else:
        print("Install sentence-transformers for the games with an independent guesser.")
    print(f"A clue: median {median(clue_times) * 1000:.0f} ms, at most {max(clue_times):.3f} s")


if __name__ == "__main__":
    main()
