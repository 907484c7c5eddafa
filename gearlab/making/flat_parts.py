"""A kit's parts, named and marked, in the order and the steps in which they are put together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import shapely.affinity
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from gearlab.making.lettering import along_arc, can_write
from gearlab.making.outlines import Blank, peg_blank, piece_blank, rack_blank
from gearlab.making.plates import MarkedPlate, base_plate, trial_plate
from gearlab.making.structure.layout import KitAxis
from gearlab.making.structure.pieces import SPACERS, Peg, Piece
from gearlab.making.structure.rack import PlacedRack
from gearlab.making.structure.stack import KitStack

Source = Piece | Peg | PlacedRack

_MARK_INSET = 0.1


class FlatPart(NamedTuple):
    """One thing to cut."""

    name: str
    outline: Polygon
    marks: BaseGeometry
    mark: str  # What it is marked with: its name, unless that could not be written on it.
    source: Source | None  # The base and the test piece have none.
    step: int  # Of the assembly, from 0. The test piece has −1.


class KitParts:
    """Every part of a kit, and the number of each of its axles."""

    def __init__(self, stack: KitStack, racks: list[PlacedRack]) -> None:
        self.stack = stack
        self.sizes = stack.layout.sizes
        self._taken = set(stack.layout.mechanism.gears) | set(stack.layout.mechanism.carriers)
        self._counts = Counter[str]()
        self._named: set[str] = set()
        self.numbers = _axle_numbers(stack)
        name = self._free_name("base")
        self.base = self._plate(name, base_plate(stack, self.numbers, name), 0)
        self.fitted = [self.base]
        """All but the test piece."""
        for step, source in _in_order(stack, racks, self.numbers):
            self.fitted.append(self._part(source, step))
        name = self._free_name("test piece")
        self.trial = self._plate(name, trial_plate(self.sizes, name), -1)
        self.all = [*self.fitted, self.trial]

    def _plate(self, name: str, plate: MarkedPlate, step: int) -> FlatPart:
        return FlatPart(
            name, plate.outline, _marks_on(plate.outline, plate.marks), name, None, step
        )

    def _part(self, source: Source, step: int) -> FlatPart:
        name = self._name_of(source)
        blank = self._blank(source)
        # A number alone is enough for a small spacer or peg, whose shape says what it is.
        spellings = [name] if can_write(name) else []
        spellings += [name.split()[-1]] if small_noun(source) else []
        spellings.append(f"#{len(self.fitted) + 1}")
        written = ((text, blank.write_name(text)) for text in spellings)
        mark, shape = next(((text, shape) for text, shape in written if shape), ("", None))
        marks = [shape]
        if isinstance(source, Piece):
            if blank.write_teeth:
                marks.append(
                    blank.write_teeth(f"{self.stack.layout.mechanism.gears[source.member]}T")
                )
            marks += self._pin_numbers(source)
        return FlatPart(name, blank.outline, _marks_on(blank.outline, marks), mark, source, step)

    def _blank(self, source: Source) -> Blank:
        if isinstance(source, Piece):
            return piece_blank(self.stack, source)
        return (
            peg_blank(self.sizes, source)
            if isinstance(source, Peg)
            else rack_blank(self.stack, source)
        )

    def _pin_numbers(self, plate: Piece) -> Iterator[BaseGeometry]:
        hole = self.sizes.bore / 2
        for pin in plate.pins:
            at = pin.centre - plate.axis.centre
            if mark := along_arc(str(self.numbers[pin]), hole, self.sizes.pad_radius, 0.3):
                yield shapely.affinity.translate(mark, at.real, at.imag)

    def _name_of(self, source: Source) -> str:
        if isinstance(source, PlacedRack):
            return self._free_name("rack")
        if noun := small_noun(source):
            self._counts[noun] += 1
            return self._free_name(f"{noun} {self._counts[noun]}")
        assert isinstance(source, Piece)
        member = source.member
        is_a_gear = member in self.stack.layout.mechanism.gears
        if source.gear or (source.kind == "carrier" and not is_a_gear):
            if member not in self._named:
                self._named.add(member)
                return member
            return self._free_name(member if source.gear else f"{member} top")
        suffixes = {"carrier": "arms", "web": "spokes"}
        return self._free_name(
            f"{member} {suffixes[source.kind]}" if source.kind in suffixes else source.kind
        )

    def _free_name(self, wanted: str) -> str:
        name, copy = wanted, 1
        while name in self._taken:
            copy += 1
            name = f"{wanted} ({copy})"
        self._taken.add(name)
        return name


def small_noun(source: Source | None) -> str:
    """Return "peg" or "spacer", if a part is one."""
    if isinstance(source, Peg):
        return "peg"
    return "spacer" if isinstance(source, Piece) and source.kind in SPACERS else ""


def _marks_on(outline: Polygon, marks: Iterable[BaseGeometry | None]) -> BaseGeometry:
    """Return some marks as one shape, less anything that strays over a cut."""
    whole = shapely.union_all([mark for mark in marks if mark])
    if outline.contains_properly(whole):
        return whole
    return whole.intersection(outline.buffer(-_MARK_INSET))


def _axle_numbers(stack: KitStack) -> dict[KitAxis, int]:
    """Return each axle's number: the driver's first, and those in the base before any in a plate."""
    rods = [rod for rod in stack.rods if rod is not stack.handle]
    reached = [
        stack.crank.axis,
        *(gear.axis for layer in stack.layout.gears.values() for gear in layer),
    ]
    rank = {axis: index for index, axis in enumerate(dict.fromkeys(reached))}
    rods.sort(key=lambda rod: (rod.low, rank.get(rod.axis, len(rank))))
    return {rod.axis: number for number, rod in enumerate(rods, 1)}


def is_on_a_rim(piece: Piece) -> bool:
    """Return whether a piece goes on the pegs of a ring's rim, and not on an axle."""
    return piece.kind == "ring" or bool(piece.offset)


