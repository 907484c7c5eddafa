"""The teeth of a kit's gears: the true form, thinned to give each pair its backlash."""

import cmath
import math
from collections.abc import Iterator
from functools import lru_cache

from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.geometry.teeth.clash import tip_clash
from gearlab.geometry.teeth.involute import InvoluteTooth
from gearlab.geometry.teeth.mesh import ToothMesh
from gearlab.geometry.teeth.tooth import PITCH
from gearlab.making.sizes import TOLERANCE, KitSizes, millimetres
from gearlab.parts.mechanism import Mechanism

_MAX_BACKLASH = 0.4  # In modules. With more, a small pinion's tips are pointed.
_LEAST_TRIED = 6
_MOST_TRIED = 40


class ToothForms:
    """The tooth of each gear. Making them refuses a pair that would not run."""

    def __init__(self, mechanism: Mechanism, sizes: KitSizes) -> None:
        self._teeth = mechanism.gears
        self._backlash = sizes.backlash
        self.modules = {
            gear: sizes.module * float(mechanism.module_of(gear) / mechanism.module)
            for gear in mechanism.gears
        }
        self._check_backlash()
        self._forms = {
            gear: _tooth(-teeth if gear in mechanism.internal else teeth, self._play(gear))
            for gear, teeth in mechanism.gears.items()
        }
        pairs = [mesh.inner_first for mesh in mechanism.meshes]
        for pinion, ring in pairs:
            if ring in mechanism.internal:
                self._forms[ring] = _mesh(self._forms[pinion], self._forms[ring]).teeth[1]
        for a, b in pairs:
            self._check_pair(a, b, self._forms[b])
        for pinion in mechanism.pitched_rims:
            self._check_pair(pinion, "its rack", self.rack_tooth(pinion))

    def pitch_radius(self, gear: str) -> float:
        return self.modules[gear] * self._teeth[gear] / 2

    def tip_radius(self, gear: str) -> float:
        return self._radius(gear, self._forms[gear].tip)

    def root_radius(self, gear: str) -> float:
        return self._radius(gear, self._forms[gear].root)

    def edge(self, gear: str, angle: float) -> Iterator[complex]:
        """Yield the outline of all a gear's teeth, with the middle of one at an angle in radians."""
        teeth = self._teeth[gear]
        outline = self._forms[gear].outline(TOLERANCE / self.modules[gear])
        first = [
            cmath.rect(self._radius(gear, height), angle + 2 * along / teeth)
            for along, height in outline
        ]
        turns = (cmath.rect(1, math.tau * number / teeth) for number in range(teeth))
        return (point * turn for turn in turns for point in first)

    def rack_tooth(self, pinion: str) -> InvoluteTooth:
        """Return the tooth of the rack that a gear drives."""
        return _tooth(0, self._play(pinion))

    def _radius(self, gear: str, height: float) -> float:
        return abs(1 / self._forms[gear].curvature + height) * self.modules[gear]

    def _play(self, gear: str) -> float:
        return self._backlash / self.modules[gear]

    def _check_backlash(self) -> None:
        module = min(self.modules.values())
        if self._backlash > _MAX_BACKLASH * module + 1e-9:
            most = math.floor(100 * _MAX_BACKLASH * module + 1e-6) / 100
            raise GearlabError(
                f"A backlash of {millimetres(self._backlash)} leaves too little of teeth whose module is"
                f" {millimetres(module)}. Give a backlash of at most {millimetres(most)}, or a larger module."
            )

    def _check_pair(self, a: str, b: str, second: InvoluteTooth) -> None:
        mesh = _mesh(self._forms[a], second)
        if mesh.usable_contact_ratio < 1:
            ratio = math.floor(mesh.usable_contact_ratio * 100) / 100
            teeth = {gear: self._teeth[gear] for gear in (a, b) if gear in self._teeth}
            fewest = _fewest_teeth(self._forms[a], second, self._play(a))
            small = words.listed(gear for gear, count in teeth.items() if count < fewest)
            raise GearlabError(
                f"{a} and {b} have a contact ratio of {ratio}, so each pair of teeth would let go before"
                f" the next meets. It must be at least 1. Give {small or a} at least {fewest} teeth."
            )
        if second.curvature < 0 and _clashes(mesh):
            pinions = range(self._teeth[a] - 1, _LEAST_TRIED, -1)
            meshes = ((n, _mesh(_tooth(n, self._play(a)), second)) for n in pinions)
            most = next((n for n, each in meshes if not _clashes(each)), self._teeth[a] - 1)
            raise GearlabError(
                f"{a} so nearly fills the ring {b} that the tips of their teeth would hit. Give the ring at"
                f" least {self._teeth[b] - most} teeth more than {a}."
            )


@lru_cache(maxsize=256)
def _tooth(teeth: int, play: float) -> InvoluteTooth:
    """Return a tooth that gives up half of a pair's play. A ring's count is negative, and a rack's 0."""
    return InvoluteTooth(2 / teeth if teeth else 0, thickness=(PITCH - play) / 2)


def _mesh(first: InvoluteTooth, second: InvoluteTooth) -> ToothMesh:
    return ToothMesh((first, second), 0)


def _clashes(mesh: ToothMesh) -> bool:
    """Return whether a ring's tips hit its pinion's. Play is the same on both sides, so one will do."""
    return tip_clash(mesh) is not None


def _fewest_teeth(first: InvoluteTooth, second: InvoluteTooth, play: float) -> int:
    """Return the count to which the smaller gears of a pair must be raised, to keep in contact."""

    def runs(teeth: int) -> bool:
        least = _tooth(teeth, play)
        raised = (least if each.curvature > least.curvature else each for each in (first, second))
        return _mesh(*raised).usable_contact_ratio >= 1

    return next(filter(runs, range(_LEAST_TRIED, _MOST_TRIED)), _MOST_TRIED)
