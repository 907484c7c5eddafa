"""The layers of a kit: the sets of gears that must lie side by side."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

from gearlab.common.graphs import component_roots
from gearlab.geometry.plan.plan_layout import PlanLayout
from gearlab.parts.mesh import Mesh


class KitLayer(NamedTuple):
    """Gears side by side, with their meshes. A long gear is cut once for each layer that it is in."""

    gears: tuple[str, ...]
    meshes: tuple[Mesh, ...]
    carrier: str | None


def kit_layers(plan: PlanLayout) -> list[KitLayer]:
    """Return the layers in the order in which the drive reaches them, with each carrier's together."""
    mechanism = plan.mechanism
    apart = {frozenset(pair) for pair in plan.separated_pairs()}
    layers: list[KitLayer] = []
    for meshes in _inseparable_meshes(plan):
        new = _layer(meshes)
        for other in list(layers):
            pairs = map(frozenset, product(new.gears, other.gears))
            shares_a_gear = not set(new.gears).isdisjoint(other.gears)
            if shares_a_gear and new.carrier == other.carrier and apart.isdisjoint(pairs):
                layers.remove(other)
                new = _layer([*other.meshes, *new.meshes])
        layers.append(new)
    meshed = {gear for layer in layers for gear in layer.gears}
    layers += (
        KitLayer((gear,), (), plan.axles.carrier_of(gear))
        for gear in mechanism.gears
        if gear not in meshed
    )
    reached = mechanism.members_from(mechanism.driver)
    rank = {member: index for index, member in enumerate(reached)}
    layers.sort(key=lambda layer: min(map(rank.__getitem__, layer.gears)))
    groups = defaultdict(list)
    for layer in layers:
        groups[layer.carrier or layer].append(layer)
    return [layer for group in groups.values() for layer in group]


def _layer(meshes: list[Mesh]) -> KitLayer:
    gears = dict.fromkeys(gear for mesh in meshes for gear in mesh.ends)
    return KitLayer(tuple(gears), tuple(meshes), meshes[0].carrier)


def _inseparable_meshes(plan: PlanLayout) -> list[list[Mesh]]:
    """Return the groups of meshes that a gear which cannot be long keeps in one layer."""
    numbered = {str(index): mesh for index, mesh in enumerate(plan.mechanism.meshes)}
    by_gear = defaultdict(list)
    for number, mesh in numbered.items():
        for gear in set(mesh.ends) - plan.long_gears.gears:
            by_gear[gear].append(number)
    groups = defaultdict(list)
    for number, root in component_roots(numbered, sorted(by_gear.values())).items():
        groups[root].append(numbered[number])
    return list(groups.values())
