"""Trains the network that reads sketches: `python -m scripts.sketch_reader DRAWINGS`.

It needs PyTorch 2.9 or later, which the game itself does not. It never looks at the test part.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from partygames.computer.sketching.network import WEIGHTS
from partygames.computer.sketching.picture import Lines, pictures
from scripts.sketch_reader.drawings import SOURCE, Drawing, read_parts
from scripts.sketch_reader.model import Model, export
from scripts.sketch_reader.variation import snapped, varied

BATCH = 384
MUON_RATE, ADAM_RATE = 0.006, 0.003
WEIGHT_DECAY = 0.08
WARM_UP_STEPS = 40
LABEL_SMOOTHING = 0.1
REPORT_SECONDS = 180


class Trainer:
    def __init__(self, words: Sequence[str], bfloat16: bool) -> None:
        self.numbers = {word: n for n, word in enumerate(words)}
        self.model = Model(len(words))
        self.bfloat16 = bfloat16
        self.steps = 0
        windows = [layer.weights for layer in self.model.layers]
        others = [p for name, p in self.model.named_parameters() if not name.endswith("weights")]
        self.optimisers = {
            torch.optim.Muon(
                windows, weight_decay=WEIGHT_DECAY, momentum=0.9, adjust_lr_fn="match_rms_adamw"
            ): MUON_RATE,
            torch.optim.AdamW(others, weight_decay=0.02, fused=True): ADAM_RATE,
        }

    def answers(self, drawings: Sequence[Drawing]) -> Tensor:
        return torch.tensor([self.numbers[drawing.word] for drawing in drawings])

    def scores(self, lines: Lines) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16, enabled=self.bfloat16):
            return self.model(torch.from_numpy(pictures(lines))).float()

    def learn(self, lines: Lines, answers: Tensor, time_left: float) -> float:
        self.model.train()
        self.model.zero_grad()
        loss = cross_entropy(self.scores(lines), answers, label_smoothing=LABEL_SMOOTHING)
        loss.backward()
        self.steps += 1
        for optimiser, rate in self.optimisers.items():
            optimiser.param_groups[0]["lr"] = rate * min(self.steps / WARM_UP_STEPS, time_left)
            optimiser.step()
        return loss.item()

    @torch.no_grad()
    def report(self, tuning: Sequence[Drawing]) -> float:
        """Prints how well it does, and returns the factor that makes its odds truest."""
        self.model.eval()
        lines, answers = Lines.of([drawing.lines for drawing in tuning]), self.answers(tuning)
        ones = np.ones(len(tuning))
        in_cells = snapped(lines, 17 * ones, ones / 2, np.random.default_rng(0))
        for name, seen in ("as drawn", lines), ("in cells", in_cells):
            scores = self.scores(seen)
            hits = (scores.topk(3).indices == answers[:, None]).float().mean(0)
            print(f"  {name}: {hits[0]:.1%} first, {hits.sum():.1%} in three", flush=True)
        return min(
            np.arange(0.6, 1.6, 0.05).tolist(), key=lambda by: cross_entropy(scores * by, answers)
        )


def batches(drawings: Sequence[Drawing], chance: np.random.Generator) -> Iterator[list[Drawing]]:
    while True:
        order = chance.permutation(len(drawings))
        for end in range(min(BATCH, len(order)), len(order) + 1, BATCH):
            yield [drawings[n] for n in order[max(end - BATCH, 0) : end]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog=SOURCE)
    parser.add_argument("drawings", type=Path, help="a file of drawings, one to a line")
    parser.add_argument("--minutes", type=float, default=60, help="how long to train, by the clock")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="where the weights go")
    parser.add_argument("--checkpoint", type=Path, help="a file to save to, and to go on from")
    parser.add_argument("--bfloat16", action="store_true", help="quicker, if the processor has it")
    args = parser.parse_args()
    if not args.drawings.is_file():
        parser.error(f"There is no file {args.drawings}. {SOURCE}")

    training, tuning, _ = read_parts(args.drawings)
    words = sorted({drawing.word for drawing in training})
    torch.manual_seed(0)
    trainer, done = Trainer(words, args.bfloat16), 0.0
    if args.checkpoint and args.checkpoint.exists():
        weights, trainer.steps, done = torch.load(args.checkpoint)
        trainer.model.load_state_dict(weights)
    chance = np.random.default_rng(trainer.steps)
    began = reported = time.monotonic()
    for batch in batches(training, chance):
        share = done + (1 - done) * (time.monotonic() - began) / (60 * args.minutes)
        loss = trainer.learn(varied(batch, chance), trainer.answers(batch), max(1 - share, 0))
        if share >= 1 or time.monotonic() > reported + REPORT_SECONDS:
            passes = trainer.steps * BATCH / len(training)
            worked = time.process_time() / 60
            print(f"{share:.0%}: {passes:.1f} passes, loss {loss:.2f}, {worked:.0f} min of CPU")
            export(trainer.model, words, trainer.report(tuning), args.out)
            if args.checkpoint:
                torch.save((trainer.model.state_dict(), trainer.steps, share), args.checkpoint)
            reported = time.monotonic()
        if share >= 1:
            return


if __name__ == "__main__":
    main()
