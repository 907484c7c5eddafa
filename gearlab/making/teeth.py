"""The teeth of a kit's gears: the true form, thinned to give each pair its backlash."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from gearlab.common import words
from gearlab.common.words import millimetres
from gearlab.geometry.contact import FEWEST_TRUE_TEETH
from gearlab.geometry.teeth.clash import tip_clash
from gearlab.geometry.teeth.involute import InvoluteTooth
from gearlab.geometry.teeth.mesh import ToothMesh
from gearlab.geometry.teeth.tooth import PITCH
from gearlab.making.misfit import Misfit
from gearlab.making.sizes import TOLERANCE, KitSizes
from gearlab.parts.mechanism import Mechanism

_MAX_BACKLASH = 0.4  # In modules. With more, a small pinion's tips are pointed.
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
        # Thinning moves no tip and no foot of an involute, so pairs are judged by their full teeth.
        full = {g: _tooth(-n if g in mechanism.internal else n) for g, n in mechanism.gears.items()}
        pairs = [mesh.inner_first for mesh in mechanism.meshes]
        for pinion, ring in pairs:
            if ring in mechanism.internal:
                full[ring] = _mesh(full[pinion], full[ring]).teeth[1]
        for a, b in pairs:
            self._check_pair(a, b, _mesh(full[a], full[b]))
        for pinion in mechanism.pitched_rims:
            self._check_pair(pinion, "its rack", _mesh(full[pinion], _tooth(0)))
        self._forms = {gear: _thinned(tooth, self._play(gear)) for gear, tooth in full.items()}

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
        return _thinned(_tooth(0), self._play(pinion))

    def _radius(self, gear: str, height: float) -> float:
        return abs(1 / self._forms[gear].curvature + height) * self.modules[gear]

    def _play(self, gear: str) -> float:
        return self._backlash / self.modules[gear]

    def _check_backlash(self) -> None:
        module = min(self.modules.values())
        if self._backlash > _MAX_BACKLASH * module + 1e-9:
            most = math.floor(100 * _MAX_BACKLASH * module + 1e-6) / 100
            raise Misfit(
                f"A backlash of {millimetres(self._backlash)} leaves too little of teeth whose module is"
                f" {millimetres(module)}. Give at most {millimetres(most)}, or a larger module.",
                module="larger",
            )

    def _check_pair(self, a: str, b: str, mesh: ToothMesh) -> None:
        if mesh.usable_contact_ratio < 1:
            ratio = math.floor(mesh.usable_contact_ratio * 100) / 100
            fewest = _fewest_teeth(mesh)
            small = words.listed(gear for gear in (a, b) if self._teeth.get(gear, fewest) < fewest)
            raise Misfit(
                f"{a} and {b} have a contact ratio of {ratio}, so each pair of teeth would let go before"
                f" the next meets. It must be at least 1. Give {small or a} at least {fewest} teeth."
            )
        if mesh.nominal[1].curvature < 0 and tip_clash(mesh):
            pinion = self._teeth[a]
            meshes = (
                (n, _mesh(_tooth(pinion), _tooth(-pinion - n))) for n in range(1, _MOST_TRIED)
            )
            excess = next((n for n, each in meshes if not tip_clash(each)), _MOST_TRIED)
            raise Misfit(
                f"{a} so nearly fills the ring {b} that the tips of their teeth would hit. Give the ring at"
                f" least {excess} teeth more than {a}."
            )


@lru_cache(maxsize=256)
def _tooth(teeth: int) -> InvoluteTooth:
    """Return a standard tooth. A ring's count is negative, and a rack's is 0."""
    return InvoluteTooth(2 / teeth if teeth else 0)


@lru_cache(maxsize=256)
def _thinned(tooth: InvoluteTooth, play: float) -> InvoluteTooth:
    """Return a tooth that has given up half of a pair's play."""
    return replace(tooth, thickness=(PITCH - play) / 2)


def _mesh(first: InvoluteTooth, second: InvoluteTooth) -> ToothMesh:
    return ToothMesh((first, second), 0)


def _fewest_teeth(mesh: ToothMesh) -> int:
    """Return the count to which the smaller gears of a pair must be raised, to keep in contact."""

    def runs(teeth: int) -> bool:
        least = _tooth(teeth)
        raised = (least if each.curvature > least.curvature else each for each in mesh.nominal)
        return _mesh(*raised).usable_contact_ratio >= 1

    return next(filter(runs, range(FEWEST_TRUE_TEETH, _MOST_TRIED)), _MOST_TRIED)
