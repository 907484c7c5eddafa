"""A whole kit as pieces, pegs and rods, and the search for an arrangement that works."""

from collections import defaultdict
from itertools import islice

from gearlab.common import words
from gearlab.common.points import turned
from gearlab.making.misfit import Misfit
from gearlab.making.sizes import GAP
from gearlab.making.structure.arrangements import Arrangement, arrangements, wide_pieces
from gearlab.making.structure.hubs import (
    TANGLED,
    HubRun,
    bore_radius,
    hub_runs,
    is_motors_axis,
    join_hubs,
)
from gearlab.making.structure.layout import FRAME, KitAxis, KitLayout
from gearlab.making.structure.pieces import (
    Footprint,
    Peg,
    Piece,
    Rod,
    collisions,
    footprints,
    room_between,
)
from gearlab.making.structure.rims import POST_HEADINGS, join_rim

_MOST_TRIES = 1_500
_HANDLE_HEIGHT = 24
_CRANK_MODULES = 15  # Its length, unless something is in the way.
_CRANK_SHARES = (1, 1.4, 0.7, 0)
_POINTER_TIP = 6  # How far it reaches beyond its hub and, if it can, beyond its gears.
_HEADINGS = [turned(1, turns / 12) for turns in (3, 9, 2, 4, 8, 10, 1, 5, 7, 11, 0, 6)]


