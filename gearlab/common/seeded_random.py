"""Random choices that a seed repeats on every machine and in every version of Python."""

import random
import unicodedata
from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import TypeVar

from gearlab.common.errors import GearlabError, quoted

Seed = int | str | None
T = TypeVar("T")

MAX_DIGITS = 4_300  # The longest number that Python will write out.
_TOO_LONG = 10**MAX_DIGITS


class SeededRandom:
    """A random number generator whose sequence depends only on its seed.

    It is built on `random()` alone, the one method whose sequence Python promises to keep.
    A seed is a whole number or text. Case and spacing do not matter, and 7 is the same as "7".
    """

    def __init__(self, seed: Seed) -> None:
        if isinstance(seed, bool) or not isinstance(seed, Integral | str | None):
            raise GearlabError(f"A seed is a whole number or text, not {quoted(seed)}.")
        if isinstance(seed, int) and abs(seed) >= _TOO_LONG:
            raise GearlabError(f"A seed has at most {MAX_DIGITS:,} digits. Use a shorter number.")
        # A name from a file or a web page may bring a byte-order mark or a zero-width space.
        visible = str(seed).replace("\ufeff", " ").replace("\u200b", " ")
        text = " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
        self.uniform = random.Random(None if seed is None else text).random

    def below(self, limit: int) -> int:
        """Return a whole number from 0 to `limit` − 1."""
        return int(self.uniform() * limit)

    def choice(self, options: Sequence[T]) -> T:
        """Return one of `options`."""
        return options[self.below(len(options))]

    def shuffled(self, entries: Iterable[T]) -> list[T]:
        """Return the entries in a random order."""
        return sorted(entries, key=lambda _: self.uniform())
