"""The rules of a level with a goal, written again: in floats, with no pruning, and nothing of gearlab's."""

import math
from fractions import Fraction
from itertools import combinations, permutations


def layouts(level):
    """Every way to put some of the rack in some of the sockets."""
    count = len(level.sockets)
    return {
        tuple(dict(zip(filled, gears, strict=True)).get(socket) for socket in range(count))
        for size in range(count + 1)
        for filled in combinations(range(count), size)
        for gears in permutations(level.candidates, size)
    }


class Referee:
    def __init__(self, level):
        (x, y, self.driver, *p), (u, v, self.target, *q) = level.driver, level.target
        seats = [(*seat, 0)[:3] for seat in [(x, y, *p), *level.sockets, (u, v, *q)]]
        self.goal, self.module = level.goal, float(level.module)
        pairs = list(combinations(enumerate(seats), 2))
        self.apart = [(i, j, math.dist(a[:2], b[:2])) for (i, a), (j, b) in pairs if a[2] == b[2]]
        self.shafts = [(i, j) for (i, a), (j, b) in pairs if a[:2] == b[:2]]

    def gaps(self, layout):
        teeth = (self.driver, *layout, self.target)
        return {
            (i, j): distance - self.module * (teeth[i] + teeth[j]) / 2
            for i, j, distance in self.apart
            if teeth[i] and teeth[j]
        }

    def judge(self, layout):
        """Return the verdict, and the speed ratio if the train runs."""
        if not any(layout):
            return "incomplete", None
        teeth, gaps = (self.driver, *layout, self.target), self.gaps(layout)
        if any(gap < -0.75 for gap in gaps.values()):
            return "collision", None
        laws = [(i, j, Fraction(-teeth[i], teeth[j])) for (i, j), g in gaps.items() if g <= 0.75]
        laws += [(i, j, Fraction(1)) for i, j in self.shafts if teeth[i] and teeth[j]]
        speeds, known = {0: Fraction(1)}, 0
        while known < len(speeds):
            known = len(speeds)
            for i, j, factor in laws:
                if i in speeds and j not in speeds:
                    speeds[j] = speeds[i] * factor
                elif j in speeds and i not in speeds:
                    speeds[i] = speeds[j] / factor
        if (ratio := speeds.get(len(teeth) - 1)) is None:
            return "target_disconnected", None
        if len(speeds) < sum(map(bool, teeth)):
            return "gear_isolated", None
        if any(speeds[j] != speeds[i] * factor for i, j, factor in laws):
            return "direction_conflict", None
        return "valid" if ratio == self.goal else "wrong_ratio", ratio


def running(level):
    """Return each layout that runs, with its speed ratio."""
    referee = Referee(level)
    found = ((layout, referee.judge(layout)[1]) for layout in layouts(level))
    return {layout: ratio for layout, ratio in found if ratio}
