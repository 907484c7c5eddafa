"""The Workbench's board: its gears, and the train that their contacts make."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from gearlab.common import words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.graphs import component_roots
from gearlab.common.quantities import Quantity, exact_text, read_number_and_unit
from gearlab.geometry.contact import Contact, PitchCircle, contact, pitch_circle
from gearlab.geometry.plan.plan_layout import PlanLayout
from gearlab.model.train import Train, axles_of, copy_train, mechanism_of

MODULE = Fraction(4)  # As on the Gearbox's levels, so that its tolerance means the same here.
MAX_GEARS = 40
MAX_TEETH = 1_000


class BenchGear(NamedTuple):
    """One gear on the board."""

    name: str
    teeth: int
    centre: tuple[Fraction, Fraction]
    layer: int
    shaft: int  # Gears with the same number are fixed together.

    @property
    def at(self) -> complex:
        """The centre as a complex number, for approximate geometry."""
        return complex(*self.centre)

    @property
    def radius(self) -> float:
        return float(MODULE) * self.teeth / 2

    @property
    def circle(self) -> PitchCircle:
        return pitch_circle(self.centre, self.teeth, MODULE)


def round_to_grid(at: complex) -> tuple[Fraction, Fraction]:
    """Return a point in hundredths: far finer than the tolerance, and short to write."""
    return Fraction(round(at.real * 100), 100), Fraction(round(at.imag * 100), 100)


def contact_between(a: BenchGear, b: BenchGear) -> Contact:
    """Return how two gears meet, by the Gearbox's rule if they are in one layer."""
    # Most pairs are far apart, which floats can tell sooner than the exact test.
    if a.layer != b.layer or abs(a.at - b.at) > a.radius + b.radius + 2:
        return "gap"
    return contact(a.circle, b.circle)


