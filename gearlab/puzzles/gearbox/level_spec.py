"""Where a level's gears and sockets are, and what its rack holds."""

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
MAX_PLANE = 7

SOCKETS = "QWETYU"
"""The sockets from left to right, named for their keys. R is taken by Restart."""
MAX_CANDIDATES = 8
MAX_WITHOUT_GOAL = 4

DRIVER, TARGET = "driver", "target"

Layout = tuple[int | None, ...]
Socket = ExactPoint | tuple[Fraction, Fraction, int]
FixedGear = tuple[Fraction, Fraction, int] | tuple[Fraction, Fraction, int, int]


@dataclass(frozen=True, init=False)
class LevelSpec:
    """The checked fields of a `Level`: all that its judge, its generator and its picture need."""

    driver: FixedGear
    target: FixedGear
    sockets: tuple[Socket, ...]
    """If any gear is off plane 0, each socket ends in its plane, as the driver and the target do."""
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
        places, rack = checks.items(sockets, "sockets"), checks.items(candidates, "candidates")
        _check_counts(len(places), len(rack), has_goal=goal is not None)
        seats = [
            _fixed_gear(driver, DRIVER),
            _fixed_gear(target, TARGET),
            *(_socket(at, f"sockets[{i}]") for i, at in enumerate(places)),
        ]
        if not any(seat[-1] for seat in seats):
            seats = [seat[:-1] for seat in seats]
        elif goal is None:
            raise GearlabError('Only a level with a goal has planes. Give one, as in goal="-1/6".')
        clues = checks.items([hints] if isinstance(hints, str) else hints, "hints", MAX_HINTS)
        self.__dict__.update(
            driver=seats[0],
            target=seats[1],
            sockets=tuple(seats[2:]),
            candidates=tuple(_teeth(n, f"candidates[{i}]") for i, n in enumerate(rack)),
            module=checks.tooth_size(module),
            title=_line(title, "A title"),
            goal=None if goal is None else read_goal(goal),
            story=_line(story, "A story"),
            hints=tuple(_line(hint, "A hint") for hint in clues),
        )
        _check_places(self)


def centres_of(level: LevelSpec) -> dict[str, ExactPoint]:
    """Return the place of the driver, of each socket and of the target."""
    return {name: (seat[0], seat[1]) for name, seat in _seats(level).items()}


def planes_of(level: LevelSpec) -> dict[str, int]:
    """Return the plane of the driver, of each socket and of the target."""
    is_flat = len(level.sockets[0]) == 2
    return {name: 0 if is_flat else int(seat[-1]) for name, seat in _seats(level).items()}


def pairs_in_a_plane(level: LevelSpec, names: Iterable[str]) -> list[tuple[str, str]]:
    """Return each two of these places that lie in one plane, and so whose gears can meet."""
    planes = planes_of(level)
    return [(a, b) for a, b in combinations(names, 2) if planes[a] == planes[b]]


def shafts_of(level: LevelSpec) -> list[tuple[str, ...]]:
    """Return the names at each place that has more than one, in the order of their planes."""
    centres, planes, places = centres_of(level), planes_of(level), defaultdict(list)
    for name in sorted(centres, key=planes.__getitem__):
        places[centres[name]].append(name)
    return [tuple(names) for names in places.values() if len(names) > 1]


def gears_of(level: LevelSpec, layout: Layout) -> dict[str, int]:
    """Return the tooth count of the driver, of each gear that is placed and of the target."""
    placed = {name: teeth for name, teeth in zip(SOCKETS, layout, strict=False) if teeth}
    return {DRIVER: level.driver[2], **placed, TARGET: level.target[2]}


def layout_order(layout: Layout) -> list[int]:
    """Return the key by which layouts are sorted. An empty socket comes before any gear."""
    return [teeth or 0 for teeth in layout]


def essence_of(level: LevelSpec) -> tuple[object, ...]:
    """Return what makes a level the puzzle that it is. Stored keys are made from this."""
    board = level.driver, level.target, level.sockets, level.candidates, level.module
    return board if level.goal is None else (*board, level.goal)


def read_goal(value: Any) -> Fraction:
    """Return a speed ratio that a train could make."""
    if not (goal := checks.number(value, "The goal")):
        raise GearlabError(
            "The goal cannot be 0: a target that the drive reaches always turns. Give the"
            ' target\'s turns for one turn of the driver, as in "-1/6".'
        )
    return goal


def read_layout(level: LevelSpec, layout: Any) -> Layout:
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


def _line(text: Any, what: str) -> str:
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise GearlabError(f"{what} is text of up to {MAX_TEXT} characters: {quoted(text)}.")
    return text


def _seats(level: LevelSpec) -> dict[str, Socket | FixedGear]:
    sockets = dict(zip(SOCKETS, level.sockets, strict=False))
    return {DRIVER: level.driver, **sockets, TARGET: level.target}


def _with_plane(value: Any, what: str, *names: str) -> tuple[Any, ...]:
    """Return a tuple's entries, and then its plane, which is 0 if it was left out."""
    try:
        entries = checks.items(value, what, len(names) + 1)
    except GearlabError:
        entries = ()
    if len(entries) < len(names):
        form = ", ".join(names)
        raise GearlabError(f"{what} must be ({form}) or ({form}, plane), not {quoted(value)}.")
    *rest, plane = (*entries, 0)[: len(names) + 1]
    return *rest, checks.whole(plane, f"{what}'s plane", 0, MAX_PLANE)


def _fixed_gear(value: Any, name: str) -> tuple[Any, ...]:
    x, y, teeth, plane = _with_plane(value, f"The {name}", "x", "y", "teeth")
    return *checks.point((x, y), f"The {name}"), _teeth(teeth, f"the {name}"), plane


def _socket(value: Any, what: str) -> tuple[Any, ...]:
    x, y, plane = _with_plane(value, what, "x", "y")
    return *checks.point((x, y), what), plane


def _check_counts(sockets: int, candidates: int, has_goal: bool) -> None:
    has = (
        f"The level has {words.counted(sockets, 'socket')} and"
        f" {words.counted(candidates, 'candidate')}."
    )
    most = f"1 to {len(SOCKETS)} sockets and 1 to {MAX_CANDIDATES} candidates"
    if has_goal and not (0 < sockets <= len(SOCKETS) and 0 < candidates <= MAX_CANDIDATES):
        raise GearlabError(f"{has} A level with a goal has {most}.")
    if not has_goal and not 0 < sockets == candidates <= MAX_WITHOUT_GOAL:
        count = "at most" if sockets > MAX_WITHOUT_GOAL else "1 to"
        raise GearlabError(
            f"{has} It needs {count} {MAX_WITHOUT_GOAL} sockets, and one candidate for each."
            f" With a goal, it may have {most}."
        )


def _check_places(level: LevelSpec) -> None:
    for i, (before, after) in enumerate(pairwise(level.sockets)):
        if after[0] < before[0]:
            raise GearlabError(
                f"sockets[{i + 1}] is to the left of sockets[{i}]. List them left to right."
            )
    centres = centres_of(level)
    for a, b in pairs_in_a_plane(level, centres):
        if centres[a] == centres[b]:
            fault = f"{a} and {b} are at the same place"
            if level.goal is None:
                raise GearlabError(f"{fault}. Move one of them.")
            raise GearlabError(
                f"{fault} and in the same plane. Move one of them or, for a shared shaft, give it"
                " another plane."
            )
