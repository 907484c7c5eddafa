"""The steps of a kit's assembly, as sentences: with pegs, or in card with glue and pins."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from gearlab.common import words
from gearlab.making.flat_parts import FlatPart, KitParts, is_on_a_rim
from gearlab.making.structure.hubs import is_motors_axis
from gearlab.making.structure.pieces import SPACERS, Peg, Piece, Rod
from gearlab.making.structure.rack import PlacedRack

Named = tuple[str, Piece]

_WHICH_WAY = (
    "Every part goes on with its marks showing. Turn each gear so that its name is at the top, as the"
    " base's writing is, and its teeth will meet."
)


class AssemblySteps:
    """The writer of a kit's steps. In card, parts are glued where they would be pegged."""

    def __init__(self, parts: KitParts, in_card: bool) -> None:
        self._parts = parts
        self._in_card = in_card

    def sentences(self) -> list[list[str]]:
        """Return the sentences of each step."""
        by_step = defaultdict(list)
        for part in self._parts.fitted:
            by_step[part.step].append(part)
        first, *later = by_step.values()
        return [list(self._base_step(first[1:])), *(list(self._step(each)) for each in later)]

    def _base_step(self, pegs: list[FlatPart]) -> Iterator[str]:
        name = self._parts.base.name
        rods = [rod for rod in self._parts.stack.rods if not rod.low]
        if self._in_card and not self._parts.sizes.motor:
            yield f"Stick the {name} to cork, or to thick corrugated card."
            yield "Push each axle down through its cross, and lift it out whenever you add parts to it."
        else:
            yield f"Lay the {name} flat."
            yield from self._axles_in(rods, "it")
        yield from self._pegs_in(pegs, f"the {name}")
        yield _WHICH_WAY

    def _step(self, own: list[FlatPart]) -> Iterator[str]:
        pieces = [(part.name, part.source) for part in own if isinstance(part.source, Piece)]

        def place(each: Named) -> tuple[int, str | None]:
            """Return a piece's axle, and the body on whose rim it is. A held ring may have no axle."""
            _, piece = each
            rim = piece.body if is_on_a_rim(piece) else None
            return self._parts.numbers.get(piece.axis, 0), rim

        for (number, _), group in groupby(pieces, place):
            stacked = list(group)
            name, top = stacked[-1]
            standing = [
                rod for rod in self._parts.stack.rods if rod.axis in top.pins and not rod.at
            ]
            # The axles go into a plate while its underside can still be reached.
            yield from self._axles_in([rod for rod in standing if rod.low == top.level], name)
            if is_on_a_rim(top):
                yield from self._on_a_rim(stacked)
            else:
                yield f"On axle {number}: {', then '.join(_on_an_axle(stacked))}."
            starting = [peg for peg in top.pegs if peg.low == top.level]
            yield from self._pegs_in([part for part in own if part.source in starting], name)
            yield from self._gluing(stacked, [rod for rod in standing if rod.low < top.level])
        for rack in (part for part in own if isinstance(part.source, PlacedRack)):
            yield f"Lay the {rack.name} over its two axles, in mesh, and in the middle of its travel."

    def _on_a_rim(self, stacked: list[Named]) -> Iterator[str]:
        posts = [(name, piece) for name, piece in stacked if piece.kind == "post"]
        each, one = (
            ("slot", "one of the rim's slots") if self._in_card else ("peg", "the rim's long peg")
        )
        if posts:
            names = together([name for name, _ in posts])
            is_shared = len({piece.offset for _, piece in posts}) > 1
            yield (
                f"Share {names} between the rim's {each}s."
                if is_shared
                else f"Put {names} on {one}."
            )
        for name, piece in stacked:
            if piece.kind in ("crank", "pointer"):
                yield f"Glue the {name} on the rim's highest spacer, pointing outward."
            elif piece.kind == "ring" and piece.pegs[0].low < piece.level:
                yield f"Put {name} on the rim's spacers."
            elif piece.kind == "ring":
                yield f"Prop {name} level with its gears, until it can be glued to hang from above."

    def _pegs_in(self, pegs: list[FlatPart], holder: str) -> Iterator[str]:
        def is_a_hubs(part: FlatPart) -> bool:
            return isinstance(part.source, Peg) and not part.source.at.imag

        for is_hub, group in groupby([] if self._in_card else pegs, is_a_hubs):
            which = "beside its axle" if is_hub else "for the rim"
            names = together([part.name for part in group])
            yield f"Glue {names} upright in {holder}, in the slots {which}, flush underneath."

    def _gluing(self, stacked: list[Named], covered: list[Rod]) -> Iterator[str]:
        """Yield what must be glued, once some pieces are in their place, over the ends of some axles."""
        name, piece = stacked[-1]
        pegged = [each for each in stacked if any(peg.low < each[1].level for peg in each[1].pegs)]
        if self._in_card:
            for _, group in groupby(pegged, lambda each: each[1].body):
                kinds = groupby(group, lambda each: each[1].kind in SPACERS)
                names = words.listed(together([name for name, _ in same]) for _, same in kinds)
                yield f"Glue {names} down, slot over slot."
            if pegged and len({each.body for _, each in stacked if each.kind != "washer"}) > 1:
                yield "Keep the inner spacers free to turn inside the others."
        elif piece.kind == "web" and piece.pegs[-1].low < piece.level:
            yield f"Glue {name} to the rim's pegs."
        if covered:
            yield f"Glue {name} to {axle_names(self._parts, covered)}, and keep the planets free."
        if piece is self._parts.stack.crank:
            yield f"Glue the handle into the end of the {name}."

    def _axles_in(self, rods: list[Rod], plate: str) -> Iterator[str]:
        layout = self._parts.stack.layout
        plain = [rod for rod in rods if not is_motors_axis(layout, rod.axis)]
        if plain and self._in_card:
            yield f"Push {axle_names(self._parts, plain)} up through {plate}, with tape underneath."
        elif plain:
            yield f"Glue {axle_names(self._parts, plain)} upright in {plate}, flush with its underside."
        if len(plain) < len(rods):
            yield f"Stand {plate} on blocks, and fix the motor under it, with its shaft through hole 1."


def _on_an_axle(stacked: list[Named]) -> Iterator[str]:
    """Yield each set of spacers with one size of hole, and then any wide part."""
    narrower = None
    for inner, group in groupby(stacked, lambda each: each[1].kind in SPACERS and each[1].inner):
        names = together([name for name, _ in group])
        yield f"{names} round the outside" if inner and narrower else names
        narrower = inner


def together(names: list[str]) -> str:
    """Return names that have one noun as a phrase.

    >>> together(["peg 1", "peg 2", "peg 3", "peg 7"])
    'pegs 1 to 3 and 7'
    """
    noun = names[0].split(" ")[0]
    numbers = [name.removeprefix(f"{noun} ") for name in names]
    if len(names) == 1 or not all(map(str.isdecimal, numbers)):
        return words.listed(names, most=len(names))
    spans = []
    for _, group in groupby(enumerate(map(int, numbers)), lambda each: each[1] - each[0]):
        run = [number for _, number in group]
        spans += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else list(map(str, run))
    return f"{noun}s {words.listed(spans, most=len(spans))}"


def axle_names(parts: KitParts, rods: list[Rod]) -> str:
    """Return a phrase such as "axles 1 to 3"."""
    return together([f"axle {n}" for n in sorted(parts.numbers[rod.axis] for rod in rods)])
