"""A kit put together from its file, and turned with shapely.

The kit says only which hole and which level each part goes on. What turns together is found from
the pegs, what meshes from the outlines, and the speeds from counting teeth.
"""

import cmath
import math
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

import numpy as np
import shapely
import sympy
from shapely import Point, Polygon, affinity

from gearlab.making.instructions import instructions_for
from gearlab.making.structure.pieces import Peg, Piece
from gearlab.making.structure.rack import PlacedRack
from tests.making.readers import read_parts

SNUG = 0.012  # Two things that overlap by less are only a fit.


def moved(shape, turn=1, shift=0):
    x, y = turn.real, turn.imag
    return affinity.affine_transform(shape, (x, -y, y, x, shift.real, shift.imag))


def middle(shape):
    return complex(*shape.centroid.coords[0])


def pick(heap, wanted):
    """Take from the heap the part that matches an outline, and return it in the same place."""
    for index, part in enumerate(heap):
        if abs(part.area - wanted.area) < SNUG * wanted.length:
            for turn in (1, -1j, -1, 1j):
                found = moved(part, turn, middle(wanted) - turn * middle(part))
                if found.symmetric_difference(wanted).area < 0.002 * wanted.length:
                    del heap[index]
                    return found
    raise AssertionError("The file has no such part.")


def teeth_of(shape):
    """Return the teeth on a gear's edge or, as a negative count, in a ring's hole."""
    for sign, edge in ((1, shape.exterior), *((-1, hole) for hole in shape.interiors)):
        radii = np.hypot(*np.asarray(edge.coords).T)
        if Polygon(edge).contains(Point(0, 0)) and np.ptp(radii) > 0.9:
            is_out = radii > radii.min() + np.ptp(radii) / 2
            return sign * int(np.sum(is_out[1:] & ~is_out[:-1]))
    raise AssertionError("It has no teeth.")


@dataclass(eq=False)
class Thing:
    name: str
    shape: Polygon  # About its axle.
    axle: object  # None for the base.
    levels: range
    teeth: int = 0
    along: complex = 0  # A rack's direction.
    origin: complex = 0
    body: "Thing" = None

    def root(self):
        return self.body.root() if self.body else self

    def fix_to(self, other):
        if self.root() is not other.root():
            self.root().body = other.root()


