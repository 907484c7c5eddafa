"""`gl.ToothPair`: two gears with real teeth."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gearlab.common import words
from gearlab.common.attribute_hints import AttributeHints
from gearlab.common.display import Displayable
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.geometry.teeth.mesh import ToothMesh
from gearlab.model.joints.base import with_checked_call
from gearlab.model.teeth.arguments import (
    RACK,
    PairSizes,
    read_driver_load,
    read_driver_speed,
    read_pair,
)
from gearlab.model.teeth.cutting import mesh_from
from gearlab.model.teeth.faults import ToothFault, faults_in


class Sliding(NamedTuple):
    """How fast two teeth slide on each other, in m/s, at the `start` and the `end` of contact."""

    start: float
    end: float


class ToothForces(NamedTuple):
    """The push of one gear on the other, in N: the whole `normal` force, and its two components."""

    tangential: float
    radial: float
    normal: float


@with_checked_call("ToothPair(20, 40, module=5)")
@dataclass(frozen=True, init=False, repr=False, eq=False)
class ToothPair(Displayable, AttributeHints):
    """Two spur gears with involute teeth: their circles, their contact, and what is wrong with them.

    It displays as a picture and a table. Its figures are floats, in millimetres and degrees, and each
    pair of them is for the first gear and then the second. A rack's diameters are infinite.

    The teeth are those that a rack cuts, whose own addendum is 1.25 modules and whose corners have a
    radius of 0.38. Away from 20° that radius is less, to fit the tip and the clearance. A ring has sharp
    roots. There is no stress, wear, friction or helix here.

    `path`, `arc`, `contact_ratio` and `sliding` are a textbook's, from the tip circles. Pictures, plots
    and the widget show `usable_contact_ratio`.

    Args:
        a: The teeth of the first gear, which drives, up to 10,000.
        b: Those of the second gear, or "rack".
        module: The size of the teeth, as pitch diameter for each tooth. A bare number is in mm.
        pressure_angle: The slope of the cutter's flanks, in degrees, from 10 to 32.
        shifts: How far each gear's teeth are moved outward, in modules, from −2 to 2.
        addenda: How far each gear's tips stand from its pitch circle, in mm, or one length for both.
            By default it is a module, plus the shift. Two external gears then have their tips
            shortened, to keep a quarter of a module between tip and root, as in KHK's tables.
            Longer addenda do not deepen the other gear's gaps, so some textbook pairs are said to jam.
        internal: Whether the larger gear is a ring.
        centres: The distance between the axles, or from the axle to a rack's pitch line, in mm. By
            default it leaves no backlash.

    Attributes:
        teeth: The two counts.
        pitch_diameters: The module times the teeth.
        base_diameters: Those of the circles from which the involutes unwind.
        tip_diameters: Those that the addenda give.
        root_diameters: Those at the bottom of the gaps.
        centre_distance: The distance between the axles.
        working_angle: The slope of the line of action. It grows as the axles are pulled apart.
        backlash: The play, along the circles that roll. It is negative if the teeth jam.
        approach: The length of the line of action from the second gear's tip circle to the pitch point.
        recess: Its length from there on to the first gear's tip circle.
        path: The path of contact, which is their sum.
        arc: The arc of contact: how far the circles roll, while one pair of teeth is on that path.
        contact_ratio: The average number of pairs on the path.
        interferes: Whether the path runs past a base circle, where there is no involute to touch.
        usable_contact_ratio: The contact ratio of the teeth as they are really cut. It is less than
            `contact_ratio` if undercut, or a lost tip, has shortened the path.

    Raises:
        GearlabError: If no gears could have these sizes. Teeth that only jam are not an error: see
            `faults`.

    Examples:
        >>> import gearlab as gl
        >>> pair = gl.ToothPair(20, 40, module=5)
        >>> pair.tip_diameters, pair.centre_distance
        ((110.0, 210.0), 150.0)
        >>> round(pair.path, 2), round(pair.contact_ratio, 3)
        (24.14, 1.635)
    """

    teeth: tuple[int, int | str]
    module: float
    pressure_angle: float
    shifts: tuple[float, ...]
    addenda: tuple[float, ...]
    internal: bool
    pitch_diameters: tuple[float, ...]
    base_diameters: tuple[float, ...]
    tip_diameters: tuple[float, ...]
    root_diameters: tuple[float, ...]
    centre_distance: float
    working_angle: float
    backlash: float
    approach: float
    recess: float
    path: float
    arc: float
    contact_ratio: float
    interferes: bool
    usable_contact_ratio: float
    _sizes: PairSizes
    _mesh: ToothMesh

    _view = "gearlab.drawing.teeth.still:PairStill"
    _advice = dict.fromkeys(("centres", "center_distance"), "Write .centre_distance.")

    def __init__(
        self,
        a: Number,
        b: Number,
        *,
        module: Number = 1,
        pressure_angle: Number = 20,
        shifts: Sequence[Number] = (0, 0),
        addenda: Sequence[Number] | Number | None = None,
        internal: bool = False,
        centres: Number | None = None,
    ) -> None:
        sizes = read_pair(a, b, module, pressure_angle, shifts, addenda, internal, centres)
        _set_fields(self, sizes)

    @property
    def faults(self) -> tuple[str, ...]:
        """A sentence for each of these faults that the pair has.

        - A jam: the axles are too close, a tip is too long, or a ring is too little larger than its
          pinion.
        - A contact ratio below 1: the axles are too far apart, or too much of a flank is lost.
        - Undercut: too few teeth for the pressure angle and the shift. The cutter can do that to a
          pinion that does not interfere with its wheel, as at 20° to one of 16 teeth.
        - Pointed tips: too great a shift or addendum.
        - A ring's tips cut back: full-length ones would pass the foot of the pinion's involute, as in
          most rings.

        Examples:
            >>> import gearlab as gl
            >>> gl.ToothPair(12, 40).faults
            ('The pinion is undercut, which weakens its teeth. It needs 18 teeth, or a shift of 0.3.',)
            >>> gl.ToothPair(12, 40, shifts=(0.3, 0)).faults
            ()
        """
        return tuple(fault.sentence for fault in self._faults)

    def sliding(self, speed: Number) -> Sliding:
        """Return how fast the teeth slide on each other, at each end of `path`.

        In between, the sliding falls evenly to nothing at the pitch point, and then reverses.

        Args:
            speed: The first gear's speed, as in "2000 rpm", or that of its pitch line, as in "3 m/s".

        Returns:
            A named tuple of `start` and `end`, in m/s and with no sign.

        Examples:
            >>> import gearlab as gl
            >>> [round(each, 3) for each in gl.ToothPair(20, 40, module=5).sliding("2000 rpm")]
            [3.973, 3.61]
        """
        rate = sliding_per_millimetre(self) * pitch_line_speed(self, speed)
        return Sliding(abs(self.approach) * rate, abs(self.recess) * rate)

    def forces(self, load: Number, speed: Number | None = None) -> ToothForces:
        """Return the force between the gears, with no friction. Two pairs of teeth share it.

        Args:
            load: The torque on the first gear, as in "100 N m", its power, or the tangential force. A
                bare number is in N m.
            speed: The first gear's speed, which only a power needs.

        Returns:
            A named tuple of forces in N. `tangential` turns the gear, `radial` pushes the gears out of
            mesh, and `normal` is the whole force, along the line of action.

        Examples:
            >>> import gearlab as gl
            >>> [round(each) for each in gl.ToothPair(20, 40, module=5).forces("100 N m")]
            [2000, 728, 2128]
        """
        given = read_driver_load(load)
        tangential = float(given.size)
        metres_a_second = 0.0 if speed is None else pitch_line_speed(self, speed)
        if given.unit.kind == "torque":
            tangential /= _rolling_radius(self)
        elif given.unit.kind == "power":
            if not metres_a_second:
                example = f'forces({quoted(str(given))}, "600 rpm")'
                raise GearlabError(f"A power needs a speed above 0, as in {example}.")
            tangential /= metres_a_second
        angle = self._mesh.working_angle
        return ToothForces(tangential, tangential * math.tan(angle), tangential / math.cos(angle))

    def __eq__(self, other: object) -> bool:
        return self._sizes == other._sizes if isinstance(other, ToothPair) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._sizes)

    def __repr__(self) -> str:
        first, second = self.teeth
        teeth = f"{first} teeth and a rack" if second == RACK else f"{first} and {second} teeth"
        inside = ", internal" if self.internal else ""
        return f"<ToothPair of {teeth}{inside}, module {words.rounded(self.module)} mm>"

    @cached_property
    def _faults(self) -> tuple[ToothFault, ...]:
        return tuple(faults_in(self._sizes, self._mesh))


def sizes_of(pair: ToothPair) -> PairSizes:
    """Return a pair as it was specified."""
    return pair._sizes


def mesh_of(pair: ToothPair) -> ToothMesh:
    """Return a pair's geometry, in modules."""
    return pair._mesh


