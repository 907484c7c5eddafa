"""The layout of a side view: a section's layers in order, with the lines that join them.

The layers start in the order in which the meshes are listed, and are moved only to avoid a crossing or a
detour. The output may then leave on the same side as the input.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from gearlab.geometry.shafts.routing import (
    GearLayer,
    LayerPiece,
    ShaftRouter,
    ShaftTerminals,
)
from gearlab.geometry.shafts.wiring import Wiring
from gearlab.geometry.side.section import Section, SectionColumn


@dataclass(eq=False)
class SideLayout:
    """A section with its layers in order and its lines routed."""

    section: Section
    terminals: ShaftTerminals
    columns: list[SectionColumn]  # From left to right.
    wirings: dict[str, Wiring]  # For each fixed axis.
    crossings: int


def lay_out_side_view(section: Section, terminals: ShaftTerminals) -> SideLayout:
    """Return the layout with the fewest crossings that is found."""

    def in_order(order: Sequence[int]) -> list[SectionColumn]:
        return [section.columns[index] for index in order]

    layers = [_gear_layer(section, column) for column in section.columns]
    router = ShaftRouter(section.axles, list(section.level), layers, section.height, terminals)
    routes = router.search(lambda tried: _count_overhangs(section, in_order(tried.order)))
    return SideLayout(section, terminals, in_order(routes.order), routes.wirings, routes.crossings)


def _gear_layer(section: Section, column: SectionColumn) -> GearLayer:
    axis = section.axles.axis
    pieces = defaultdict(list)
    pins = defaultdict(list)
    for gear in sorted(column.gears, key=section.radius.__getitem__):
        if axis[gear] == section.hub_of(gear):
            pieces[axis[gear]].append(LayerPiece("ring" if gear in section.rings else "hub", gear))
    for gear in column.gears:
        if axis[gear] != section.hub_of(gear):
            pins[section.hub_of(gear)].append(axis[gear])
    is_meshed = not column.carrier and bool(column.links)
    return GearLayer(dict(pieces), is_meshed, column.carrier, dict(pins))


def _count_overhangs(section: Section, columns: Sequence[SectionColumn]) -> int:
    """Count the gears that lie across the shaft of another axis."""
    hubs_in = [{section.hub_of(gear) for gear in column.gears} for column in columns]
    count = 0
    for hub, level in section.level.items():
        own = [index for index, hubs in enumerate(hubs_in) if hub in hubs]
        for index in set(range(own[0], own[-1])) - set(own):
            spans = (section.span(g) for g in columns[index].gears if g not in section.rings)
            count += sum(1 for top, bottom in spans if top < level < bottom)
    return count
