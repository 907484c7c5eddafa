"""Reading a train's arguments, each into its clean value or an error."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any

from gearlab.common import checks, quantities, units, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.common.graphs import groups
from gearlab.common.points import ExactPoint
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.names import (
    MAX_NAME,
    find_gear,
    find_member,
    letters,
    one_or_more,
    read_name,
    read_names,
    spelt,
)

MAX_PLANETS = 24
MAX_LAYER = 1_000

Names = Collection[str]
Groups = tuple[tuple[str, ...], ...]


def _table(table: Any, what: str) -> Mapping[Any, Any]:
    if table is not None and not isinstance(table, Mapping):
        raise GearlabError(f"{what} must be a dict with names as its keys, not {quoted(table)}.")
    return table or {}


def read_gears(gears: Any, has_wheels: bool) -> FrozenDict[str, int]:
    """Return the tooth count of each gear. Only a train that `has_wheels` may have none."""
    table = _table(gears, "gears")
    if not (table or has_wheels) or len(table) > checks.MAX_GEARS:
        raise GearlabError(f"A train has 1 to {checks.MAX_GEARS:,} gears, not {len(table):,}.")
    # The usual table is let through whole, since a long train has a great many gears.
    plain = set(map(type, table)) == {str} and set(map(type, table.values())) == {int}
    counts_fit = plain and all(1 <= teeth <= checks.MAX_TEETH for teeth in set(table.values()))
    if counts_fit and all(map(str.strip, table)) and max(map(len, table)) <= MAX_NAME:
        return FrozenDict(table)
    return FrozenDict(
        (read_name(name), checks.tooth_count(teeth, f"gear {quoted(name)}"))
        for name, teeth in table.items()
    )


def read_new_teeth(teeth: Any, mechanism: Mechanism) -> FrozenDict[str, int]:
    """Return the count of each gear, with those that `with_teeth` is given in place of the old."""
    if not isinstance(teeth, Mapping):
        raise GearlabError(f'Give the counts by name, as in {{"B": 40}}, not {quoted(teeth)}.')
    new = {toothed(name, mechanism, "with_teeth"): count for name, count in teeth.items()}
    return read_gears({**mechanism.gears, **new}, has_wheels=True)


def toothed(name: Any, mechanism: Mechanism, what: str) -> str:
    """Return the gear with this name, or say why the member has no teeth."""
    if not spelt(name, mechanism.gears) and (member := spelt(name, mechanism.members)):
        kind = "a carrier" if member in mechanism.carriers else "a shaft"
        kind = "sized by its diameter" if member in mechanism.diameters else kind
        gears = f"Name {words.listed(mechanism.gears, 'or')}." if mechanism.gears else ""
        if member in mechanism.diameters:
            gears += " To count a toothed pulley's teeth, use gl.Chain in place of gl.Belt."
        raise GearlabError(
            f"{what} names {quoted(name)}, which is not a gear: it is {kind}. {gears.strip()}"
        )
    return find_gear(name, mechanism.gears, what)


def read_diameters(diameters: Any, gears: Names) -> FrozenDict[str, Quantity]:
    """Return the diameter of each pulley, wheel and drum."""
    table = _table(diameters, "diameters")
    if len(table) + len(gears) > checks.MAX_GEARS:
        raise GearlabError(f"A train has at most {checks.MAX_GEARS:,} gears and wheels.")
    for name in (name for name in table if name in gears):
        raise GearlabError(
            f"{name} is in both gears and diameters. A gear's size comes from its teeth and the"
            " module. For a pulley or a drum on its shaft, add a member with another name."
        )
    return FrozenDict(
        (read_name(name), quantities.length(size, f"The diameter of {name}"))
        for name, size in table.items()
    )


def read_module(module: Any, gears: Names) -> tuple[Fraction | Mapping[str, Fraction], Unit | None]:
    """Return the module or that of each gear, and the first unit that is given."""
    if not isinstance(module, Mapping):
        number, unit = quantities.module(module, "The module")
        return checks.tooth_size(number), unit
    given = {
        find_gear(name, gears, "module"): quantities.module(size, f"The module of {name}")
        for name, size in module.items()
    }
    if missing := [gear for gear in gears if gear not in given]:
        raise GearlabError(
            f"module leaves out {words.listed(missing)}. Give every gear its module, or give one"
            " number for them all."
        )
    first, bare = next((unit for _, unit in given.values() if unit), None), units.named("mm")
    sizes = {g: n * (unit or bare).size / (first or bare).size for g, (n, unit) in given.items()}
    each = FrozenDict((g, checks.tooth_size(sizes[g], f"The module of {g}")) for g in gears)
    return each or Fraction(1), first


def in_order(members: Mapping[str, object]) -> tuple[str, ...]:
    """Return the members of a drive: as they come, unless they are lettered as `gl.drive` does."""
    alphabetical = letters(len(members))
    return tuple(alphabetical if members.keys() == set(alphabetical) else members)


def shaft_names(shafts: Any) -> tuple[str, ...]:
    """Return the names that shafts are given, if they are a dict."""
    return read_names(iter(shafts), "shafts") if isinstance(shafts, Mapping) else ()


def default_ends(named: Names, sized: dict[str, Any]) -> tuple[str, str]:
    """Return the driver and the target: the shafts that are named so, or else the first and last."""
    called = {name.strip().lower(): name for name in named}
    first = called.get("input") or called.get("in") or next(iter(sized))
    return first, called.get("output") or called.get("out") or next(reversed(sized))


def read_shafts(shafts: Any, members: Names) -> Groups:
    """Return the members of each shaft. One that has a name starts with it."""
    if not isinstance(shafts, Mapping):
        return tuple(
            _group(s, members, "shaft", "shafts") for s in checks.entries(shafts, "shafts")
        )
    read = []
    for name, fixed in shafts.items():
        what = f"The shaft {quoted(name)}"
        others = (find_member(each, members, what) for each in one_or_more(fixed, what))
        read.append(tuple(dict.fromkeys((name, *others))))
    return tuple(read)


def read_axes(axes: Any, members: Names) -> Groups:
    """Return the groups of members that share an axis. A planet may be a group of its own."""
    return tuple(_group(axis, members, "axis", "axes") for axis in checks.entries(axes, "axes"))


def check_axes(mechanism: Mechanism) -> None:
    """Refuse axes that put both ends of a joint on one, or that say nothing."""
    carried = {gear for joint in mechanism.listed if joint.carrier for gear in joint.ends}
    for group in mechanism.axes:
        if len(group) == 1 and group[0] not in carried:
            raise GearlabError(
                f"The axis {quoted(group)} must join at least two members. Only a gear on a carrier"
                " may be listed alone, to say that it is a planet."
            )
    body = groups(mechanism.members, mechanism.shafts)
    axis = groups(mechanism.members, (*mechanism.shafts, *mechanism.axes))
    for joint in mechanism.listed:
        if axis[joint.a] == axis[joint.b] and body[joint.a] != body[joint.b]:
            raise GearlabError(
                f"{joint.a} and {joint.b} are put on one axis, but a {joint.words.noun} joins them,"
                " so their axles must be apart."
            )


def _group(entry: Any, members: Names, noun: str, argument: str) -> tuple[str, ...]:
    names = read_names(entry, f'Each {noun}, as in {argument}=[("B", "C")],')
    if len(names) < (1 if noun == "axis" else 2):
        raise GearlabError(f"The {noun} {quoted(entry)} must join at least two members.")
    what = "An axis" if noun == "axis" else "A shaft"
    return tuple(find_member(name, members, what) for name in names)


def read_positions(positions: Any, gears: Names, members: Names) -> Mapping[str, ExactPoint]:
    """Return every gear's centre, or none."""
    read = FrozenDict(
        (find_member(name, members, "positions"), checks.point(at, f"The position of {name}"))
        for name, at in _table(positions, "positions").items()
    )
    if read and (missing := [name for name in gears if name not in read]):
        raise GearlabError(
            f"positions leaves out {words.listed(missing)}. Place every gear, or none."
        )
    return read


def read_layers(layers: Any, gears: Names) -> Mapping[str, int]:
    """Return the layers that are given."""
    read = {}
    for name, layer in _table(layers, "layers").items():
        gear = find_gear(name, gears, "layers")
        read[gear] = checks.whole(layer, f"The layer of {name}", -MAX_LAYER, MAX_LAYER)
    return FrozenDict(read)


def read_planets(planets: Any, carriers: Names) -> Mapping[str, int]:
    """Return the number of planets on each carrier that has more than one."""
    counts = {}
    for name, count in _table(planets, "planets").items():
        if name not in carriers:
            raise GearlabError(f"planets names {quoted(name)}, which is not a carrier of any mesh.")
        counts[name] = checks.whole(count, f"The number of planets on {name}", 1, MAX_PLANETS)
    return FrozenDict((name, count) for name, count in counts.items() if count > 1)