@dataclass(frozen=True)
class Bench:
    """An immutable board of gears.

    Until they are chosen, the first gear is the driver and the last is the target.
    """

    gears: tuple[BenchGear, ...] = ()
    driver: str | None = None
    target: str | None = None
    module: str = str(MODULE)  # That of its train, with any unit. Gears are placed as for MODULE.

    @classmethod
    def of(cls, train: object) -> Bench:
        """Return a board with a train laid out on it, or raise an error that says why not."""
        if train is None:
            return cls()
        if not isinstance(train, Train):
            raise GearlabError(f"Workbench takes a Train, not {quoted(train)}.")
        if reason := _reason_to_refuse(train):
            raise _refusal(reason)
        scale = MODULE / mechanism_of(train).module
        module = _module_after_editing(train)
        if train.axes or mechanism_of(train).modules:
            # The board has teeth of one size, and keeps a shared axis only if they allow it.
            train = copy_train(train, module=1)
            if not train.fit().ok:
                train = copy_train(train, axes=())
        axles = axles_of(train)
        plan = PlanLayout(axles)
        if train.positions:
            centres = {name: (x * scale, y * scale) for name, (x, y) in train.positions.items()}
        else:
            centres = {name: round_to_grid(at * float(MODULE)) for name, at in plan.centres.items()}
        names = list(train.gears)
        gears = tuple(
            BenchGear(name, teeth, centres[name], plan.layers[name], names.index(axles.body[name]))
            for name, teeth in train.gears.items()
        )
        driver = None if train.driver == names[0] else train.driver
        target = None if train.target == names[-1] else train.target
        bench = cls(gears, driver, target, module)
        _check_same_contacts(bench, train)
        return bench

    @cached_property
    def train(self) -> Train | None:
        """The train that the contacts make, or None if the board is empty."""
        if not self.gears:
            return None
        shafts = defaultdict(list)
        for gear in self.gears:
            shafts[gear.shaft].append(gear.name)
        layers = {gear.name: gear.layer for gear in self.gears}
        module, _ = read_number_and_unit(self.module, "The module", ["length"])
        scale = module / MODULE
        return Train(
            {gear.name: gear.teeth for gear in self.gears},
            self.pairs("mesh"),
            shafts=[shaft for shaft in shafts.values() if len(shaft) > 1],
            driver=self.driver,
            target=self.target,
            positions={g.name: (g.centre[0] * scale, g.centre[1] * scale) for g in self.gears},
            layers=layers if any(layers.values()) else None,
            module=self.module,
        )

    def pairs(self, kind: Contact) -> list[tuple[str, str]]:
        """Return the pairs of gears that meet in this way."""
        return [
            (a.name, b.name)
            for a, b in combinations(self.gears, 2)
            if contact_between(a, b) == kind
        ]

    def gear_named(self, name: object) -> BenchGear:
        """Return the gear with this name."""
        for gear in self.gears:
            if gear.name == name:
                return gear
        raise GearlabError(f"There is no gear {quoted(name)} on the board.")

    def on_shaft(self, gear: BenchGear) -> list[BenchGear]:
        """Return the gears on a gear's shaft, itself among them."""
        return [other for other in self.gears if other.shaft == gear.shaft]

    def off_shaft(self, gear: BenchGear) -> list[BenchGear]:
        """Return the gears that are not on a gear's shaft."""
        return [other for other in self.gears if other.shaft != gear.shaft]

    def neighbours(self, gear: BenchGear) -> list[BenchGear]:
        """Return the gears that a gear meshes with."""
        return [g for g in self.gears if g.name != gear.name and contact_between(gear, g) == "mesh"]

    def not_linked_to(self, gear: BenchGear) -> list[BenchGear]:
        """Return the gears that no chain of meshes and shafts joins to a gear."""
        shafts = ([mate.name for mate in self.on_shaft(other)] for other in self.gears)
        group = component_roots(
            (other.name for other in self.gears), (*self.pairs("mesh"), *shafts)
        )
        return [other for other in self.gears if group[other.name] != group[gear.name]]

    def free_layers(self, gear: BenchGear) -> list[int]:
        """Return the layers in use in which no other gear is on a gear's axis."""
        others = [other for other in self.gears if other.name != gear.name]
        taken = {other.layer for other in others if other.centre == gear.centre}
        return sorted({other.layer for other in others} - taken)

    def with_gears(self, gears: Iterable[BenchGear]) -> Bench:
        """Return the board with these gears added, or put in place of those of the same name."""
        merged = {gear.name: gear for gear in (*self.gears, *gears)}
        return replace(self, gears=tuple(merged.values()))


def _check_same_contacts(bench: Bench, train: Train) -> None:
    """Raise an error if the gears on a board do not meet as they do in the train that it is from."""
    found = set(map(frozenset, bench.pairs("mesh")))
    wanted = {frozenset(mesh.ends) for mesh in mechanism_of(train).meshes}
    faults = [(pair, "would mesh") for pair in found - wanted]
    faults += [(pair, "would not mesh") for pair in wanted - found]
    for shaft in train.shafts:
        if len({bench.gear_named(name).centre for name in shaft}) > 1:
            faults.append((frozenset(shaft), "would not share an axis"))
    if not train.positions:
        faults += [(frozenset(pair), "would overlap") for pair in bench.pairs("overlap")]
    if faults:
        where = "At its positions" if train.positions else "Laid flat, with teeth of one size"
        first = min(f"{words.listed(sorted(names))} {fault}" for names, fault in faults)
        raise _refusal(f"{where}, {first}.")


def _module_after_editing(train: Train) -> str:
    """Return the module that a train has once it is edited: its own, if it states just one."""
    module = mechanism_of(train).module_argument
    if isinstance(module, Quantity):
        return exact_text(module)
    return str(MODULE if isinstance(module, dict) or module == 1 else module)


def _reason_to_refuse(train: Train) -> str:
    """Return why the board cannot hold a train, or "" if it can."""
    mechanism = mechanism_of(train)
    if mechanism.non_spur_joints:
        return f"It has a {mechanism.non_spur_joints[0].words.noun}."
    if mechanism.rims:
        rim, *_ = mechanism.rims.values()
        return f"It has a {rim.words.noun}."
    if mechanism.carriers:
        return "It is epicyclic, and every axle on the board is fixed."
    if mechanism.named_shafts:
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
