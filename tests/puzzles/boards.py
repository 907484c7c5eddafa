"""Boards and helpers that several tests share."""

from itertools import permutations

import gearlab as gl

# Reaches every verdict.
EVERY_VERDICT = gl.Level(
    driver=(0, 0, 24),
    target=(153.4, 0, 14),
    sockets=[(54.3, -69.2), (86.9, -14.1), (155.8, -92.0), (251.6, -85.2)],
    candidates=[12, 16, 20, 32],
    module=4,
)


def failing(level, kind=None):
    """Return the layouts that fail, in one way or in any."""
    kinds = {layout: level.check(layout).kind for layout in permutations(level.candidates)}
    return [layout for layout, found in kinds.items() if found != "valid" and kind in (None, found)]


def picks(level, layout):
    """Return (candidate, socket) for each gear of a layout. Two that are alike are told apart."""
    rack, found = list(level.candidates), []
    for socket, teeth in enumerate(layout):
        if teeth:
            found.append((rack.index(teeth), socket))
            rack[found[-1][0]] = None
    return found


def keys_for(level, layout):
    return " ".join(f"{gear + 1} {'qWeTyU'[socket]}" for gear, socket in picks(level, layout))


def lay(run, layout):
    for socket in range(len(layout)):
        run.clear(socket)
    for pick in picks(run.level, layout):
        run.place(*pick)
