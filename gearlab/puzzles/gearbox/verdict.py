"""Judging the train that a layout makes, and saying what is wrong with it."""

import heapq
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, permutations
from typing import Literal, NamedTuple

from gearlab.common import words
from gearlab.common.guesses import Guessable, ratio_advice
from gearlab.geometry.contact import TOLERANCE, PitchCircle, clearance, contact, pitch_circle
from gearlab.model.display import Pictured
from gearlab.model.train import Motion, Train
from gearlab.puzzles.gearbox.blueprint import DRIVER, SOCKETS, TARGET, Blueprint, Layout, centres_of

Kind = Literal["incomplete", "target_disconnected", "gear_isolated", "direction_conflict", "valid"]
Circles = Mapping[str, PitchCircle]


class Miss(NamedTuple):
    """Two gears that do not mesh: a gap if `clearance` is positive, and otherwise an overlap."""

    a: str
    b: str
    clearance: float

    @property
    def size(self) -> str:
        """The size as text, never rounded to look as if it were within the tolerance."""
        size = abs(self.clearance)
        fewest = max(2, len(str(int(size))))  # Every digit before the point is shown.
        enough = (n for n in range(fewest, 16) if words.to_figures(size, n) > TOLERANCE)
        return next((words.rounded(size, figures) for figures in enough), "just over 0.75")

    @property
    def label(self) -> str:
        """What a picture writes beside it."""
        return f"gap {self.size}" if self.clearance > 0 else f"overlap {self.size}"


class Diagnosis(NamedTuple):
    """What a verdict rests on, for its picture."""

    level: Blueprint
    layout: Layout
    motion: Motion
    idle: tuple[str, ...]  # The gears that the drive does not reach.
    misses: tuple[Miss, ...]  # The gaps and overlaps that the message names.


@dataclass(frozen=True, repr=False)
class Verdict(Pictured, Guessable):
    """What `Level.check` found."""

    kind: Kind
    message: str
    """The verdict and every other fault, in words."""
    train: Train
    """The placed gears, meshed where they touch: "driver", "Q", "W", "E", "T" and "target"."""
    overlaps: tuple[tuple[str, str], ...]
    """The pairs of gears that are too close to mesh."""
    _diagnosis: Diagnosis

    _advice = ratio_advice(".speed_ratio", ".train.solve().reduction")

    @property
    def speed_ratio(self) -> Fraction | None:
        """ω_target / ω_driver, or None unless the layout is valid."""
        return self._diagnosis.motion.speed_ratio if self.kind == "valid" else None

    def __repr__(self) -> str:
        return f"<Verdict {self.kind}: {self.message}>"


def diagnosis_of(verdict: Verdict) -> Diagnosis:
    """Return all that was found on the way to a verdict."""
    return verdict._diagnosis


def valid_layouts(level: Blueprint) -> list[tuple[int, ...]]:
    """Return every layout that solves a level."""
    layouts = sorted(set(permutations(level.candidates)))
    return [layout for layout in layouts if judge(level, layout).kind == "valid"]


def spoken(gear: str) -> str:
    """Return what a sentence calls a gear."""
    return f"the {gear}" if gear in (DRIVER, TARGET) else gear


