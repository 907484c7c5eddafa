"""The edits that can be made to a board. Each function returns a new board."""

from collections import defaultdict
from dataclasses import replace

from gearlab.common import checks
from gearlab.common.errors import GearlabError
from gearlab.common.graphs import component_roots
from gearlab.parts.names import letter_names
from gearlab.puzzles.workbench import placement
from gearlab.puzzles.workbench.bench import MAX_GEARS, MAX_TEETH, Bench, BenchGear, round_to_grid


def add_gear(bench: Bench, teeth: object, neighbour: str | None) -> Bench:
    """Add a gear, in mesh with `neighbour` unless it is the first."""
    gear = _new_gear(bench, teeth)
    if not bench.gears:
        return bench.with_gears([gear])
    other = bench.gear_named(neighbour)
    gear = gear._replace(layer=other.layer)
    placed = placement.place_beside(bench, [gear], gear, other)
    if placement.count_collisions(placed, bench.gears):
        raise GearlabError(
            f"There is no room beside {other.name} for a gear of that size. Choose another gear,"
            " or move one away."
        )
    return _insert_gear(bench, placed[0], other)


def stack_gear(bench: Bench, teeth: object, base: str | None) -> Bench:
    """Add a gear on the shaft of `base`."""
    other = bench.gear_named(base)
    return _insert_gear(
        bench, placement.place_on_shaft(bench, _new_gear(bench, teeth), other), other
    )


def move_gear(bench: Bench, name: str | None, aim: complex) -> Bench:
    """Move a gear and its shaft to a point, or into mesh nearby."""
    return bench.with_gears(placement.place_dropped(bench, bench.gear_named(name), aim))


def mesh_gear(bench: Bench, name: str | None, neighbour: object) -> Bench:
    """Move a gear into mesh with another. It keeps a mesh that it has, if it can reach both."""
    gear = bench.gear_named(name)
    other = bench.gear_named(neighbour)
    if other in bench.on_shaft(gear):
        raise GearlabError(f"{gear.name} and {other.name} share a shaft, so they cannot mesh.")
    if other in bench.neighbours(gear):
        raise GearlabError(f"{gear.name} and {other.name} are already in mesh.")
    if other.layer != gear.layer:
        bench = bench.with_gears([_bring_to_one_layer(bench, gear, other)])
        gear = bench.gear_named(gear.name)
        other = bench.gear_named(other.name)
        is_in_mesh = other in bench.neighbours(gear)
        if is_in_mesh and not placement.count_collisions(
            bench.on_shaft(gear), bench.off_shaft(gear)
        ):
            return bench
    return bench.with_gears(
        _mesh_keeping_a_neighbour(bench, gear, other)
        or _mesh_moving_linked_gears(bench, gear, other)
        or placement.place_beside(bench, bench.on_shaft(gear), gear, other)
    )


def resize_gear(bench: Bench, name: str | None, teeth: object) -> Bench:
    """Change a gear's teeth. Its neighbours move away, or close up, unless a loop holds them."""
    old = bench.gear_named(name)
    gear = old._replace(teeth=_read_teeth(teeth))
    if gear == old:
        return bench
    if not bench.neighbours(old):
        return bench.with_gears([placement.place_in_linking_layer(bench.with_gears([gear]), gear)])
    shaft = [gear if mate == old else mate for mate in bench.on_shaft(old)]
    others = bench.off_shaft(old)
    train = bench.train
    assert train

    # Without this shaft the train falls into branches, each of which can move as a whole.
    names = [other.name for other in others]
    joints = (joint for joint in (*bench.pairs("mesh"), *train.shafts) if set(joint) <= set(names))
    branch_of = component_roots(names, joints)
    circles: dict[str, list[placement.MeshCircle]] = defaultdict(
        list
    )  # Each branch's meshes with it.
    for before, after in zip(bench.on_shaft(old), shaft, strict=True):
        for other in bench.neighbours(before):
            circles[branch_of[other.name]].append(placement.mesh_circle(after, other))

    # One branch stays put: a loop if there is one, or else the driver's.
    drivers_branch = branch_of.get(train.driver)
    anchor = max(circles, key=lambda branch: (len(circles[branch]), branch == drivers_branch))
    first, *further = circles.pop(anchor)
    placed = placement.place_between(shaft, others, first, further[0]) if further else []
    if not placed:
        placed = placement.place_at(shaft, first.nearest(old.at))

    # Each other branch follows, to keep its first mesh.
    shifts = {branch: placed[0].at - each[0].nearest(old.at) for branch, each in circles.items()}
    followers = [
        _shift_gear(other, shifts[branch_of[other.name]])
        for other in others
        if branch_of[other.name] in shifts
    ]
    return bench.with_gears([*placed, *followers])


