"""The readers of `gl.Train`'s arguments. Each returns a clean value, or raises an error."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from gearlab.common import checks, quantities, tyres, units, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.common.graphs import component_roots
from gearlab.common.points import ExactPoint
from gearlab.common.quantities import Quantity
from gearlab.common.units import Unit
from gearlab.geometry.belts import check_centres
from gearlab.model.joints.arguments import JointMembers, check_bevel_planets, read_joints
from gearlab.model.joints.conversion import MAX_JOINTS, JointSpec
from gearlab.model.joints.reducer import Reducer
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.names import (
    MAX_NAME,
    find_gear,
    find_member,
    letter_names,
    read_name,
    read_name_or_names,
    read_names,
    stored_spelling,
)
from gearlab.parts.reducer import ClosedGearbox

MAX_PLANETS = 24
MAX_LAYER = 1_000

Names = Collection[str]
Groups = tuple[tuple[str, ...], ...]


def read_train(
    *,
    gears: Any,
    meshes: Any,
    diameters: Any,
    joints: Any,
    internal: Any,
    shafts: Any,
    axes: Any,
    held: Any,
    driver: Any,
    target: Any,
    positions: Any,
    layers: Any,
    module: Any,
    planets: Any,
) -> Mechanism:
    """Return the mechanism that the arguments of `gl.Train` describe."""
    joints = (
        [joints]
        if isinstance(joints, JointSpec)
        else checks.unordered_items(joints, "joints", MAX_JOINTS)
    )
    meshes = checks.unordered_items(meshes, "meshes", MAX_JOINTS)
    table = _read_dict(gears, "gears")
    # A long train has a great many joints, so they are searched only if it has no gears.
    if not (table or _read_dict(diameters, "diameters") or _has_a_reducer(meshes, joints)):
        raise _gear_count_error(0)
    teeth = _read_gears(table)
    wheels = _read_diameters(diameters, teeth)
    rings = [
        find_gear(name, teeth, "internal") for name in read_name_or_names(internal, "internal")
    ]
    listed, rims = read_joints(meshes, joints, JointMembers(teeth, frozenset(rings), wheels))
    carriers = {joint.carrier: None for joint in listed if joint.carrier}
    # The keys are the members. The gears of a long train are not copied unless there are others.
    in_reducers = {end: None for each in listed if type(each) is ClosedGearbox for end in each.ends}
    others = {**wheels, **in_reducers, **carriers}
    names = {**teeth, **others} if others else teeth
    named_shafts = {name: None for name in _shaft_names(shafts) if name not in names}
    if named_shafts:
        names = {**names, **named_shafts}
    first, last = _default_ends(named_shafts, teeth or wheels or in_reducers)
    module_read, module_unit = _read_module(module, teeth)
    modules = module_read if isinstance(module_read, Mapping) else {}
    mechanism = Mechanism(
        listed_joints=listed,
        carriers=tuple(carriers),
        gears=teeth,
        internal=tuple(rings),
        members=tuple(names),
        shafts=_read_shafts(shafts, names),
        named_shafts=tuple(named_shafts),
        axes=_read_axes(axes, names),
        held=tuple(find_member(name, names, "held") for name in read_name_or_names(held, "held")),
        driver=first if driver is None else find_member(driver, names, "The driver"),
        target=last if target is None else find_member(target, names, "The target"),
        positions=_read_positions(positions, teeth, names),
        layers=_read_layers(layers, teeth),
        module=max(module_read.values()) if isinstance(module_read, Mapping) else module_read,
        modules=modules,
        planets=_read_planets(planets, carriers),
        diameters=wheels,
        stated_rims=rims,
        module_unit=module_unit,
    )
    if mechanism.axes:
        _check_axes(mechanism)
    if names is not teeth and not mechanism.is_spur:
        check_bevel_planets(mechanism)
        mechanism = replace(mechanism, members=_drive_order(names))
    check_centres(mechanism)
    return mechanism


def _has_a_reducer(*lists: Iterable[object]) -> bool:
    return any(isinstance(joint, Reducer | ClosedGearbox) for each in lists for joint in each)


def _read_dict(table: Any, what: str) -> Mapping[Any, Any]:
    if table is not None and not isinstance(table, Mapping):
        raise GearlabError(f"{what} must be a dict with names as its keys, not {quoted(table)}.")
    return table or {}


def _gear_count_error(count: int) -> GearlabError:
    return GearlabError(f"A train has 1 to {checks.MAX_GEARS:,} gears, not {count:,}.")


def _read_gears(table: Mapping[Any, Any]) -> FrozenDict[str, int]:
    """Return the tooth count of each gear."""
    if len(table) > checks.MAX_GEARS:
        raise _gear_count_error(len(table))
    # A fast path for names and ints, since a long train has a great many gears.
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
    new = {
        find_toothed_member(name, mechanism, "with_teeth"): count for name, count in teeth.items()
    }
    return _read_gears({**mechanism.gears, **new})


def find_toothed_member(name: Any, mechanism: Mechanism, what: str) -> str:
    """Return the gear with this name, or say why the member has no teeth."""
    member = stored_spelling(name, mechanism.members)
    if stored_spelling(name, mechanism.gears) or not member:
        return find_gear(name, mechanism.gears, what)
    advice = [f"Name {words.listed(mechanism.gears, 'or')}."] if mechanism.gears else []
    if member in mechanism.diameters:
        kind = "sized by its diameter"
        advice.append("To count a toothed pulley's teeth, give its gl.Belt a pitch.")
    else:
        kind = "a carrier" if member in mechanism.carriers else "a shaft"
    raise GearlabError(
        f"{what} names {quoted(name)}, which is not a gear: it is {kind}. {' '.join(advice)}"
    )


def _read_diameters(diameters: Any, gears: Names) -> FrozenDict[str, Quantity]:
    """Return the diameter of each pulley, wheel and drum."""
    table = _read_dict(diameters, "diameters")
    if len(table) + len(gears) > checks.MAX_GEARS:
        raise GearlabError(f"A train has at most {checks.MAX_GEARS:,} gears and wheels.")
    if in_both := [name for name in table if name in gears]:
        raise GearlabError(
            f"{in_both[0]} is in both gears and diameters. A gear's size comes from its teeth and the"
            " module. For a pulley or a drum on its shaft, add a member with another name."
        )
    return FrozenDict(
        (read_name(name), tyres.read_diameter(size, f"The diameter of {name}"))
        for name, size in table.items()
    )


def _read_module(
    module: Any, gears: Names
) -> tuple[Fraction | Mapping[str, Fraction], Unit | None]:
    """Return the module or that of each gear, and the first unit that is given."""
    if not isinstance(module, Mapping):
        number, unit = quantities.read_gear_module(module, "The module")
        return checks.gear_module(number), unit
    given = {
        find_gear(name, gears, "module"): quantities.read_gear_module(size, f"The module of {name}")
        for name, size in module.items()
    }
    if missing := [gear for gear in gears if gear not in given]:
        raise GearlabError(
            f"module leaves out {words.listed(missing)}. Give every gear its module, or give one"
            " number for them all."
        )
    first_unit = next((unit for _, unit in given.values() if unit), None)
    millimetre = units.named("mm")
    modules = {}
    for gear in gears:
        number, unit = given[gear]
        converted = number * (unit or millimetre).size / (first_unit or millimetre).size
        modules[gear] = checks.gear_module(converted, f"The module of {gear}")
    return FrozenDict(modules) or Fraction(1), first_unit


def _drive_order(members: Mapping[str, object]) -> tuple[str, ...]:
    """Return the members of a drive: as they come, unless they are lettered as `gl.drive` does."""
    alphabetical = letter_names(len(members))
    return tuple(alphabetical if members.keys() == set(alphabetical) else members)


def _shaft_names(shafts: Any) -> tuple[str, ...]:
    """Return the names that shafts are given, if they are a dict."""
    return read_names(iter(shafts), "shafts") if isinstance(shafts, Mapping) else ()


def _default_ends(named_shafts: Names, sizes: dict[str, Any]) -> tuple[str, str]:
    """Return the driver and the target: the shafts that are named so, or else the first and last."""
    shafts = {name.strip().lower(): name for name in named_shafts}
    driver = shafts.get("input") or shafts.get("in") or next(iter(sizes))
    target = shafts.get("output") or shafts.get("out") or next(reversed(sizes))
    return driver, target


def _read_shafts(shafts: Any, members: Names) -> Groups:
    """Return the members of each shaft. One that has a name starts with it."""
    if not isinstance(shafts, Mapping):
        return tuple(
            _read_shaft(shaft, members) for shaft in checks.unordered_items(shafts, "shafts")
        )
    read = []
    for name, fixed in shafts.items():
        what = f"The shaft {quoted(name)}"
        others = (find_member(each, members, what) for each in read_name_or_names(fixed, what))
        read.append(tuple(dict.fromkeys((name, *others))))
    return tuple(read)


def _read_axes(axes: Any, members: Names) -> Groups:
    """Return the groups of members that share an axis. A planet may be a group of its own."""
    return tuple(_read_axis(axis, members) for axis in checks.unordered_items(axes, "axes"))


def _check_axes(mechanism: Mechanism) -> None:
    """Refuse axes that put both ends of a joint on one, or that say nothing."""
    carried = {gear for joint in mechanism.listed_joints if joint.carrier for gear in joint.ends}
    for group in mechanism.axes:
        if len(group) == 1 and group[0] not in carried:
            raise GearlabError(
                f"The axis {quoted(group)} must join at least two members. Only a gear on a carrier"
                " may be listed alone, to say that it is a planet."
            )
    body = component_roots(mechanism.members, mechanism.shafts)
    axis = component_roots(mechanism.members, (*mechanism.shafts, *mechanism.axes))
    for joint in mechanism.listed_joints:
        if axis[joint.a] == axis[joint.b] and body[joint.a] != body[joint.b]:
            raise GearlabError(
                f"{joint.a} and {joint.b} are put on one axis, but a {joint.words.noun} joins them,"
                " so their axles must be apart."
            )


def _read_shaft(shaft: Any, members: Names) -> tuple[str, ...]:
    names = read_names(shaft, 'Each shaft, as in shafts=[("B", "C")],')
    if len(names) < 2:
        raise GearlabError(f"The shaft {quoted(shaft)} must join at least two members.")
    return tuple(find_member(name, members, "A shaft") for name in names)


def _read_axis(axis: Any, members: Names) -> tuple[str, ...]:
    names = read_names(axis, 'Each axis, as in axes=[("B", "C")],')
    if not names:
        raise GearlabError(f"The axis {quoted(axis)} must join at least two members.")
    return tuple(find_member(name, members, "An axis") for name in names)


def _read_positions(positions: Any, gears: Names, members: Names) -> Mapping[str, ExactPoint]:
    """Return every gear's centre, or none."""
    read = FrozenDict(
        (find_member(name, members, "positions"), checks.point(at, f"The position of {name}"))
        for name, at in _read_dict(positions, "positions").items()
    )
    missing = [name for name in gears if name not in read] if read else []
    if missing:
        raise GearlabError(
            f"positions leaves out {words.listed(missing)}. Place every gear, or none."
        )
    return read


def _read_layers(layers: Any, gears: Names) -> Mapping[str, int]:
    """Return the layers that are given."""
    read = {}
    for name, layer in _read_dict(layers, "layers").items():
        gear = find_gear(name, gears, "layers")
        read[gear] = checks.whole_number(layer, f"The layer of {name}", -MAX_LAYER, MAX_LAYER)
    return FrozenDict(read)


def _read_planets(planets: Any, carriers: Names) -> Mapping[str, int]:
    """Return the number of planets on each carrier that has more than one."""
    counts = {}
    for name, count in _read_dict(planets, "planets").items():
        if name not in carriers:
            raise GearlabError(f"planets names {quoted(name)}, which is not a carrier of any mesh.")
        counts[name] = checks.whole_number(
            count, f"The number of planets on {name}", 1, MAX_PLANETS
        )
    return FrozenDict((name, count) for name, count in counts.items() if count > 1)
