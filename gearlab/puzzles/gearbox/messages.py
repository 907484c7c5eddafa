"""A verdict in words."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from gearlab.common import words
from gearlab.puzzles.gearbox.level_spec import DRIVER, SOCKETS, TARGET, shafts_of
from gearlab.puzzles.gearbox.spans import spans_of
from gearlab.puzzles.gearbox.verdict import Diagnosis, FailedMesh, LockedLoop, VerdictKind


def spoken(gear: str) -> str:
    """Return what a sentence calls a gear."""
    return f"the {gear}" if gear in (DRIVER, TARGET) else gear


def way_and_speed(ratio: Fraction) -> str:
    """Return how the target turns at a speed ratio.

    >>> way_and_speed(Fraction(-1, 6))
    "counterclockwise at 1/6 of the driver's speed"
    """
    size, way = abs(ratio), words.direction(ratio)
    if size == 1:
        return f"{way} at the driver's speed"
    return f"{way} at {words.fraction(size)} {'of' if size < 1 else 'times'} the driver's speed"


def message(
    kind: VerdictKind, found: Diagnosis, stops: Sequence[FailedMesh], overlaps: Sequence[FailedMesh]
) -> str:
    """Return a verdict and every other fault. `stops` are the misses that the drive stops at."""
    goal = found.level.goal
    if kind == "incomplete":
        sentences = [_unfilled(_empty(found)) if goal is None else _NOTHING_PLACED]
    elif kind == "collision":
        sentences = [
            f"Gears collide: {_missed(overlaps)}.",
            "Put smaller gears there, or take one off.",
        ]
    elif found.idle:
        sentences = _unpowered(found, stops)
    elif found.loop:
        sentences = []
    else:
        sentences = _turning(found.motion.speed_ratio, goal)
    if found.loop and kind != "incomplete":
        sentences.append(_jammed(found.loop, also=bool(sentences)))
    if overlaps and kind != "collision":
        sentences.append(f"Also, {_missed(overlaps)}.")
    return " ".join(sentences)


_NOTHING_PLACED = "No gear is placed. Choose one from the rack, then a socket for it."


def _names(gears: Iterable[str], joiner: str = "and") -> str:
    return words.listed(map(spoken, gears), joiner)


def _missed(misses: Iterable[FailedMesh]) -> str:
    return "; ".join(map(_one_miss, misses))


def _one_miss(miss: FailedMesh) -> str:
    pair = _names((miss.a, miss.b))
    if miss.sums:
        has, needs = miss.sums
        if has < needs:
            return f"there is a gap between {pair}, as their teeth add up to {has} and not {needs}"
        return f"the teeth of {pair} add up to {has}, with room for only {needs}"
    if miss.clearance > 0:
        return f"there is a gap of {miss.size} between {pair}"
    return f"{pair} overlap by {miss.size}"


def _empty(found: Diagnosis) -> list[str]:
    return [name for name, teeth in zip(SOCKETS, found.layout, strict=False) if teeth is None]


def _unfilled(empty: Sequence[str]) -> str:
    subject = f"Sockets {_names(empty)} are" if len(empty) > 1 else f"Socket {empty[0]} is"
    return f"{subject} empty. Fill every socket, then test."


def _unpowered(found: Diagnosis, stops: Sequence[FailedMesh]) -> list[str]:
    placed = [gear for gear in found.idle if gear != TARGET]
    nothing = f"Nothing turns {_names(placed, 'or')}"
    cause = f": {_missed(stops)}" if stops else ""
    short = f"The drive stops short of the target{cause}."
    if found.level.goal is None:
        if TARGET not in found.idle:
            return [f"{nothing}{cause}.", "Bring every gear into contact with the train."]
        return [short, f"{nothing} either."] if placed else [short]
    if TARGET not in found.idle:
        return [f"{nothing}.", "Every gear on the board must turn, so take off any that is spare."]
    onward = [] if stops else _onward(found)
    return [short, f"It needs a gear in socket {_names(onward, 'or')}."] if onward else [short]


def _onward(found: Diagnosis) -> list[str]:
    """Return the empty sockets by which the drive could go on."""
    powered = found.motion.train.gears.keys() - found.idle
    joined = [*((span.a, span.b) for span in spans_of(found.level)), *shafts_of(found.level)]
    beside = {name for names in joined if powered.intersection(names) for name in names}
    return [socket for socket in _empty(found) if socket in beside]


def _jammed(loop: LockedLoop, also: bool) -> str:
    jams = "The train also jams" if also else "The train jams"
    gears = f"{jams}: {_names(loop.gears)} form a loop"
    if loop.factor > 0:
        times = words.fraction(max(loop.factor, 1 / loop.factor))
        return (
            f"{gears}, in which the speeds clash. One way round, the drive comes {times} times as"
            " fast as the other way, and a gear cannot turn at two speeds."
        )
    parts = "gears" if len(loop.meshes) == len(loop.gears) else "meshes"
    return (
        f"{gears} of {len(loop.meshes)} {parts}."
        " Each mesh reverses the direction, so an odd loop asks a gear to turn both ways."
    )


def _turning(ratio: Fraction, goal: Fraction | None) -> list[str]:
    goes = f"The target goes {way_and_speed(ratio)}."
    if goal is None:
        return ["Every gear turns.", goes]
    if ratio == goal:
        return ["That is the goal.", goes]
    way = f"it should go {words.direction(goal)}"
    pace = f"too {'fast' if abs(ratio) > abs(goal) else 'slow'}"
    if ratio == -goal:
        return [goes, f"The speed is right, but the direction is wrong: {way}."]
    if ratio * goal > 0:
        return [goes, f"The direction is right, but it is {pace}."]
    return [goes, f"It is {pace}, and the direction is wrong: {way}."]