def remove_gear(bench: Bench, name: str | None) -> Bench:
    """Take a gear off the board."""
    gone = bench.gear_named(name)
    return replace(
        bench,
        gears=tuple(gear for gear in bench.gears if gear != gone),
        driver=None if bench.driver == name else bench.driver,
        target=None if bench.target == name else bench.target,
    )


def set_role(bench: Bench, name: str | None, role: str) -> Bench:
    """Make a gear the driver, or the target."""
    chosen = bench.gear_named(name).name
    return replace(bench, driver=chosen) if role == "driver" else replace(bench, target=chosen)


def _insert_gear(bench: Bench, gear: BenchGear, base: BenchGear) -> Bench:
    """Add a gear. An unchosen target is the last gear, and passes only to one that is built on it."""
    *earlier, last = bench.gears
    if bench.target is None and base != last:
        return replace(bench, gears=(*earlier, gear, last))
    return bench.with_gears([gear])


def _bring_to_one_layer(bench: Bench, gear: BenchGear, other: BenchGear) -> BenchGear:
    """Return whichever of two gears can go to the layer of the other, in that layer."""
    if len(bench.on_shaft(gear)) == 1 or placement.can_enter_layer(bench, gear, other.layer):
        return gear._replace(layer=other.layer)
    if placement.can_enter_layer(bench, other, gear.layer):
        return other._replace(layer=gear.layer)
    raise GearlabError(
        f"{gear.name} and {other.name} are in different layers, and each is held there by a mesh"
        f" or by a gear on its shaft. Stack a new gear on each, and mesh those."
    )


def _mesh_keeping_a_neighbour(bench: Bench, gear: BenchGear, other: BenchGear) -> list[BenchGear]:
    """Return a gear's shaft where it meshes with `other` and keeps a present mesh, or []."""
    shaft = bench.on_shaft(gear)
    others = bench.off_shaft(gear)
    wanted = placement.mesh_circle(gear, other)
    for mate in shaft:
        for neighbour in bench.neighbours(mate):
            kept = placement.mesh_circle(mate, neighbour)
            if placed := placement.place_between(shaft, others, wanted, kept):
                return placed
    return []


def _mesh_moving_linked_gears(bench: Bench, gear: BenchGear, other: BenchGear) -> list[BenchGear]:
    """Return an unmeshed, stacked gear and all that is linked to it, shifted into mesh, or []."""
    unlinked = bench.not_linked_to(gear)
    if len(bench.on_shaft(gear)) == 1 or bench.neighbours(gear) or other not in unlinked:
        return []
    shift = placement.mesh_circle(gear, other).nearest(gear.at) - gear.at
    moved = [_shift_gear(each, shift) for each in bench.gears if each not in unlinked]
    return [] if placement.count_collisions(moved, unlinked) else moved


def _shift_gear(gear: BenchGear, shift: complex) -> BenchGear:
    return gear._replace(centre=round_to_grid(gear.at + shift))


def _read_teeth(typed: object) -> int:
    return checks.whole_number(typed, "The number of teeth", 1, MAX_TEETH)


def _new_gear(bench: Bench, teeth: object) -> BenchGear:
    """Return a gear at the origin, with the first free name and a shaft of its own."""
    if len(bench.gears) >= MAX_GEARS:
        raise GearlabError(f"The board holds {MAX_GEARS} gears. Delete one first.")
    taken = {gear.name for gear in bench.gears}
    name = next(name for name in letter_names(MAX_GEARS) if name not in taken)
    shaft = max((gear.shaft for gear in bench.gears), default=-1) + 1
    return BenchGear(name, _read_teeth(teeth), round_to_grid(0), layer=0, shaft=shaft)
