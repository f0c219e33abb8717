"""Measure the computer players: python scripts/benchmarks/computer.py [HUMAN_CLUES.tsv]

That file has tab-separated columns `board`, `clue` and `targets`, with commas between words.
The games with an independent guesser need `pip install sentence-transformers`.
"""

import argparse
import csv
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from statistics import mean, median
from typing import get_args

from partygames.catalog.games import COMPUTERS, GAMES
from partygames.computer import operative
from partygames.computer.board import Hint, Search
from partygames.computer.codenames import choose_move
from partygames.computer.lexicon import lexicon
from partygames.computer.links import sayable
from partygames.computer.operative import Grasp
from partygames.core.chance import sample
from partygames.core.deck import Deck
from partygames.core.machine import Move, Refusal, Timeout
from partygames.games.codenames.deal import deal
from partygames.games.codenames.moves import Guess, Pass
from partygames.games.codenames.rules import MACHINE
from partygames.games.codenames.state import Level, Options, State, Style
from partygames.games.codenames.view import View, view_for
from partygames.match.match import Match, Step

WORD_LIST = Path(__file__).resolve().parents[2] / "wordlists/codenames.txt"
BLIND_CLUES = Path(__file__).with_name("blind_clues.tsv")
BOARDS_FOR_A_CLUE = 10
OTHER_VECTORS = "sentence-transformers/all-MiniLM-L6-v2"

Guesser = Callable[[View], Move]


def read_deck() -> Deck:
    lines = WORD_LIST.read_text("utf-8").splitlines()
    words = tuple(line for line in lines if line and not line.startswith("#"))
    return Deck(words, (None,) * len(words))


def read_rows(path: Path) -> list[dict[str, str]]:
    lines = (line for line in path.read_text("utf-8").splitlines() if not line.startswith("#"))
    return list(csv.DictReader(lines, delimiter="\t"))


def first_guess(board: list[str], clue: str, targets: list[str]) -> tuple[Grasp, bool]:
    """What the operative makes of a person's clue, and whether its first guess is meant."""
    search = Search(board, [Hint(clue, len(targets))], must_guess=True)
    grasp = operative.grasp(search)
    return grasp, grasp is not Grasp.NOTHING and operative.guess(search, "fair") in targets


def report_blind_clues(path: Path, deck: Deck) -> None:
    hits = defaultdict(list)
    for row in read_rows(path):
        target, clue = row["target"], row["clue"]
        others = [word for word in deck.texts if word not in (target, clue)]
        for number in range(BOARDS_FOR_A_CLUE):
            board = sorted([target, *sample(others, 24, target, clue, number)])
            _, is_right = first_guess(board, clue, [target])
            hits["all"].append(is_right)
            hits[row["kind"]].append(is_right)
    shares = ", ".join(f"{kind} {mean(each):.1%}" for kind, each in hits.items())
    print(f"Blind clues, first guess right: {shares}")


def report_human_clues(path: Path) -> None:
    rows = [(r["board"].split(","), r["clue"], r["targets"].split(",")) for r in read_rows(path)]
    results = [first_guess(*row) for row in rows]
    hits = sum(is_right for _, is_right in results)
    chance = mean(len(targets) / len(board) for board, _, targets in rows)
    print(
        f"People's clues: the first guess was meant in {hits} of {len(rows)} "
        f"({hits / len(rows):.1%}; chance {chance:.1%})"
    )
    for grasp in Grasp:
        some = [is_right for each, is_right in results if each is grasp]
        print(f"  grasp {grasp.name.lower()}: {sum(some)} of {len(some)}")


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
            began = time.process_time()
            move = choose_move(view_for(state, seat), seat, "fair", style)
            clue_times.append(time.process_time() - began)
        state = MACHINE.apply(state, seat, move)
        if isinstance(state, Refusal):
            raise SystemExit(f"The rules refused {move}: {state.reason}")
    return state


def report_games(name: str, guesser: Guesser, deals: list[State], clue_times: list[float]) -> None:
    for style in get_args(Style):
        games = [play_alone(state, style, guesser, clue_times) for state in deals]
        won = [game for game in games if game.winner == game.starts]
        numbers = [event.clue.count for game in games for event in game.log if event.kind == "clue"]
        turns = [sum(event.kind == "clue" for event in game.log) for game in won]
        assassin = mean(game.ending == "assassin" for game in games)
        guesses = [event for game in games for event in game.log if event.kind == "guess"]
        right = mean(event.identity == event.team for event in guesses)
        print(
            f"{name:<12}{style:<9}{len(won):>4} won in {mean(turns or [0]):.2f} turns, "
            f"{assassin:.1%} lost to the assassin, {right:.0%} of guesses right, "
            f"mean number {mean(numbers):.2f}"
        )


def report_duet(deck: Deck, seed: str, games: int) -> None:
    """The computer plays both sides."""
    rules, views = GAMES["duet"], []
    for game in range(games):
        options = rules.options_type(computer=rules.all_seats)
        match = Match(
            rules, [Step(0, rules.start(options, f"{seed}-{game}", deck))], COMPUTERS["duet"]
        )
        match.let_computers_play()
        views.append(rules.view(match.state, "table"))
    endings = Counter(view.ending for view in views)
    print(
        f"Duet in 9 turns: {', '.join(f'{count} by {how}' for how, count in endings.most_common())}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("human_clues", type=Path, nargs="?")
    parser.add_argument("--blind-clues", type=Path, default=BLIND_CLUES)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", default="benchmark")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    for path in (options.human_clues, options.blind_clues):
        if path and not path.is_file():
            parser.error(f"{path} is not a file")

    began = time.process_time()
    sayable()
    print(f"Loading the data: {(time.process_time() - began) * 1000:.0f} ms")
    deck = read_deck()
    report_blind_clues(options.blind_clues, deck)
    if options.human_clues:
        report_human_clues(options.human_clues)

    deals = [deal(Options(), f"{options.seed}-{game}", deck) for game in range(options.games)]
    clue_times: list[float] = []
    for level in get_args(Level):
        report_games(level, own_guesser(level), deals, clue_times)
    if find_spec("sentence_transformers"):
        report_games("MiniLM", independent_guesser(deck), deals, clue_times)
    else:
        print("Install sentence-transformers for the games with an independent guesser.")
    report_duet(deck, options.seed, options.games)
    print(f"A clue: median {median(clue_times) * 1000:.0f} ms, at most {max(clue_times):.3f} s")


if __name__ == "__main__":
    main()
