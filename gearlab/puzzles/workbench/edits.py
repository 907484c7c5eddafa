"""What can be done to a board. Each function returns a new one."""

from dataclasses import replace

from gearlab.common import checks
from gearlab.common.errors import GearlabError
from gearlab.common.graphs import groups
from gearlab.parts.names import letters
from gearlab.puzzles.workbench import seats
from gearlab.puzzles.workbench.bench import MAX_GEARS, MAX_TEETH, Bench, BenchGear, on_grid


def added(bench: Bench, teeth: object, neighbour: str | None) -> Bench:
    """Add a gear, in mesh with `neighbour` unless it is the first."""
    piece = _new(bench, teeth)
    if not bench.pieces:
        return bench.with_pieces([piece])
    other = bench.piece(neighbour)
    piece = piece._replace(layer=other.layer)
    seated = seats.beside(bench, [piece], piece, other)
    if seats.clashes(seated, bench.pieces):
        raise GearlabError(
            f"There is no room beside {other.name} for a gear of that size. Choose another gear,"
            " or move one away."
        )
    return _with_new(bench, seated[0], other)


def stacked(bench: Bench, teeth: object, base: str | None) -> Bench:
    """Add a gear on the shaft of `base`."""
    other = bench.piece(base)
    return _with_new(bench, seats.stacked(bench, _new(bench, teeth), other), other)


def dropped(bench: Bench, name: str | None, aim: complex) -> Bench:
    """Move a gear and its shaft to a point, or into mesh nearby."""
    return bench.with_pieces(seats.snapped(bench, bench.piece(name), aim))


def meshed(bench: Bench, name: str | None, neighbour: object) -> Bench:
    """Move a gear into mesh with another. It keeps a mesh that it has, if it can reach both."""
    piece, other = bench.piece(name), bench.piece(neighbour)
    shaft, kept = bench.mates(piece), bench.neighbours(piece)
    if other in shaft:
        raise GearlabError(f"{piece.name} and {other.name} share a shaft, so they cannot mesh.")
    if other in kept:
        raise GearlabError(f"{piece.name} and {other.name} are already in mesh.")
    if other.layer != piece.layer:
        bench = bench.with_pieces([_in_one_layer(bench, piece, other)])
        piece, other = bench.piece(piece.name), bench.piece(other.name)
        shaft = bench.mates(piece)
        if other in bench.neighbours(piece) and not seats.clashes(shaft, bench.off_shaft(piece)):
            return bench
    rest, wanted = bench.off_shaft(piece), seats.track(piece, other)
    had = (seats.track(mate, old) for mate in shaft for old in bench.neighbours(mate))
    both = (seats.between(shaft, rest, wanted, old) for old in had)
    seated = next((each for each in both if each), [])
    seated = seated or _towed(bench, piece, other) or seats.beside(bench, shaft, piece, other)
    return bench.with_pieces(seated)


def resized(bench: Bench, name: str | None, teeth: object) -> Bench:
    """Change a gear's teeth. Its neighbours make room, or close up, unless a loop holds them."""
    old = bench.piece(name)
    piece = old._replace(teeth=_teeth(teeth))
    growth = piece.radius - old.radius
    shaft = [piece if mate == old else mate for mate in bench.mates(old)]
    rest = [each for each in bench.pieces if each.shaft != old.shaft]
    # Without this shaft the train falls into branches, each of which can move as a whole.
    names = {each.name for each in rest}
    train = bench.train
    assert train
    joints = (joint for joint in (*bench.pairs("mesh"), *train.shafts) if {*joint} <= names)
    branch = groups((each.name for each in rest), joints)
    holds: dict[str, list[seats.MeshCircle]] = {}
    for mate in bench.mates(old):
        for other in bench.neighbours(mate):
            hold = seats.track(piece if mate == old else mate, other)
            holds.setdefault(branch[other.name], []).append(hold)
    if not growth:
        return bench
    if not bench.neighbours(old):
        return bench.with_pieces([seats.engaged(bench.with_pieces([piece]), piece)])
    # One branch stays put: a loop if there is one, or else the driver's.
    anchor = max(holds, key=lambda b: (len(holds[b]), b == branch.get(train.driver)))
    first, *further = holds.pop(anchor)
    seated = seats.between(shaft, rest, first, further[0]) if further else []
    seated = seated or seats.moved(shaft, first.nearest(old.at))
    shifts = {each: seated[0].at - hold.nearest(old.at) for each, (hold, *_) in holds.items()}
    followers = (p for p in rest if branch[p.name] in shifts)
    return bench.with_pieces(
        [*seated, *(p._replace(centre=on_grid(p.at + shifts[branch[p.name]])) for p in followers)]
    )


def removed(bench: Bench, name: str | None) -> Bench:
    """Take a gear off the board."""
    gone = bench.piece(name)
    driver, target = (None if end == name else end for end in (bench.driver, bench.target))
    rest = tuple(piece for piece in bench.pieces if piece != gone)
    return replace(bench, pieces=rest, driver=driver, target=target)


def cast(bench: Bench, name: str | None, role: str) -> Bench:
    """Make a gear the driver, or the target."""
    chosen = bench.piece(name).name
    return replace(bench, driver=chosen) if role == "driver" else replace(bench, target=chosen)


def _with_new(bench: Bench, piece: BenchGear, base: BenchGear) -> Bench:
    """Add a piece. An unchosen target is the last gear, and passes only to one that is built on it."""
    *earlier, last = bench.pieces
    if bench.target is None and base != last:
        return replace(bench, pieces=(*earlier, piece, last))
    return bench.with_pieces([piece])


def _in_one_layer(bench: Bench, piece: BenchGear, other: BenchGear) -> BenchGear:
    """Return whichever of two gears can go to the layer of the other, in that layer."""
    if len(bench.mates(piece)) == 1 or seats.can_enter(bench, piece, other.layer):
        return piece._replace(layer=other.layer)
    if seats.can_enter(bench, other, piece.layer):
        return other._replace(layer=piece.layer)
    raise GearlabError(
        f"{piece.name} and {other.name} are in different layers, and each is held there by a mesh"
        f" or by a gear on its shaft. Stack a new gear on each, and mesh those."
    )


def _towed(bench: Bench, piece: BenchGear, other: BenchGear) -> list[BenchGear]:
    """Return an unmeshed, stacked gear brought into mesh with all that its shaft drives, if it can be."""
    unlinked = bench.unlinked(piece)
    if len(bench.mates(piece)) == 1 or bench.neighbours(piece) or other not in unlinked:
        return []
    shift = seats.track(piece, other).nearest(piece.at) - piece.at
    moved = [p._replace(centre=on_grid(p.at + shift)) for p in bench.pieces if p not in unlinked]
    return [] if seats.clashes(moved, unlinked) else moved


def _teeth(typed: object) -> int:
    return checks.whole(typed, "The number of teeth", 1, MAX_TEETH)


def _new(bench: Bench, teeth: object) -> BenchGear:
    if len(bench.pieces) >= MAX_GEARS:
        raise GearlabError(f"The board holds {MAX_GEARS} gears. Delete one first.")
    taken = {piece.name for piece in bench.pieces}
    name = next(name for name in letters(MAX_GEARS) if name not in taken)
    shaft = max((piece.shaft for piece in bench.pieces), default=-1) + 1
    return BenchGear(name, _teeth(teeth), on_grid(0), 0, shaft)
