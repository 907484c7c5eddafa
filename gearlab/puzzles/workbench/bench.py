"""Gears on a free board, and the train that their contacts make."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.graphs import groups
from gearlab.common.quantities import Quantity, split, typed
from gearlab.geometry.contact import Contact, PitchCircle, contact, pitch_circle
from gearlab.geometry.plan_layout import PlanLayout
from gearlab.model.train import Train, altered, axles_of, mechanism_of

MODULE = Fraction(4)  # As on the Gearbox's levels, so that its tolerance means the same here.
MAX_GEARS = 40
MAX_TEETH = 1_000


class BenchGear(NamedTuple):
    name: str
    teeth: int
    centre: tuple[Fraction, Fraction]
    layer: int
    shaft: int  # Pieces with the same number are fixed together.

    @property
    def at(self) -> complex:
        return complex(*self.centre)

    @property
    def radius(self) -> float:
        return float(MODULE) * self.teeth / 2

    @property
    def circle(self) -> PitchCircle:
        return pitch_circle(self.centre, self.teeth, MODULE)


def on_grid(at: complex) -> tuple[Fraction, Fraction]:
    """Return a point in hundredths: far finer than the tolerance, and short to write."""
    return Fraction(round(at.real * 100), 100), Fraction(round(at.imag * 100), 100)


def touch(a: BenchGear, b: BenchGear) -> Contact:
    """Return how two pieces meet, by the Gearbox's rule if they are in one layer."""
    if a.layer != b.layer or abs(a.at - b.at) > a.radius + b.radius + 2:
        return "gap"
    return contact(a.circle, b.circle)