def _in_order(
    stack: KitStack, racks: list[PlacedRack], numbers: dict[KitAxis, int]
) -> Iterator[tuple[int, Source]]:
    """Yield each part but the base, with its step: a level of wide parts, and what holds them up."""
    wide = defaultdict(list)
    for piece in stack.pieces:
        if piece.kind not in SPACERS:
            wide[piece.axis].append(piece.level)
    # Over a rack's guides there is no wide part, and over a planet only its carrier's upper plate.
    tops = {rod.axis: rod.high for rod in stack.rods if rod is not stack.handle}
    steps = defaultdict(list)
    for piece in stack.pieces:
        above = (level for level in wide[piece.axis] if level >= piece.level)
        steps[(min(above, default=0) or tops[piece.axis]) // 2].append(piece)

    def order(piece: Piece) -> tuple[object, ...]:
        on_a_rim = is_on_a_rim(piece)
        place = (numbers.get(piece.axis, 0), (piece.body or "") if on_a_rim else "")
        is_wide = piece.kind not in SPACERS
        # A rim's posts go on first, since a pinion's teeth may reach over them.
        return (
            piece.kind != "post",
            _is_a_lid(stack, piece),
            on_a_rim,
            place,
            is_wide,
            piece.inner,
            piece.level,
        )

    yield from ((0, peg) for peg in stack.base_pegs)
    for step, pieces in sorted(steps.items()):
        for piece in sorted(pieces, key=order):
            yield step, piece
            yield from ((step, peg) for peg in piece.pegs if peg.low == piece.level)
        yield from ((step, rack) for rack in racks if rack.pinion.level == 2 * step)


def _is_a_lid(stack: KitStack, piece: Piece) -> bool:
    """Return whether a plate goes on over axles or posts that are already standing."""
    if piece.kind == "web":
        return piece.pegs[-1].low < piece.level
    return piece.kind == "carrier" and stack.is_held_up(piece)
