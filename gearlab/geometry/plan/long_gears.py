"""The gears that may be long enough to mesh in several layers."""

from collections import defaultdict

from gearlab.common.graphs import component_roots
from gearlab.geometry.axles import Axles
from gearlab.parts.mesh import Mesh


class LongGears:
    """A train's long gears, and the layers that they let the others lie in.

    A planet or a ring may be long, and so may any gear whose partners could not share a layer.
    """

    def __init__(self, axles: Axles) -> None:
        self._axles = axles
        numbered = {str(index): mesh for index, mesh in enumerate(axles.mechanism.meshes)}
        meshes_of: defaultdict[str, dict[str, Mesh]] = defaultdict(dict)
        for number, mesh in numbered.items():
            for gear in mesh.ends:
                meshes_of[gear][number] = mesh
        self.gears = {
            gear for gear, own in meshes_of.items() if self._may_be_long(gear, list(own.values()))
        }
        # All the meshes of a gear that is not long lie in one layer.
        together = (list(own) for gear, own in meshes_of.items() if gear not in self.gears)
        layer = component_roots(numbered, together)
        self._layers = {gear: {layer[number] for number in own} for gear, own in meshes_of.items()}

    def can_separate(self, a: str, b: str) -> bool:
        """Return whether a long gear lets two gears that meshes join lie in different layers."""
        stated = self._axles.mechanism.layers
        are_stated = a in stated and b in stated
        are_joined = a != b and self._axles.layer[a] == self._axles.layer[b]
        return are_joined and not are_stated and self._layers[a].isdisjoint(self._layers[b])

    def _may_be_long(self, gear: str, meshes: list[Mesh]) -> bool:
        if len(meshes) < 2:
            return False
        axles = self._axles
        mechanism = axles.mechanism
        frames = {mesh.carrier for mesh in meshes}
        # Positions without layers say that all the fixed gears are side by side.
        is_long_ring = gear in mechanism.internal and (frames != {None} or not mechanism.positions)
        partners = {mesh.other_end(gear) for mesh in meshes}
        places = {(axles.axis[other], other in mechanism.internal) for other in partners}
        has_coaxial_partners = len(places) < len(partners)
        is_planet = bool(axles.carrier_of(gear))
        return is_long_ring or has_coaxial_partners or len(frames) > 1 or is_planet
