"""The planes of a kit: the sets of gears that must lie side by side."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from gearlab.common.graphs import component_roots
from gearlab.geometry.plan.plan_layout import PlanLayout
from gearlab.parts.mesh import Mesh


class KitPlane(NamedTuple):
    """Gears on one level, with their meshes. A long gear is cut once for each plane that it is in."""

    gears: tuple[str, ...]
    meshes: tuple[Mesh, ...]
    carrier: str | None


def planes_of(plan: PlanLayout) -> list[KitPlane]:
    """Return the planes in the order in which the drive reaches them, with each carrier's together."""
    mechanism = plan.mechanism
    apart = {frozenset(pair) for pair in plan.separated_pairs()}
    planes: list[KitPlane] = []
    for meshes in _coplanar_meshes(plan):
        new = _plane(meshes)
        for other in list(planes):
            pairs = map(frozenset, product(new.gears, other.gears))
            shares_a_gear = not set(new.gears).isdisjoint(other.gears)
            if shares_a_gear and new.carrier == other.carrier and apart.isdisjoint(pairs):
                planes.remove(other)
                new = _plane([*other.meshes, *new.meshes])
        planes.append(new)
    meshed = {gear for plane in planes for gear in plane.gears}
    planes += (
        KitPlane((gear,), (), plan.axles.carrier_of(gear))
        for gear in mechanism.gears
        if gear not in meshed
    )
    reached = mechanism.members_from(mechanism.driver)
    rank = {member: index for index, member in enumerate(reached)}
    planes.sort(key=lambda plane: min(map(rank.__getitem__, plane.gears)))
    groups = defaultdict(list)
    for plane in planes:
        groups[plane.carrier or plane].append(plane)
    return [plane for group in groups.values() for plane in group]


def _plane(meshes: list[Mesh]) -> KitPlane:
    gears = dict.fromkeys(gear for mesh in meshes for gear in mesh.ends)
    return KitPlane(tuple(gears), tuple(meshes), meshes[0].carrier)


def _coplanar_meshes(plan: PlanLayout) -> list[list[Mesh]]:
    """Return the groups of meshes that a gear which cannot be long keeps in one plane."""
    numbered = {str(index): mesh for index, mesh in enumerate(plan.mechanism.meshes)}
    by_gear = defaultdict(list)
    for number, mesh in numbered.items():
        for gear in set(mesh.ends) - plan.long_gears.gears:
            by_gear[gear].append(number)
    groups = defaultdict(list)
    for number, root in component_roots(numbered, sorted(by_gear.values())).items():
        groups[root].append(numbered[number])
    return list(groups.values())