@dataclass(frozen=True)
class Bench:
    """A board never changes. Until they are chosen, the first gear drives and the last is target."""

    pieces: tuple[BenchGear, ...] = ()
    driver: str | None = None
    target: str | None = None
    module: str = str(MODULE)  # That of its train, with any unit. Pieces are placed as for MODULE.

    @classmethod
    def of(cls, train: object) -> Bench:
        """Return a board with a train laid out on it, or say why there can be none."""
        if train is None:
            return cls()
        if not isinstance(train, Train):
            raise GearlabError(f"Workbench takes a Train, not {quoted(train)}.")
        if obstacle := _obstacle(train):
            raise _refusal(obstacle)
        scale, module = MODULE / mechanism_of(train).module, _kept_module(train)
        if train.axes or mechanism_of(train).modules:
            # The board has teeth of one size, and keeps a shared axis only if they allow it.
            train = altered(train, module=1)
            train = train if train.fit().ok else altered(train, axes=())
        axles, names = axles_of(train), list(train.gears)
        body, plan = axles.body, PlanLayout(axles)
        centres = {name: (x * scale, y * scale) for name, (x, y) in train.positions.items()} or {
            name: on_grid(at * float(MODULE)) for name, at in plan.centres.items()
        }
        bench = cls(
            tuple(
                BenchGear(name, teeth, centres[name], plan.layers[name], names.index(body[name]))
                for name, teeth in train.gears.items()
            ),
            None if train.driver == names[0] else train.driver,
            None if train.target == names[-1] else train.target,
            module,
        )
        found = set(map(frozenset, bench.pairs("mesh")))
        wanted = {frozenset(mesh.ends) for mesh in mechanism_of(train).meshes}
        wrong = [(pair, "would mesh") for pair in found - wanted]
        wrong += [(pair, "would not mesh") for pair in wanted - found]
        apart = (shaft for shaft in train.shafts if len({centres[name] for name in shaft}) > 1)
        wrong += [(frozenset(shaft), "would not share an axis") for shaft in apart]
        if not train.positions:
            wrong += [(frozenset(pair), "would overlap") for pair in bench.pairs("overlap")]
        if wrong:
            where = "At its positions" if train.positions else "Laid flat, with teeth of one size"
            fault = min(f"{words.listed(sorted(pair))} {what}" for pair, what in wrong)
            raise _refusal(f"{where}, {fault}.")
        return bench

    @cached_property
    def train(self) -> Train | None:
        """The train that the contacts make, or None if the board is empty."""
        if not self.pieces:
            return None
        shafts = dict.fromkeys(tuple(p.name for p in self.mates(piece)) for piece in self.pieces)
        layers = {piece.name: piece.layer for piece in self.pieces}
        scale = split(self.module, "The module", ["length"])[0] / MODULE
        return Train(
            {piece.name: piece.teeth for piece in self.pieces},
            self.pairs("mesh"),
            shafts=[shaft for shaft in shafts if len(shaft) > 1],
            driver=self.driver,
            target=self.target,
            positions={p.name: (p.centre[0] * scale, p.centre[1] * scale) for p in self.pieces},
            layers=layers if any(layers.values()) else None,
            module=self.module,
        )

    def pairs(self, kind: Contact) -> list[tuple[str, str]]:
        """Return the pairs of gears that meet in this way."""
        return [(a.name, b.name) for a, b in combinations(self.pieces, 2) if touch(a, b) == kind]

    def piece(self, name: object) -> BenchGear:
        """Return the gear with this name."""
        for piece in self.pieces:
            if piece.name == name:
                return piece
        raise GearlabError(f"There is no gear {quoted(name)} on the board.")

    def mates(self, piece: BenchGear) -> list[BenchGear]:
        """Return the gears on a piece's shaft, itself among them."""
        return [other for other in self.pieces if other.shaft == piece.shaft]

    def off_shaft(self, piece: BenchGear) -> list[BenchGear]:
        """Return the gears that are not on a piece's shaft."""
        return [other for other in self.pieces if other.shaft != piece.shaft]

    def neighbours(self, piece: BenchGear) -> list[BenchGear]:
        """Return the gears that a piece meshes with."""
        return [p for p in self.pieces if p.name != piece.name and touch(piece, p) == "mesh"]

    def unlinked(self, piece: BenchGear) -> list[BenchGear]:
        """Return the gears that no chain of meshes and shafts joins to a piece."""
        shafts = ([mate.name for mate in self.mates(each)] for each in self.pieces)
        group = groups((each.name for each in self.pieces), (*self.pairs("mesh"), *shafts))
        return [each for each in self.pieces if group[each.name] != group[piece.name]]

    def free_layers(self, piece: BenchGear) -> list[int]:
        """Return the layers in use in which no other gear is on a piece's axis."""
        others = [each for each in self.pieces if each.name != piece.name]
        taken = {each.layer for each in others if each.centre == piece.centre}
        return sorted({each.layer for each in others} - taken)

    def with_pieces(self, pieces: Iterable[BenchGear]) -> Bench:
        """Return the board with these pieces added, or put in place of those of the same name."""
        merged = {piece.name: piece for piece in (*self.pieces, *pieces)}
        return replace(self, pieces=tuple(merged.values()))


def _kept_module(train: Train) -> str:
    """Return the module that a train has once it is edited: its own, if it states just one."""
    module = mechanism_of(train).typed_module
    if isinstance(module, Quantity):
        return typed(module)
    return str(MODULE if isinstance(module, dict) or module == 1 else module)


def _obstacle(train: Train) -> str:
    mechanism = mechanism_of(train)
    if mechanism.others:
        return f"It has a {mechanism.others[0].words.noun}."
    for rim in mechanism.rims.values():
        return f"It has a {rim.words.noun}."
    if mechanism.carriers:
        return "It is epicyclic, and every axle on the board is fixed."
    if mechanism.named:
        return "It has a named shaft."
    if train.internal:
        return "It has a ring gear."
    if train.held:
        return "It has a held gear."
    if len(train.gears) > MAX_GEARS:
        return f"The board holds {MAX_GEARS} gears, and it has {len(train.gears):,}."
    if max(train.gears.values()) > MAX_TEETH:
        return f"A gear on the board has at most {MAX_TEETH:,} teeth."
    return ""


def _refusal(reason: str) -> GearlabError:
    return GearlabError(
        f"The Workbench cannot edit this train. {reason} Watch it with gl.TrainWidget(train)."
    )
