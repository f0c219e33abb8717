"""Chance as a function of the seed, so that undo cannot re-roll and every machine agrees."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def below(limit: int, seed: str, *occasion: object) -> int:
    """A number from 0 to `limit - 1`, always the same for this seed and occasion."""
    label = "\0".join([seed, *map(str, occasion)]).encode("utf-8", "surrogatepass")
    return int.from_bytes(sha256(label).digest(), "big") % limit


def pick(choices: Sequence[T], seed: str, *occasion: object) -> T:
    return choices[below(len(choices), seed, *occasion)]


def sample(choices: Sequence[T], count: int, seed: str, *occasion: object) -> list[T]:
    """Up to `count` of the choices in a random order, none twice."""
    left = list(choices)
    draws = range(min(count, len(left)))
    return [left.pop(below(len(left), seed, *occasion, draw)) for draw in draws]