def judge(level: Blueprint, layout: Layout) -> Verdict:
    """Build the train that a layout's contacts make, solve it, and return the verdict."""
    placed = dict(zip(SOCKETS, layout, strict=False))
    empty = [socket for socket, teeth in placed.items() if teeth is None]
    everything = {DRIVER: level.driver[2], **placed, TARGET: level.target[2]}
    gears = {name: teeth for name, teeth in everything.items() if teeth is not None}
    centres = {name: at for name, at in centres_of(level).items() if name in gears}
    circles = {name: pitch_circle(centres[name], gears[name], level.module) for name in gears}
    contacts = {(a, b): contact(circles[a], circles[b]) for a, b in combinations(gears, 2)}
    meshes = [pair for pair, found in contacts.items() if found == "mesh"]
    train = Train(gears, meshes, positions=centres, module=level.module)
    motion = train.solve()
    pairs = tuple(pair for pair, found in contacts.items() if found == "overlap")
    overlaps = [Miss(a, b, clearance(circles[a], circles[b])) for a, b in pairs]
    # Speeds cannot tell which gears are powered: a jam has none, and an idle odd loop has zeros.
    breaks = _first_breaks(train, circles)
    idle = tuple(gear for gear in train.gears if gear in breaks)
    misses: list[Miss] = []
    kind: Kind
    if empty:
        kind, sentences = "incomplete", [_unfilled(empty)]
    else:
        kind = "gear_isolated" if idle else "direction_conflict" if motion.jam else "valid"
        sentences = []
        if idle:
            misses = [breaks[TARGET] if TARGET in idle else breaks[idle[0]]]
            sentences = _unpowered(idle, misses[0])
            kind = "target_disconnected" if TARGET in idle else kind
        if motion.jam:
            sentences.append(_odd_loop(motion.jam, also=bool(idle)))
        if kind == "valid":
            sentences.append(_turning(motion.speed_ratio))
    named = [{miss.a, miss.b} for miss in misses]
    others = [miss for miss in overlaps if {miss.a, miss.b} not in named]
    if others:
        sentences.append(f"Also, {'; '.join(map(_missed, others))}.")
    diagnosis = Diagnosis(level, layout, motion, idle, (*misses, *others))
    return Verdict(kind, " ".join(sentences), train, pairs, diagnosis)


def _first_breaks(train: Train, circles: Circles) -> dict[str, Miss]:
    """For each gear that the drive does not reach, return the miss at which it stops.

    That is the first miss on the route from the driver whose misses add up to least: the route that
    the player most nearly built.
    """
    meshed = set(map(frozenset, train.meshes))
    first: dict[str, tuple[Miss, ...]] = {}
    routes: list[tuple[float, str, tuple[Miss, ...]]] = [(0.0, DRIVER, ())]
    while routes:
        cost, gear, stop = heapq.heappop(routes)
        if gear in first:
            continue
        first[gear] = stop
        for other in circles.keys() - first.keys():
            if {gear, other} in meshed:
                heapq.heappush(routes, (cost, other, stop))
            else:
                miss = Miss(gear, other, clearance(circles[gear], circles[other]))
                size = abs(miss.clearance)
                heapq.heappush(routes, (cost + size, other, stop or (miss,)))
    return {gear: stop[0] for gear, stop in first.items() if stop}


def _names(gears: Iterable[str], joiner: str = "and") -> str:
    return words.listed(map(spoken, gears), joiner)


def _missed(miss: Miss) -> str:
    pair = _names((miss.a, miss.b))
    if miss.clearance > 0:
        return f"there is a gap of {miss.size} between {pair}"
    return f"{pair} overlap by {miss.size}"


def _unfilled(empty: Sequence[str]) -> str:
    subject = f"Sockets {_names(empty)} are" if len(empty) > 1 else f"Socket {empty[0]} is"
    return f"{subject} empty. Fill every socket, then test."


def _unpowered(idle: Sequence[str], miss: Miss) -> list[str]:
    placed = [gear for gear in idle if gear != TARGET]
    nothing = f"Nothing turns {_names(placed, 'or')}"
    if TARGET in idle:
        stops = f"The drive stops short of the target: {_missed(miss)}."
        return [stops, f"{nothing} either."] if placed else [stops]
    return [f"{nothing}: {_missed(miss)}.", "Bring every gear into contact with the train."]


def _odd_loop(loop: Sequence[str], also: bool) -> str:
    jams = "The train also jams" if also else "The train jams"
    return (
        f"{jams}: {_names(loop)} form a loop of {len(loop)} gears."
        " Each mesh reverses the direction, so an odd loop asks a gear to turn both ways."
    )


def _turning(ratio: Fraction) -> str:
    size, goes = abs(ratio), f"Every gear turns. The target goes {words.direction(ratio)}"
    if size == 1:
        return f"{goes} at the driver's speed."
    if size < 1:
        return f"{goes} at {words.fraction(size)} of the driver's speed."
    return f"{goes} at {words.fraction(size)} times the driver's speed."
