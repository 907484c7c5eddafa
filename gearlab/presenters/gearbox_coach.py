"""The Gearbox's rules in short, and its coaching: the first moves, and each idea that a level brings."""

from collections.abc import Iterator

from gearlab.common import words
from gearlab.presenters.coach import CoachStep, coach_step
from gearlab.puzzles.gearbox.campaign import CAMPAIGN
from gearlab.puzzles.gearbox.game import Gearbox
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.level_spec import DRIVER, SOCKETS, TARGET, gears_of, shafts_of
from gearlab.puzzles.gearbox.messages import gear_phrase, gear_ratio
from gearlab.puzzles.gearbox.solver import spans_to_keep_apart
from gearlab.puzzles.gearbox.spans import MeshSpan, spans_of

_HANDLING = "Pick a gear and then a socket, or drag it there. Pick a placed gear to take it off."
_RULES_WITHOUT_GOAL = (
    "Put a gear in every socket, so that the driver turns the target and all the rest.",
    _HANDLING,
    "Gears mesh when their teeth just meet. Trying them for size is free.",
    "A ring of an odd number of gears jams.",
    "A run survives one failed test, but not two. In practice mode, tests are free.",
)
_RULES_WITH_GOAL = (
    "Make the target turn as the goal says. You may leave gears over, and sockets empty.",
    _HANDLING,
    "Two gears mesh if their teeth add up to the green number between them. At a red one, such as"
    " <42, they must add up to less.",
    "Gears in mesh turn opposite ways, and the smaller turns faster. A gear ratio of 3:1 is three"
    " turns of the driver to one of the target.",
    "A bar is a shaft, whose gears turn together. Gears in different layers never touch.",
    'After a wrong test, a tag marked "goal" goes round the machine as the target should.',
    "A level has three stars: for solving it, for no hint, and for the first test. Play it again to"
    " better them.",
)


def rules_of(level: Level) -> list[str]:
    """Return what the Rules button shows."""
    return list(_RULES_WITHOUT_GOAL if level.goal is None else _RULES_WITH_GOAL)


def gearbox_coaching(run: Gearbox) -> list[CoachStep]:
    """Return a step for each topic that the board has, with the most basic first."""
    is_learned = run.status in ("solved", "won")
    if run.level.goal is None:
        return [coach_step("gearbox", *_first_moves_without_goal(run), is_learned=is_learned)]
    topics = [("goal", *_first_moves_with_goal(run)), *_ideas(run.level)]
    return [coach_step(*topic, is_learned=is_learned) for topic in topics]


def _first_moves_without_goal(run: Gearbox) -> tuple[str, ...]:
    if None not in run.layout:
        cost = "" if run.practice else " Only one test in a run may fail."
        return f"Do all the teeth just meet, with no gap or overlap? Then press Test.{cost}", "test"
    if run.held is not None:
        empty = (f"socket {index}" for index, teeth in enumerate(run.layout) if not teeth)
        return "Now pick a socket for it. Trying a gear for size is free.", *empty
    if any(run.layout):
        return (
            "Fill every socket, so that the teeth just meet. Pick a placed gear to take it off.",
        )
    return "The driver must turn the target. Pick a gear from the rack, to bridge the gap.", "rack"


def _first_moves_with_goal(run: Gearbox) -> tuple[str, ...]:
    level = run.level
    spans = [span for span in spans_of(level) if span not in spans_to_keep_apart(level)]
    gears = gears_of(level, run.layout)
    for first, second, total in spans:
        if first in gears and second in gears and gears[first] + gears[second] > total:
            return (
                f"{gears[first]} + {gears[second]} is more than {total}, so those gears collide. Pick"
                " one to take it off.",
                *_socket_controls(first, second),
            )
    if any(run.layout):
        more = "Right first time, with no hint, earns three stars."
        if shafts_of(level):
            more = "A bar is a shaft, whose gears turn together."
        elif not level.hints:
            more = "Right first time earns three stars."
        return (
            f"Fill one route to the target, then press Test. Pick a placed gear to take it off. {more}",
        )
    if level == CAMPAIGN[0]:
        return _first_gear(run, spans[0])
    if run.held is not None:
        every_socket = _socket_controls(*SOCKETS[: len(level.sockets)])
        return "Now pick a socket for it, where it makes up the green number.", *every_socket
    return (
        "Two gears mesh if their teeth add up to the green number between them. Pick a gear.",
        "rack",
    )


def _first_gear(run: Gearbox, span: MeshSpan) -> tuple[str, ...]:
    """Lead the player to put the right gear beside the driver."""
    _, socket, total = span
    driver, rack = run.level.driver[2], run.level.candidates
    fitting = rack.index(total - driver)
    if run.held == fitting:
        text = f"Yes: {driver} + {rack[fitting]} = {total}. Now pick socket {socket}."
        return text, *_socket_controls(socket)
    if run.held is None:
        text = (
            f"Gears mesh if their teeth add up to the green number. The driver has {driver}, and the"
            f" line to {socket} says {total}. Pick the gear that fits."
        )
    else:
        held = rack[run.held]
        text = f"{driver} + {held} = {driver + held}, but the line to {socket} says {total}. Pick the other."
    return text, f"gear {fitting}"


def _ideas(level: Level) -> Iterator[tuple[str, ...]]:
    """Yield the topic, the text and the controls of each idea that a level with a goal has."""
    assert level.goal
    if shafts := shafts_of(level):
        shared = words.listed(map(gear_phrase, shafts[0]))
        yield (
            "layers",
            "New: layers, drawn apart so that you can see them. Only gears in one layer mesh."
            f" A bar is a shaft: {shared} turn together.",
            *_socket_controls(*shafts[0]),
        )
    for span in sorted(spans_to_keep_apart(level))[:1]:
        yield (
            "keep-apart",
            f"New: a red total. Here {gear_phrase(span.a)} and {gear_phrase(span.b)} must not touch,"
            f" so their teeth must add up to less than {span.total}.",
            *_socket_controls(span.a, span.b),
        )
    for shaft in [each for each in shafts if not {DRIVER, TARGET} & set(each)][:1]:
        yield (
            "stages",
            f"New: a shaft in between. {words.listed(shaft)} turn together, so one stage ends there and"
            " the next starts at that speed.",
            *_socket_controls(*shaft),
        )
    if abs(level.goal) != 1 and not words.is_long(level.goal):
        driver, target = level.goal.denominator, abs(level.goal.numerator)
        yield (
            "gear-ratio",
            f"New: a gear ratio of {gear_ratio(level.goal)} means {words.counted(driver, 'turn')} of"
            f" the driver for {words.counted(target, 'turn')} of the target.",
            "goal",
        )


def _socket_controls(*names: str) -> list[str]:
    return [f"socket {SOCKETS.index(name)}" for name in names if name not in (DRIVER, TARGET)]