class Model:
    def __init__(self, kit, path):
        self.design = design = kit._finished._parts
        self.sizes = sizes = design.sizes
        self._steps = str(instructions_for(design, kit._finished._motion).steps)
        self.travel = math.inf  # Of the rack that has least.
        kit.save(path)
        heap = read_parts(path, sizes.kerf)
        cut = {name: pick(heap, kit.outline(name)) for name in kit.parts}
        assert not heap
        self.base = Thing("base", cut[design.base.name], None, range(1))
        self.holes = {None: (None, 0j)}  # For each axle, the plate that holds it and where.
        self.flat = [self.base]
        self.upright = []
        self._stand_axles(self.base)
        for part in design.fitted[1:]:
            self._fit(part, cut[part.name])
        self.crank, self.pointer = (
            next(t for t, p in zip(self.flat, self._flat_parts(), strict=True) if p.source is end)
            for end in (design.stack.crank, design.stack.pointer)
        )
        self._stand(design.stack.handle, self.crank, self.crank.axle, design.stack.handle.at)
        self._join()
        self.meshes = list(self._find_meshes())
        self.speeds = self._solve()

    def _flat_parts(self):
        return [part for part in self.design.fitted if not isinstance(part.source, Peg)]

    def _stand_axles(self, plate):
        stack = self.design.stack
        for rod in stack.rods:
            if rod is not stack.handle and rod.low == plate.levels[0]:
                near = rod.axis.centre - (plate.axle.centre if plate.axle else 0)
                self.holes[rod.axis] = plate, self._stand(rod, plate, plate.axle, near)

    def _stand(self, rod, plate, axle, near):
        """Stand a rod in the plate's nearest hole, and return where that is."""
        hole = min(map(Polygon, plate.shape.interiors), key=lambda each: abs(middle(each) - near))
        assert abs(middle(hole) - near) < 0.01
        radius = math.sqrt(hole.area / math.pi)
        if (
            self.sizes.motor
            and rod is not self.design.stack.handle
            and rod.axis is self.design.stack.crank.axis
        ):
            radius = self.sizes.motor.across - self.sizes.motor.diameter / 2
        shape = hole.centroid.buffer(radius - SNUG)
        self.upright.append(Thing("rod", shape, axle, range(rod.low, rod.high + 1), body=plate))
        return middle(hole)

    def _fit(self, part, shape):
        source = part.source
        if isinstance(source, Peg):
            left, bottom, right, top = shape.bounds
            count = round((right - left) / self.sizes.thickness)
            half = (top - bottom) / 2 - SNUG, self.sizes.thickness / 2 - SNUG
            section = moved(
                shapely.box(-half[0], -half[1], *half), source.at / abs(source.at), source.at
            )
            self.upright.append(
                Thing(part.name, section, source.axis, range(source.low, source.low + count))
            )
            return
        if isinstance(source, PlacedRack):
            level = source.pinion.level
            thing = Thing(part.name, moved(shape, source.along), None, range(level, level + 1))
            thing.along, thing.origin = source.along, source.origin
            self.travel = min(source.travel, self.travel)
        else:
            assert isinstance(source, Piece)
            shape = moved(shape, 1, source.offset if source.kind == "post" else 0)
            thing = Thing(part.name, shape, source.axis, range(source.level, source.level + 1))
            thing.teeth = teeth_of(shape) if source.gear else 0
        self._check_it_drops_into_place(thing)
        self.flat.append(thing)
        if isinstance(source, Piece) and any(pin not in self.holes for pin in source.pins):
            self._stand_axles(thing)

    def _check_it_drops_into_place(self, thing):
        shape = self.placed(thing)
        under = [
            t.levels[0]
            for t in self.flat
            if self.placed(t).intersection(shape).area > 1 and t.levels != thing.levels
        ]
        assert max(under, default=0) < thing.levels[0], f"{thing.name} cannot be put on."
        if max(under, default=0) < thing.levels[0] - 1:
            assert thing.teeth < 0, f"Nothing holds {thing.name} up."
            assert "hang from above" in self._steps

    def _join(self):
        """Fix together whatever has a hole that a peg fills."""
        for peg in self.upright:
            if peg.name == "rod":
                continue
            section = self.placed(peg)
            for level in peg.levels:
                [holder] = [
                    thing
                    for thing in self.flat
                    if level in thing.levels
                    for hole in map(Polygon, self.placed(thing).interiors)
                    if hole.contains(section) and hole.area < section.area + 2 * SNUG * hole.length
                ]
                holder.fix_to(peg)
        for rod in self.upright:  # A carrier's upper plate is glued to its axles.
            for thing in self.flat:
                if rod.name == "rod" and thing.axle is rod.axle and thing.levels[0] in rod.levels:
                    holes = map(Polygon, thing.shape.interiors)
                    if (
                        any(abs(middle(hole) - middle(rod.shape)) < 0.01 for hole in holes)
                        and not thing.along
                    ):
                        thing.fix_to(rod)

    def _angle(self, thing, turns):
        return math.tau * float(self.speeds[thing.root()] * turns) if turns else 0

    def centre(self, axle, turns=0):
        plate, at = self.holes.get(axle) or (self.base, axle.centre)  # A held ring has no axle.
        if not plate:
            return at
        return self.centre(plate.axle, turns) + at * cmath.rect(1, self._angle(plate, turns))

    def placed(self, thing, turns=0, nudge=0):
        """Return a thing's outline after some turns of the crank, and then a further angle."""
        if thing.along:
            slide = float(self.speeds[thing] * turns) if turns else 0
            return moved(thing.shape, 1, thing.origin + thing.along * (slide + nudge))
        turn = cmath.rect(1, self._angle(thing, turns) + nudge)
        return moved(thing.shape, turn, self.centre(thing.axle, turns))

    def _find_meshes(self):
        toothed = [thing for thing in self.flat if thing.teeth or thing.along]
        for a, b in combinations(toothed, 2):
            a, b = sorted((a, b), key=lambda each: -each.teeth if each.teeth > 0 else 1)
            if a.levels == b.levels and a.teeth > 0 and a.axle is not b.axle:
                tips = self.placed(a).convex_hull
                if tips.intersection(self.placed(b)).area > 0.05:
                    yield a, b

    def _pitch_radius(self, a, b):
        if b.along:
            return abs(((b.origin - self.centre(a.axle)) / b.along).imag)
        return abs((self.centre(a.axle) - self.centre(b.axle)) * a.teeth / (a.teeth + b.teeth))

    def _solve(self):
        """Return each body's speed, counterclockwise. A loose spacer is taken to stand still."""
        bodies = {t.root(): sympy.Dummy() for t in (*self.flat, *self.upright)}
        speed = {thing: bodies[thing.root()] for thing in self.flat}
        equations = [speed[self.base], speed[self.crank] - 1]
        for a, b in self.meshes:
            plates = [
                self.holes[each.axle][0] for each in (a, b) if each.axle and each.axle in self.holes
            ]
            frame = speed[max(plates, key=lambda plate: plate.levels[0])]
            if b.along:
                travel = sympy.Rational(math.tau * self._pitch_radius(a, b))
                equations.append(speed[b] - travel * speed[a])
            else:
                equations.append(a.teeth * (speed[a] - frame) + b.teeth * (speed[b] - frame))
        [solution] = sympy.linsolve(equations, list(bodies.values()))
        found = dict(zip(bodies, solution, strict=True))
        loose = [t.name for t in self.flat if found[t.root()].free_symbols]
        assert all(name.startswith("spacer") for name in loose), loose
        return {
            body: Fraction(0) if each.free_symbols else Fraction(each.p, each.q)
            for body, each in found.items()
        }

    @property
    def speed_ratio(self):
        return self.speeds[self.pointer.root()]

    def cycle(self):
        """Return the first and the last turn of the crank: until all is as it was, or a rack stops it."""
        racks = [abs(self.speeds[thing]) for thing in self.flat if thing.along]
        if any(racks):
            half = Fraction(self.travel / 2 - SNUG) / max(racks)
            return -half, half
        return 0, math.lcm(*(speed.denominator for speed in self.speeds.values()))

    def overlaps(self, turns):
        levels = defaultdict(list)
        for thing in (*self.flat, *self.upright):
            shape = self.placed(thing, turns)
            for level in thing.levels:
                levels[level].append((thing.name, shape))
        for things in levels.values():
            shapes = [shape for _, shape in things]
            for a, b in shapely.STRtree(shapes).query(shapes, predicate="intersects").T:
                if a < b and not shapes[a].intersection(shapes[b]).buffer(-SNUG / 2).is_empty:
                    yield things[a][0], things[b][0]

    def in_the_way(self, turns):
        """Yield what lies in the whole ring that a part sweeps, which sampled angles might miss."""
        things = [(thing, self.placed(thing, turns)) for thing in (*self.flat, *self.upright)]
        meshes = set(map(frozenset, self.meshes))
        for part in self.flat:
            if part.axle and self.speeds[part.root()]:
                centre = self.centre(part.axle, turns)
                axis = Point(centre.real, centre.imag)
                outer = np.hypot(*np.asarray(part.shape.exterior.coords).T).max()
                inner = part.shape.distance(Point(0, 0))
                ring = axis.buffer(outer - SNUG, 64).difference(axis.buffer(inner + SNUG, 64))
                for other, shape in things:
                    is_apart = (
                        other.root() is not part.root() and frozenset((part, other)) not in meshes
                    )
                    if is_apart and part.levels[0] in other.levels and ring.intersects(shape):
                        yield part.name, other.name

    def backlash(self, a, b, turns):
        """Return how far the first gear of a mesh can rock, along its pitch circle."""
        other = self.placed(b, turns)
        shapely.prepare(other)
        radius = self._pitch_radius(a, b)
        play = 0
        for way in (1, -1):
            free, blocked = -0.01, self.sizes.backlash + 0.1
            for _ in range(11):
                tried = (free + blocked) / 2
                if other.intersects(self.placed(a, turns, way * tried / radius)):
                    blocked = tried
                else:
                    free = tried
            play += free
        return play


def check_kit(kit, train, path, steps=12):
    """Build a kit from a file and turn it through a cycle. Return the model."""
    model = Model(kit, path)
    assert model.speed_ratio == train.solve().speed_ratio
    first, last = model.cycle()
    # The steps fall at all places in a tooth's passing, and not on the same one each time.
    shares = [0, 1, *(Fraction(n * 0.6180339887 % 1) for n in range(1, steps))]
    for index, share in enumerate(shares):
        turns = first + share * (last - first)
        assert list(model.overlaps(turns)) == []
        if index % 5 == 2:
            assert list(model.in_the_way(turns)) == []
            for a, b in model.meshes:
                assert abs(model.backlash(a, b, turns) - model.sizes.backlash) < 0.02, (
                    a.name,
                    b.name,
                )
    return model