def faults_of(pair: ToothPair) -> tuple[ToothFault, ...]:
    """Return a pair's faults, each with its kind."""
    return pair._faults


def is_jammed(pair: ToothPair) -> bool:
    """Return whether a pair cannot turn."""
    return any(fault.kind == "jam" for fault in pair._faults)


def loses_contact(pair: ToothPair) -> bool:
    """Return whether a pair's real contact is shorter than its tip circles say."""
    return pair.contact_ratio - pair.usable_contact_ratio > 5e-4


def pair_from_sizes(sizes: PairSizes) -> ToothPair:
    """Return the pair that has some sizes, which have each been checked."""
    pair = object.__new__(ToothPair)
    _set_fields(pair, sizes)
    return pair


def as_pair(subject: object, caller: str) -> ToothPair:
    """Return the argument of a call that takes only a pair."""
    if not isinstance(subject, ToothPair):
        raise GearlabError(
            f'{caller} takes a gl.ToothPair, such as gl.ToothPair(20, 40) or train.tooth_pair("A", "B"),'
            f" not {quoted(subject)}."
        )
    return subject


def pitch_line_speed(pair: ToothPair, speed: Number) -> float:
    """Return how fast the circles roll, in m/s, for the driver's speed as it was typed."""
    given = read_driver_speed(speed)
    is_linear = given.unit.kind == "linear speed"
    return float(given.size) * (1 if is_linear else math.tau * _rolling_radius(pair))


