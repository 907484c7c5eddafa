"""The wording of a verdict."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from gearlab.common import words
from gearlab.puzzles.gearbox.level_spec import DRIVER, SOCKETS, TARGET, shafts_of
from gearlab.puzzles.gearbox.spans import spans_of
from gearlab.puzzles.gearbox.verdict import Diagnosis, FailedMesh, LockedLoop, VerdictKind

_NOTHING_PLACED = "No gear is placed. Choose one from the rack, then a socket for it."


def gear_phrase(gear: str) -> str:
    """Return what a sentence calls a gear."""
    return f"the {gear}" if gear in (DRIVER, TARGET) else gear


def direction_and_speed(ratio: Fraction) -> str:
    """Return how the target turns at a speed ratio.

    >>> direction_and_speed(Fraction(-1, 6))
    "counterclockwise at 1/6 of the driver's speed"
    """
    size = abs(ratio)
    direction = words.direction(ratio)
    if size == 1:
        return f"{direction} at the driver's speed"
    joiner = "of" if size < 1 else "times"
    return f"{direction} at {words.fraction(size)} {joiner} the driver's speed"


def gear_ratio(ratio: Fraction) -> str:
    """Return a speed ratio as an exam writes it: the driver's turns to the target's.

    >>> gear_ratio(Fraction(-1, 3)), gear_ratio(Fraction(3, 2))
    ('3:1', '2:3')
    """
    return words.with_colon(1 / abs(ratio))


def goal_sentence(goal: Fraction) -> str:
    """Return a goal as the caption of a picture gives it."""
    return f"Goal: turn the target {direction_and_speed(goal)} (gear ratio {gear_ratio(goal)})."


def with_gear_ratio(message: str, ratio: Fraction | None) -> str:
    """Return a verdict's message as a board gives it, with the gear ratio of any train that runs."""
    return f"{message} Its gear ratio is {gear_ratio(ratio)}." if ratio else message


def verdict_message(
    kind: VerdictKind,
    diagnosis: Diagnosis,
    breaks: Sequence[FailedMesh],
    overlaps: Sequence[FailedMesh],
) -> str:
    """Return a verdict and every other fault. `breaks` are the misses that the drive stops at."""
    goal = diagnosis.level.goal
    if kind == "incomplete":
        sentences = [
            _describe_empty(_empty_sockets(diagnosis)) if goal is None else _NOTHING_PLACED
        ]
    elif kind == "collision":
        sentences = [
            f"Gears collide: {_describe_misses(overlaps)}.",
            "Put smaller gears there, or take one off.",
        ]
    elif diagnosis.undriven:
        sentences = _describe_undriven(diagnosis, breaks)
    elif diagnosis.loop:
        sentences = []
    else:
        sentences = _describe_motion(diagnosis.motion.speed_ratio, goal)
    if diagnosis.loop and kind != "incomplete":
        sentences.append(_describe_jam(diagnosis.loop, also=bool(sentences)))
    if overlaps and kind != "collision":
        sentences.append(f"Also, {_describe_misses(overlaps)}.")
    return " ".join(sentences)


def _gear_list(gears: Iterable[str], joiner: str = "and") -> str:
    return words.listed(map(gear_phrase, gears), joiner)


def _describe_misses(misses: Iterable[FailedMesh]) -> str:
    return "; ".join(map(_describe_miss, misses))


def _describe_miss(miss: FailedMesh) -> str:
    pair = _gear_list((miss.a, miss.b))
    if miss.tooth_sums:
        has, needs = miss.tooth_sums
        if has < needs:
            return f"there is a gap between {pair}, as their teeth add up to {has} and not {needs}"
        return f"the teeth of {pair} add up to {has}, with room for only {needs}"
    if miss.clearance > 0:
        return f"there is a gap of {miss.size_text} between {pair}"
    return f"{pair} overlap by {miss.size_text}"


def _empty_sockets(diagnosis: Diagnosis) -> list[str]:
    return [name for name, teeth in zip(SOCKETS, diagnosis.layout, strict=False) if teeth is None]


def _describe_empty(empty: Sequence[str]) -> str:
    subject = f"Sockets {_gear_list(empty)} are" if len(empty) > 1 else f"Socket {empty[0]} is"
    return f"{subject} empty. Fill every socket, then test."


def _describe_undriven(diagnosis: Diagnosis, breaks: Sequence[FailedMesh]) -> list[str]:
    placed = [gear for gear in diagnosis.undriven if gear != TARGET]
    nothing_turns = f"Nothing turns {_gear_list(placed, 'or')}"
    cause = f": {_describe_misses(breaks)}" if breaks else ""
    stops_short = f"The drive stops short of the target{cause}."
    if diagnosis.level.goal is None:
        if TARGET not in diagnosis.undriven:
            return [f"{nothing_turns}{cause}.", "Bring every gear into contact with the train."]
        return [stops_short, f"{nothing_turns} either."] if placed else [stops_short]
    if TARGET not in diagnosis.undriven:
        return [
            f"{nothing_turns}.",
            "Every gear on the board must turn, so take off any that is spare.",
        ]
    onward = [] if breaks else _sockets_to_fill(diagnosis)
    if onward:
        return [stops_short, f"It needs a gear in socket {_gear_list(onward, 'or')}."]
    return [stops_short]


def _sockets_to_fill(diagnosis: Diagnosis) -> list[str]:
    """Return the empty sockets by which the drive could go on."""
    driven = diagnosis.motion.train.gears.keys() - diagnosis.undriven
    joined = [
        *((span.a, span.b) for span in spans_of(diagnosis.level)),
        *shafts_of(diagnosis.level),
    ]
    beside = {name for names in joined if driven.intersection(names) for name in names}
    return [socket for socket in _empty_sockets(diagnosis) if socket in beside]


def _describe_jam(loop: LockedLoop, also: bool) -> str:
    jams = "The train also jams" if also else "The train jams"
    gears = f"{jams}: {_gear_list(loop.gears)} form a loop"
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


def _describe_motion(ratio: Fraction, goal: Fraction | None) -> list[str]:
    target_goes = f"The target goes {direction_and_speed(ratio)}."
    if goal is None:
        return ["Every gear turns.", target_goes]
    if ratio == goal:
        return ["That is the goal.", target_goes]
    direction = f"it should go {words.direction(goal)}"
    too_fast_or_slow = f"too {'fast' if abs(ratio) > abs(goal) else 'slow'}"
    if ratio == -goal:
        return [target_goes, f"The speed is right, but the direction is wrong: {direction}."]
    if ratio * goal > 0:
        return [target_goes, f"The direction is right, but it is {too_fast_or_slow}."]
    return [target_goes, f"It is {too_fast_or_slow}, and the direction is wrong: {direction}."]
