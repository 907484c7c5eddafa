"""Reading a train's arguments and a motion's, each into its clean value or an error."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.mesh import Mesh, RingMesh
from gearlab.parts.names import MAX_NAME, find_gear, find_member, read_name, read_names

MAX_MESHES = 3 * checks.MAX_GEARS
MAX_PLANETS = 24
MAX_LAYER = 1_000

Names = Collection[str]


def read_speeds(speeds: Any, mechanism: Mechanism) -> dict[str, Fraction]:
    """Return the speeds that `Train.solve` is given: by default, the driver's at +1."""
    if speeds is None:
        return {mechanism.driver: Fraction(1)}
    if not isinstance(speeds, Mapping):
        raise GearlabError(
            f"Give the speeds by name, as in {{{quoted(mechanism.driver)}: 1}}, not {quoted(speeds)}."
        )
    return {
        mechanism.member(member, "A given speed"): checks.number(speed, f"The speed of {member}")
        for member, speed in speeds.items()
    }


def _table(table: Any, what: str) -> Mapping[Any, Any]:
    if table is not None and not isinstance(table, Mapping):
        raise GearlabError(f"{what} must be a dict with names as its keys, not {quoted(table)}.")
    return table or {}


def read_gears(gears: Any) -> FrozenDict[str, int]:
    """Return the tooth count of each gear."""
    table = _table(gears, "gears")
    if not 1 <= len(table) <= checks.MAX_GEARS:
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


def read_joints(meshes: Any, gears: Names, rings: frozenset[str]) -> tuple[Joint, ...]:
    """Return a joint for each entry of `meshes`. One that is already a joint is only checked."""
    entries = checks.entries(meshes, "meshes", MAX_MESHES)
    # Plain pairs are let through whole, since a long train has a great many of them.
    if not rings and set(map(type, entries)) == {tuple}:
        with suppress(TypeError, ValueError):
            plain = [Mesh(a, b) for a, b in entries if a in gears and b in gears and a != b]
            if len(plain) == len(entries):
                return tuple(plain)
    return tuple(_read_joint(entry, gears, rings) for entry in entries)


def _read_joint(entry: Any, gears: Names, rings: frozenset[str]) -> Joint:
    if isinstance(entry, Joint):
        names, noun = entry.members, entry.words.noun
    else:
        names, noun = checks.items(entry, 'Each mesh, as in meshes=[("A", "B")],'), "mesh"
    what = f"{words.capitalised(noun)} ({', '.join(map(quoted, names[:4]))})"
    if len(names) not in (2, 3):
        raise GearlabError(f"{what} must name two gears, and then their carrier if they have one.")
    first, second, *third = names
    a, b = find_gear(first, gears, what), find_gear(second, gears, what)
    if a == b:
        raise GearlabError(f"{what} meshes {quoted(a)} with itself. Name two different gears.")
    if a in rings and b in rings:
        raise GearlabError(f"{what} joins two internal gears. A ring needs an external gear.")
    carrier = read_name(*third) if third else None
    if carrier in (a, b):
        raise GearlabError(f"{what} has a gear as its own carrier. Give the carrier a name.")
    if isinstance(entry, Joint) and not isinstance(entry, Mesh):
        return entry.renamed({first: a, second: b}.__getitem__)
    if a in rings or b in rings:
        return RingMesh(a, b, carrier, ring_first=a in rings)
    return Mesh(a, b, carrier)


def read_shaft(entry: Any, members: Names) -> tuple[str, ...]:
    """Return the members of one shaft."""
    names = read_names(entry, 'Each shaft, as in shafts=[("B", "C")],')
    if len(names) < 2:
        raise GearlabError(f"The shaft {quoted(entry)} must join at least two members.")
    return tuple(find_member(name, members, "A shaft") for name in names)


def read_positions(positions: Any, gears: Names, members: Names) -> Mapping[str, checks.Point]:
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