class KitStack:
    """The pieces of one arrangement, in which nothing collides. Making one raises `Misfit` if it would."""

    def __init__(self, layout: KitLayout, arrangement: Arrangement) -> None:
        self.layout = layout
        self.pieces = wide_pieces(layout, arrangement)
        self.crank, self.pointer = (
            next(piece for piece in self.pieces if piece.kind == kind)
            for kind in ("crank", "pointer")
        )
        self._riders = [
            piece for piece in (self.crank, self.pointer) if self._rides_on_a_rim(piece)
        ]
        self._aim()
        runs = {axis: hub_runs(own) for axis, own in self._by_axis(self._round_the_axle()).items()}
        for axis, own in runs.items():
            self.pieces += join_hubs(layout, axis, own)
        self.pointer.outer += _POINTER_TIP
        self._join_rims()
        self.rods: list[Rod] = []
        for axis, own in runs.items():
            self._stand_on_an_axle(axis, own)
        for pair in collisions(layout, self.pieces, self.rods):
            raise self._collision(*pair)
        self.handle = self._fit_crank()
        self.rods.append(self.handle)
        if self.pointer not in self._riders:
            wanted = max(self.reach(self.pointer.axis) + _POINTER_TIP, self.pointer.outer)
            room = self._room_round(Footprint(self.pointer, self.pointer.inner, self.pointer.outer))
            self.pointer.outer = min(wanted, self.pointer.outer + room - GAP)

    @property
    def base_pegs(self) -> list[Peg]:
        """The pegs that stand in the base."""
        return list(
            dict.fromkeys(peg for piece in self.pieces for peg in piece.pegs if not peg.low)
        )

    def reach(self, axis: KitAxis) -> float:
        """Return the radius within which all the gears and plates about an axis stay."""
        own = (
            p
            for p in self.pieces
            if axis in (p.axis, p.axis.hub) and p not in (self.crank, self.pointer)
        )
        return max((p.outer + (p.axis.orbit if p.axis.hub is axis else 0) for p in own), default=0)

    def _by_axis(self, pieces: list[Piece]) -> dict[KitAxis, list[Piece]]:
        grouped = defaultdict(list)
        for piece in pieces:
            grouped[piece.axis].append(piece)
        return grouped

    def _round_the_axle(self) -> list[Piece]:
        return [p for p in self.pieces if p.kind != "ring" and p not in self._riders]

    def _rides_on_a_rim(self, end: Piece) -> bool:
        """Return whether a crank or a pointer has a ring as the nearest part of its body."""
        own = [
            p
            for p in self.pieces
            if p.axis is end.axis and p.body == end.body and p.level < end.level
        ]
        below = [piece for piece in own if piece.kind not in ("crank", "pointer")]
        is_on_a_motor = end.kind == "crank" and self.layout.sizes.motor
        return below[-1].kind == "ring" and not is_on_a_motor

    def _aim(self) -> None:
        """Point the pointer where the base can be seen, and the crank another way."""
        forms = self.layout.forms
        axis = self.pointer.axis
        wheels = [
            (piece.axis, forms.pitch_radius(piece.member) + 4 * forms.modules[piece.member])
            for piece in self.pieces
            if piece.gear
        ]
        radius = max((r + each.orbit for each, r in wheels if axis in (each, each.hub)), default=0)
        others = [(each.centre, r) for each, r in wheels if axis not in (each, each.hub)]

        def is_hidden(heading: complex) -> bool:
            return any(abs(axis.centre + radius * heading - centre) < r for centre, r in others)

        self.pointer.heading = min(
            POST_HEADINGS if self.pointer in self._riders else _HEADINGS, key=is_hidden
        )
        headings = POST_HEADINGS if self.crank in self._riders else [-1, 1]
        self.crank.heading = next(each for each in headings if each != self.pointer.heading)

    def _join_rims(self) -> None:
        groups = defaultdict(list)
        for piece in self.pieces:
            if piece.kind in ("ring", "web"):
                groups[piece.axis, piece.body].append(piece)

        def height(joined: list[Piece]) -> int:
            return joined[-1].level - (0 if joined[0].body == FRAME else joined[0].level)

        # Posts that span fewer levels go inside those that span more.
        for joined in sorted(groups.values(), key=height):
            riders = [
                p for p in self._riders if (p.axis, p.body) == (joined[0].axis, joined[0].body)
            ]
            self.pieces += list(join_rim(self.layout, joined, riders, self.pieces))
            if self.pointer in riders:
                self.pointer.outer += _POINTER_TIP

    def _stand_on_an_axle(self, axis: KitAxis, runs: list[HubRun]) -> None:
        """Add an axle, and the washers that hold each of its runs at its height."""
        sizes = self.layout.sizes
        plates = [piece.level for piece in self.pieces if axis in piece.pins]
        floor = min(plates, default=0)
        top = max(run.high for run in runs)
        if min(run.low for run in runs) < floor:
            raise Misfit(TANGLED)
        if floor and is_motors_axis(self.layout, axis):
            raise Misfit(
                f"A motor's shaft comes up through the base, and cannot reach {self.crank.member} past what"
                " turns below it. Leave out motor=, or choose another driver.",
                rank=4,
            )
        own = [piece for piece in self.pieces if piece.axis is axis and not piece.offset]
        resting = [run.pieces[0] for run in runs if run.low and not self.is_held_up(run.pieces[0])]
        loads = [(piece.level, piece.inner) for piece in resting]
        loads += [(lid, bore_radius(self.layout, axis)) for lid in plates[1:] if lid > top]
        for level, inner in loads:
            outer = sizes.washer_radius(inner)
            for below in range(level - 1, floor, -1):
                if any(
                    p.level == below and p.inner < outer - GAP and p.outer > inner + GAP
                    for p in own
                ):
                    break
                self.pieces.append(
                    Piece("washer", runs[0].pieces[0].member, axis, None, below, outer, inner)
                )
        high = max(plates[1:], default=top + 1)
        self.rods.append(Rod(axis, floor, max(high, top), bore_radius(self.layout, axis)))

    def is_held_up(self, piece: Piece) -> bool:
        """Return whether a carrier's upper plate, or an upper web, rests on its own lower one."""
        twins = (
            p
            for p in self.pieces
            if (p.kind, p.axis, p.body) == (piece.kind, piece.axis, piece.body)
        )
        return not piece.gear and any(twin.level < piece.level for twin in twins)

    def _fit_crank(self) -> Rod:
        """Give the crank a length at which it and its handle clear everything, and return that handle."""
        sizes = self.layout.sizes
        crank = self.crank
        pad = sizes.pad_radius
        shortest = crank.outer + pad
        usual = min(max(_CRANK_MODULES * sizes.module, 30), 60)
        lengths = (
            [shortest]
            if crank in self._riders
            else [max(s * usual, shortest) for s in _CRANK_SHARES]
        )
        top = crank.level + max(round(_HANDLE_HEIGHT / sizes.thickness), 1)
        for length in lengths:
            crank.outer = length + pad
            handle = Rod(crank.axis, crank.level, top, sizes.bore / 2, length * crank.heading)
            above = [piece for piece in self.pieces if piece.level >= crank.level]
            hit = next(collisions(self.layout, above, [*self.rods, handle]), None)
            if not hit:
                return handle
        assert hit
        raise self._collision(*hit)

    def _room_round(self, own: Footprint) -> float:
        """Return how much further out a piece could reach."""
        assert isinstance(own.owner, Piece)
        level = footprints(self.pieces, self.rods)[own.owner.level]
        inside = (
            f for f in level if f.owner.axis is own.owner.axis and f.outer <= own.inner + 1e-9
        )
        skipped = {id(f.owner) for f in inside} | {id(own.owner)}
        rooms = (room_between(own, other) for other in level if id(other.owner) not in skipped)
        return min(rooms, default=float("inf"))

    def _collision(self, a: Piece | Rod, b: Piece | Rod) -> Misfit:
        wide, other = sorted((a, b), key=lambda each: isinstance(each, Rod) or not each.gear)
        if a.axis is b.axis or isinstance(wide, Rod):
            return Misfit(TANGLED)
        noun = "rim" if wide.kind in ("post", "web") else wide.kind
        name = wide.member if wide.gear else f"The {noun} of {wide.member}"
        if isinstance(other, Piece) and other.gear:
            planets = ", or use fewer planets" if wide.axis.hub and other.axis.hub else ""
            return Misfit(
                f"{name} would hit {other.member}. Give one of them fewer teeth{planets}.", rank=2
            )
        if isinstance(other, Piece) and other.kind in ("post", "web"):
            return Misfit(
                f"{name} would hit the rim of {other.member}. Move their axles apart, with more teeth.",
                rank=1,
            )
        if wide.kind == "gear" and not (wide.axis.hub or other.axis.hub):
            return self.layout.covering(wide.member, other.axis)
        on_it = dict.fromkeys(p.member for p in self.pieces if p.axis is other.axis and p.gear)
        return Misfit(
            f"{name} would cover the axle of {words.listed(on_it, most=3)}, or the spacers on it. Give more"
            " teeth to the gears that set those two axles apart.",
            rank=2 if wide.gear else 1,
            module="larger",
        )


def stack_of(layout: KitLayout) -> KitStack:
    """Return the simplest way to build a layout. With none, raise the most telling reason."""
    worst = Misfit(TANGLED)
    for arrangement in islice(arrangements(layout), _MOST_TRIES):
        try:
            return KitStack(layout, arrangement)
        except Misfit as misfit:
            worst = max(worst, misfit, key=lambda each: each.rank)
    raise worst
