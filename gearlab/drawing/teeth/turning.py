"""A pair that turns in a window: the parts that every view of the magnified mesh shares.

The clock counts teeth. At 0, pair 0 is at the pitch point.
"""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from gearlab.drawing.core.scene import Circle, Paint, Pose, PoseCycle, Shape
from gearlab.drawing.teeth.keyframes import moving
from gearlab.drawing.teeth.window import Window, gear_paint
from gearlab.geometry.teeth.action import STEP, STEPS, Moment, ToothAction, ToothContact
from gearlab.geometry.teeth.mesh import ToothMesh
from gearlab.geometry.teeth.mounted import MountedGear
from gearlab.geometry.teeth.tooth import PITCH

EACH_TOOTH = Fraction(1)
MAX_STRING = 11  # The furthest that the picture goes for the string's ends, in modules.
_JUMP = 0.6  # In modules. A contact that moves further in one step has gone to another place.


class TurningPair(NamedTuple):
    """A pair, how it turns, and the window that shows it."""

    mesh: ToothMesh
    action: ToothAction
    window: Window

    def gears(
        self, marks: Callable[[MountedGear], Iterable[Shape]] = lambda gear: ()
    ) -> list[Shape]:
        """Return both gears, each with any `marks` that turn with it."""
        window = self.window
        return [
            self.turning(gear, [*window.body(gear, gear_paint(gear)), *marks(gear)])
            for gear in ring_first(self.action.gears)
        ]

    def turning(self, gear: MountedGear, parts: Iterable[Shape]) -> PoseCycle:
        """Return parts that move with a gear, and look the same after each tooth."""
        travels = [step * STEP for step in range(STEPS)]
        if gear.side < 0:
            travels = [moment.travel for moment in self.action.moments]
        poses = [self.window.pose(gear, travel) for travel in (*travels, travels[0] + PITCH)]
        return moving(parts, poses, EACH_TOOTH)

    def at_each_contact(
        self, parts: Iterable[Shape], pose: Callable[[Moment, ToothContact], Pose]
    ) -> Iterator[PoseCycle]:
        """Yield some parts for each pair of teeth, which show only while it touches."""
        moments, parts = self.action.moments, tuple(parts)
        for pair in sorted({contact.pair for moment in moments for contact in moment.contacts}):
            # The end of the cycle is the start of the next, for the pair that is then in this place.
            wanted = [*((moment, pair) for moment in moments), (moments[0], pair + 1)]
            poses = [
                next((pose(moment, each) for each in moment.contacts if each.pair == number), None)
                for moment, number in wanted
            ]
            yield moving(parts, poses, EACH_TOOTH)

    def contact_dots(self) -> Iterator[PoseCycle]:
        dot = Circle((0, 0), min(7, max(4, self.window.scale / 7)), Paint("gold-soft", "gold", 2.5))
        return self.at_each_contact([dot], lambda _, contact: Pose(*self.window.at(contact.point)))

    def path_of_contact(self, paint: Paint) -> Iterator[Shape]:
        """Yield the line that the contacts follow. With straight teeth it is crooked, or in pieces."""
        contacts = sorted(
            (contact.pair, step, contact.point.real, contact.point.imag)
            for step, moment in enumerate(self.action.moments)
            for contact in moment.contacts
        )
        pieces: list[list[complex]] = []
        for *_, x, y in contacts:
            if not pieces or abs(complex(x, y) - pieces[-1][-1]) > _JUMP:
                pieces.append([])
            pieces[-1].append(complex(x, y))
        return (self.window.line([*piece[::3], piece[-1]], paint) for piece in pieces)


def ring_first(gears: Iterable[MountedGear]) -> list[MountedGear]:
    """Return gears in the order of drawing, since a ring's hole would cover its pinion."""
    return sorted(gears, key=lambda gear: gear.tooth.curvature)


def angle_of(direction: complex) -> float:
    """Return a direction as a scene has it: in turns, clockwise."""
    return -cmath.phase(direction) / math.tau


def pencil_run(mesh: ToothMesh) -> tuple[float, float]:
    """Return where the pencil draws, along the line of action: from drum to drum, if those are near."""
    start, end = (
        gear.side * gear.base_reach if 0 < -gear.base_reach < MAX_STRING else usable
        for gear, usable in zip(mesh.gears, mesh.usable, strict=True)
    )
    return start, end


def teeth_in_a_cycle(mesh: ToothMesh, shows_string: bool) -> int:
    """Return how many teeth pass, while one, or the pencil, goes right through and a little beyond."""
    furthest = max(map(abs, pencil_run(mesh) if shows_string else mesh.usable)) / mesh.base_pitch
    return max(3, math.ceil(2 * furthest + 0.6))


def clock_through_a_cycle(teeth: int, steps_a_tooth: int) -> list[float | None]:
    """Return the clock at even steps of a cycle, which runs from 0, and jumps back half way through."""
    half = teeth * steps_a_tooth // 2
    before_the_jump = (step / steps_a_tooth for step in range(half))
    return [*before_the_jump, None, *(step / steps_a_tooth for step in range(1 - half, 1))]