def sliding_per_millimetre(pair: ToothPair) -> float:
    """Return the sliding at 1 mm from the pitch point, as a share of the speed at which the circles roll."""
    return sum(gear.rolling_curvature for gear in pair._mesh.gears) / pair.module


def _rolling_radius(pair: ToothPair) -> float:
    """Return the distance from the driver's axle to the pitch point, in metres."""
    return pair.module / abs(pair._mesh.gears[0].rolling_curvature) / 1000


def _set_fields(pair: ToothPair, sizes: PairSizes) -> None:
    """Fill in a new pair. It is frozen, so this goes through its `__dict__`."""
    mesh = mesh_from(sizes)
    module = float(sizes.module)

    def millimetres(modules: float) -> float:
        return _without_noise(module * modules)

    def diameters(heights: Iterable[float], scale: float = 1) -> tuple[float, ...]:
        return tuple(
            millimetres(scale * (teeth + math.copysign(2, tooth.curvature) * height))
            if teeth
            else math.inf
            for teeth, tooth, height in zip(sizes.teeth, mesh.nominal, heights, strict=True)
        )

    path = mesh.approach + mesh.recess
    pair.__dict__.update(
        teeth=(sizes.first, sizes.second or RACK),
        module=module,
        pressure_angle=float(sizes.pressure_angle),
        shifts=tuple(map(float, sizes.shifts)),
        addenda=tuple(millimetres(tooth.addendum) for tooth in mesh.nominal),
        internal=sizes.internal,
        pitch_diameters=diameters((0, 0)),
        base_diameters=diameters((0, 0), math.cos(mesh.pressure_angle)),
        tip_diameters=diameters(tooth.addendum for tooth in mesh.nominal),
        root_diameters=diameters(-tooth.dedendum for tooth in mesh.nominal),
        centre_distance=millimetres(mesh.centre_distance),
        working_angle=_without_noise(math.degrees(mesh.working_angle)),
        backlash=millimetres(mesh.backlash),
        approach=millimetres(mesh.approach),
        recess=millimetres(mesh.recess),
        path=millimetres(path),
        arc=millimetres(path / math.cos(mesh.working_angle)),
        contact_ratio=_without_noise(path / mesh.base_pitch),
        interferes=mesh.interferes,
        usable_contact_ratio=_without_noise(mesh.usable_contact_ratio),
        _sizes=sizes,
        _mesh=mesh,
    )


def _without_noise(number: float) -> float:
    """Return a result without its last few bits, so that 150 is not 149.99999999999997."""
    return float(f"{number:.13g}")
