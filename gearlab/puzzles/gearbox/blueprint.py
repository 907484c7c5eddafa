"""Where a level's gears and sockets are, and what its rack holds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise
from typing import Any

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number

MAX_TEETH = 500
MAX_TITLE = 200

SOCKETS = "QWET"
"""The sockets from left to right, named for their keys. R is taken by Restart."""

DRIVER, TARGET = "driver", "target"

Layout = tuple[int | None, ...]


@dataclass(frozen=True, init=False)
class Blueprint:
    """The checked fields of a `Level`: all that its judge, its generator and its picture need."""

    driver: tuple[Fraction, Fraction, int]
    target: tuple[Fraction, Fraction, int]
    sockets: tuple[checks.Point, ...]
    candidates: tuple[int, ...]
    """The tooth counts in the rack: as many as there are sockets."""
    module: Fraction
    """A gear's pitch radius is module · teeth / 2."""
    title: str
    """A line that stands above the board."""

    def __init__(
        self,
        driver: Sequence[Number],
        target: Sequence[Number],
        sockets: Iterable[Sequence[Number]],
        candidates: Iterable[int],
        module: Number = 4,
        *,
        title: str = "",
    ) -> None:
        places = checks.items(sockets, "sockets", len(SOCKETS))
        rack = checks.items(candidates, "candidates", len(SOCKETS))
        if not places or len(rack) != len(places):
            raise GearlabError(
                f"The level has {words.counted(len(places), 'socket')} and"
                f" {words.counted(len(rack), 'candidate')}. It needs 1 to {len(SOCKETS)}"
                " sockets, and one candidate for each."
            )
        if not isinstance(title, str) or len(title) > MAX_TITLE:
            raise GearlabError(f"A title is text of up to {MAX_TITLE} characters: {quoted(title)}.")
        self.__dict__.update(
            driver=_fixed_gear(driver, "driver"),
            target=_fixed_gear(target, "target"),
            sockets=tuple(checks.point(at, f"sockets[{i}]") for i, at in enumerate(places)),
            candidates=tuple(_teeth(n, f"candidates[{i}]") for i, n in enumerate(rack)),
            module=checks.tooth_size(module),
            title=title,
        )
        for i, (before, after) in enumerate(pairwise(self.sockets)):
            if after[0] < before[0]:
                raise GearlabError(
                    f"sockets[{i + 1}] is to the left of sockets[{i}]. List them left to right."
                )
        for (a, here), (b, there) in combinations(centres_of(self).items(), 2):
            if here == there:
                raise GearlabError(f"{a} and {b} are at the same place. Move one of them.")


def centres_of(level: Blueprint) -> dict[str, checks.Point]:
    """Return the place of the driver, of each socket and of the target."""
    sockets = dict(zip(SOCKETS, level.sockets, strict=False))
    return {DRIVER: level.driver[:2], **sockets, TARGET: level.target[:2]}


def read_layout(level: Blueprint, layout: Any) -> Layout:
    """Return a layout that the level's rack can supply."""
    entries = checks.items(layout, "A layout")
    if len(entries) != len(level.sockets):
        raise GearlabError(
            f"The layout has {words.counted(len(entries), 'entry', 'entries')} for"
            f" {words.counted(len(level.sockets), 'socket')}. Use None for an empty socket."
        )
    read = tuple(None if n is None else _teeth(n, f"layout[{i}]") for i, n in enumerate(entries))
    for teeth in Counter(read) - Counter(level.candidates):
        if teeth is not None:
            another = "another" if teeth in level.candidates else "a"
            raise GearlabError(
                f"The rack does not have {another} gear of {teeth} teeth."
                f" It holds {words.listed(level.candidates)}."
            )
    return read


def _teeth(value: Any, gear: str) -> int:
    return checks.whole(value, f"The tooth count of {gear}", 1, MAX_TEETH)


def _fixed_gear(value: Any, name: str) -> tuple[Fraction, Fraction, int]:
    x, y, teeth = checks.fields(value, f"The {name}", "x", "y", "teeth")
    return (*checks.point((x, y), f"The {name}"), _teeth(teeth, f"the {name}"))
