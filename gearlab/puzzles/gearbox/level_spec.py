"""A level's checked fields: where its gears and sockets are, and what its rack holds."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise
from typing import Any

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.common.points import ExactPoint

MAX_TEETH = 500
MAX_TEXT = 200
MAX_HINTS = 5
MAX_LAYER = 7

SOCKETS = "QWETYU"
"""The sockets from left to right, named for their keys. R is taken by Restart."""
MAX_CANDIDATES = 8
MAX_SOCKETS_WITHOUT_GOAL = 4

DRIVER = "driver"
TARGET = "target"

Layout = tuple[int | None, ...]  # The tooth count in each socket, or None where it is empty.
Socket = ExactPoint | tuple[Fraction, Fraction, int]  # (x, y), and then any layer.
# The driver or the target: (x, y, teeth), and then any layer.
FixedGear = tuple[Fraction, Fraction, int] | tuple[Fraction, Fraction, int, int]


@dataclass(frozen=True, init=False)
class LevelSpec:
    """The checked fields of a `Level`: all that its judge, its generator and its picture need."""

    driver: FixedGear
    target: FixedGear
    sockets: tuple[Socket, ...]
    """The places for gears, each as (x, y) or, if any gear is off layer 0, as (x, y, layer)."""
    candidates: tuple[int, ...]
    """The tooth counts in the rack."""
    module: Fraction
    """A gear's pitch radius is module · teeth / 2."""
    title: str
    """A line that stands above the board."""
    goal: Fraction | None = None
    """The speed ratio to make, ω_target / ω_driver, if one is asked for."""
    story: str = ""
    """A line that follows the title."""
    hints: tuple[str, ...] = ()
    """What the Hint button says, in turn."""

    def __init__(
        self,
        driver: Sequence[Number],
        target: Sequence[Number],
        sockets: Iterable[Sequence[Number]],
        candidates: Iterable[int],
        module: Number = 4,
        *,
        title: str = "",
        goal: Number | None = None,
        story: str = "",
        hints: Iterable[str] = (),
    ) -> None:
        sockets = checks.ordered_items(sockets, "sockets")
        rack = checks.ordered_items(candidates, "candidates")
        _check_counts(len(sockets), len(rack), has_goal=goal is not None)
        places = [
            _read_fixed_gear(driver, DRIVER),
            _read_fixed_gear(target, TARGET),
            *(_read_socket(at, f"sockets[{i}]") for i, at in enumerate(sockets)),
        ]
        if not any(place[-1] for place in places):  # All are in layer 0, so none states it.
            places = [place[:-1] for place in places]
        elif goal is None:
            raise GearlabError('Only a level with a goal has layers. Give one, as in goal="-1/6".')
        hints = checks.ordered_items(
            [hints] if isinstance(hints, str) else hints, "hints", MAX_HINTS
        )
        self.__dict__.update(
            driver=places[0],
            target=places[1],
            sockets=tuple(places[2:]),
            candidates=tuple(_read_teeth(n, f"candidates[{i}]") for i, n in enumerate(rack)),
            module=checks.gear_module(module),
            title=_read_text(title, "A title"),
            goal=None if goal is None else read_goal(goal),
            story=_read_text(story, "A story"),
            hints=tuple(_read_text(hint, "A hint") for hint in hints),
        )
        _check_places(self)


def centres_of(level: LevelSpec) -> dict[str, ExactPoint]:
    """Return the place of the driver, of each socket and of the target."""
    return {name: (place[0], place[1]) for name, place in _places_by_name(level).items()}


def layers_of(level: LevelSpec) -> dict[str, int]:
    """Return the layer of the driver, of each socket and of the target."""
    has_no_layers = len(level.sockets[0]) == 2
    return {
        name: 0 if has_no_layers else int(place[-1])
        for name, place in _places_by_name(level).items()
    }


def pairs_in_a_layer(level: LevelSpec, names: Iterable[str]) -> list[tuple[str, str]]:
    """Return each two of these places that lie in one layer, and so whose gears can meet."""
    layers = layers_of(level)
    return [(a, b) for a, b in combinations(names, 2) if layers[a] == layers[b]]


def shafts_of(level: LevelSpec) -> list[tuple[str, ...]]:
    """Return the names that share each shaft, in the order of their layers."""
    centres = centres_of(level)
    layers = layers_of(level)
    names_at = defaultdict(list)
    for name in sorted(centres, key=layers.__getitem__):
        names_at[centres[name]].append(name)
    return [tuple(names) for names in names_at.values() if len(names) > 1]


def gears_of(level: LevelSpec, layout: Layout) -> dict[str, int]:
    """Return the tooth count of the driver, of each gear that is placed and of the target."""
    placed = {name: teeth for name, teeth in zip(SOCKETS, layout, strict=False) if teeth}
    return {DRIVER: level.driver[2], **placed, TARGET: level.target[2]}


def layout_order(layout: Layout) -> list[int]:
    """Return the key by which layouts are sorted. An empty socket comes before any gear."""
    return [teeth or 0 for teeth in layout]


def level_identity(level: LevelSpec) -> tuple[object, ...]:
    """Return the fields that identify a puzzle, without its words. Stored keys hash this."""
    board = level.driver, level.target, level.sockets, level.candidates, level.module
    return board if level.goal is None else (*board, level.goal)


def read_goal(value: Any) -> Fraction:
    """Return a speed ratio that a train could make."""
    goal = checks.number(value, "The goal")
    if goal == 0:
        raise GearlabError(
            "The goal cannot be 0: a target that the drive reaches always turns. Give the"
            ' target\'s turns for one turn of the driver, as in "-1/6".'
        )
    return goal


def read_layout(level: LevelSpec, layout: Any) -> Layout:
    """Return a layout that the level's rack can supply."""
    entries = checks.ordered_items(layout, "A layout")
    if len(entries) != len(level.sockets):
        raise GearlabError(
            f"The layout has {words.counted(len(entries), 'entry', 'entries')} for"
            f" {words.counted(len(level.sockets), 'socket')}. Use None for an empty socket."
        )
    read = tuple(
        None if n is None else _read_teeth(n, f"layout[{i}]") for i, n in enumerate(entries)
    )
    used = Counter(teeth for teeth in read if teeth is not None)
    missing = list(used - Counter(level.candidates))
    if missing:
        another = "another" if missing[0] in level.candidates else "a"
        raise GearlabError(
            f"The rack does not have {another} gear of {missing[0]} teeth."
            f" It holds {words.listed(level.candidates)}."
        )
    return read


def _read_teeth(value: Any, gear: str) -> int:
    return checks.whole_number(value, f"The tooth count of {gear}", 1, MAX_TEETH)


def _read_text(text: Any, what: str) -> str:
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise GearlabError(f"{what} is text of up to {MAX_TEXT} characters: {quoted(text)}.")
    return text


def _places_by_name(level: LevelSpec) -> dict[str, Socket | FixedGear]:
    sockets = dict(zip(SOCKETS, level.sockets, strict=False))
    return {DRIVER: level.driver, **sockets, TARGET: level.target}


def _read_with_layer(value: Any, what: str, *names: str) -> tuple[Any, ...]:
    """Return a tuple's entries, and then its layer, which is 0 if it was left out."""
    try:
        entries = checks.ordered_items(value, what, len(names) + 1)
    except GearlabError:
        entries = ()
    if len(entries) < len(names):
        form = ", ".join(names)
        raise GearlabError(f"{what} must be ({form}) or ({form}, layer), not {quoted(value)}.")
    layer = entries[-1] if len(entries) > len(names) else 0
    return *entries[: len(names)], checks.whole_number(layer, f"{what}'s layer", 0, MAX_LAYER)


def _read_fixed_gear(value: Any, name: str) -> tuple[Any, ...]:
    x, y, teeth, layer = _read_with_layer(value, f"The {name}", "x", "y", "teeth")
    return *checks.point((x, y), f"The {name}"), _read_teeth(teeth, f"the {name}"), layer


def _read_socket(value: Any, what: str) -> tuple[Any, ...]:
    x, y, layer = _read_with_layer(value, what, "x", "y")
    return *checks.point((x, y), what), layer


def _check_counts(sockets: int, candidates: int, has_goal: bool) -> None:
    has = (
        f"The level has {words.counted(sockets, 'socket')} and"
        f" {words.counted(candidates, 'candidate')}."
    )
    most = f"1 to {len(SOCKETS)} sockets and 1 to {MAX_CANDIDATES} candidates"
    if has_goal and not (0 < sockets <= len(SOCKETS) and 0 < candidates <= MAX_CANDIDATES):
        raise GearlabError(f"{has} A level with a goal has {most}.")
    if not has_goal and not 0 < sockets == candidates <= MAX_SOCKETS_WITHOUT_GOAL:
        count = "at most" if sockets > MAX_SOCKETS_WITHOUT_GOAL else "1 to"
        raise GearlabError(
            f"{has} It needs {count} {MAX_SOCKETS_WITHOUT_GOAL} sockets, and one candidate for each."
            f" With a goal, it may have {most}."
        )


def _check_places(level: LevelSpec) -> None:
    for i, (before, after) in enumerate(pairwise(level.sockets)):
        if after[0] < before[0]:
            raise GearlabError(
                f"sockets[{i + 1}] is to the left of sockets[{i}]. List them left to right."
            )
    centres = centres_of(level)
    for a, b in pairs_in_a_layer(level, centres):
        if centres[a] == centres[b]:
            fault = f"{a} and {b} are at the same place"
            if level.goal is None:
                raise GearlabError(f"{fault}. Move one of them.")
            raise GearlabError(
                f"{fault} and in the same layer. Move one of them or, for a shared shaft, give it"
                " another layer."
            )
