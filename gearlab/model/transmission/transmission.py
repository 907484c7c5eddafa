"""A train with clutches, brakes and a shift table."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Any, ClassVar, Self

from gearlab.common import checks, storage, words
from gearlab.common.attribute_hints import BARE_RATIOS, AttributeHints
from gearlab.common.display import Displayable
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.common.tables import text_table
from gearlab.geometry.axles import Axles
from gearlab.model import train_file
from gearlab.model.train import Train, altered, axles_of, engaging, mechanism_of
from gearlab.model.transmission import shift_table
from gearlab.model.transmission.arguments import (
    MAX_SHIFTS,
    label,
    read_couplings,
    read_engaged,
    read_shifts,
)
from gearlab.parts.coupling import Coupling
from gearlab.parts.names import spelt

FILE = storage.FileFormat(
    "transmission", version=1, required=("train",), optional=("clutches", "brakes", "shifts")
)

_EACH = 'Each shift has its own: write box["1"].solve().{}.'


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Transmission(Displayable, AttributeHints):
    """A gearbox. Each of its shifts is a `Train`, and so is any other combination.

    >>> from gearlab import planetary_train
    >>> box = Transmission(
    ...     planetary_train(18, 12, 42, held=None),
    ...     clutches={"C": ("sun", "ring")},
    ...     brakes={"B": "ring"},
    ...     shifts={"low": ["B"], "high": ["C"]},
    ... )
    >>> box["low"].solve().reduction, box["high"].solve().reduction
    (Fraction(10, 3), Fraction(1, 1))
    """

    train: Train
    """The train as it was given, with nothing engaged."""
    clutches: Mapping[str, tuple[str, ...]]
    """The two members that each clutch joins."""
    brakes: Mapping[str, str]
    """The member that each brake holds."""
    shifts: Mapping[str, tuple[str, ...]]
    """The clutches and brakes that each shift engages."""
    _couplings: tuple[Coupling, ...]
    _released: Train  # With the axes that the couplings imply.

    _view = "gearlab.drawing.stills:TransmissionStill"
    _as_train = ' Choose one of its shifts, as in box["1"].'
    _advice: ClassVar = {
        **dict.fromkeys((*BARE_RATIOS, "ratios", "reduction"), _EACH.format("reduction")),
        **{name: _EACH.format(name) for name in ("speed_ratio", "speeds")},
        **{name: f'Choose a shift first: write box["1"].{name}().' for name in ("solve", "fit")},
    }

    def __init__(
        self,
        train: Train,
        clutches: Mapping[str, Sequence[str]] | None = None,
        brakes: Mapping[str, str] | None = None,
        shifts: Mapping[Any, Iterable[str]] | None = None,
    ) -> None:
        if not isinstance(train, Train):
            raise GearlabError(f"A transmission starts with a Train, not {quoted(train)}.")
        couplings = read_couplings(clutches, brakes, mechanism_of(train))
        self.__dict__.update(
            train=train,
            clutches=FrozenDict(each for each in couplings if not each.is_brake),
            brakes=FrozenDict((each.name, each.members[0]) for each in couplings if each.is_brake),
            shifts=read_shifts(shifts, couplings),
            _couplings=couplings,
            _released=_lined_up(train, couplings),
        )

    def __getitem__(self, shift: str | int) -> Train:
        """Return the train that a shift makes."""
        if not (name := spelt(label(shift), self.shifts)):
            names = words.listed(map(quoted, self.shifts), most=24)
            there = f"The shifts are {names}." if names else "It has none, so use .engage(…)."
            raise GearlabError(f"There is no shift {quoted(shift)}. {there}")
        return self.engage(*self.shifts[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.shifts)

    def engage(self, *names: str | Iterable[str]) -> Train:
        """Return the train with just these clutches and brakes engaged.

        If it is in neutral or ties up, the message of its motion says so, and why.
        """
        engaged = {n for each in names for n in read_engaged(each, self._couplings, "engage")}
        return engaging(self._released, self._couplings, engaged)

    def to_frame(self) -> Any:
        """Return the shift table as a pandas DataFrame, with a row for each shift."""
        return shift_table.as_frame({name: self[name].solve() for name in self}, self.shifts)

    def save(self, path: storage.FilePath) -> None:
        """Write the transmission as JSON. If that fails, any file already there is left whole."""
        train = train_file.as_document(mechanism_of(self.train))
        shifts = list(self.shifts.items())  # Their order matters, and a JSON object has none.
        fields = {
            "train": train,
            "clutches": self.clutches,
            "brakes": self.brakes,
            "shifts": shifts,
        }
        storage.save(FILE, fields, path)

    @classmethod
    def load(cls, path: storage.FilePath) -> Self:
        """Return the transmission that `save` wrote."""
        return storage.load(lambda **stored: cls(**_restored(**stored)), FILE, path)

    def __eq__(self, other: object) -> bool:
        return (
            self._meaning == other._meaning if isinstance(other, Transmission) else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(self._meaning)

    def __repr__(self) -> str:
        shifts = words.listed(self.shifts, most=12) or "none"
        return (
            f"<Transmission from {self.train.driver} to {self.train.target}, with shifts {shifts}>"
        )

    def __str__(self) -> str:
        rows, summary = table_of(self)
        return f"{text_table(rows)}\n{summary}".strip() or repr(self)

    @cached_property
    def _meaning(self) -> Hashable:
        couplings = frozenset((name, frozenset(members)) for name, members in self._couplings)
        return self.train, couplings, tuple((k, frozenset(on)) for k, on in self.shifts.items())


def couplings_of(box: Transmission) -> tuple[Coupling, ...]:
    """Return a transmission's clutches and brakes."""
    return box._couplings


def table_of(box: Transmission) -> shift_table.ShiftTable:
    """Return the shift table."""
    return shift_table.table({name: box[name].solve() for name in box}, couplings_of(box))


def _restored(train: Any, shifts: Any = (), **others: Any) -> dict[str, Any]:
    """Return the arguments that a file's fields stand for."""
    table = {}
    for row in checks.items(shifts, "shifts", MAX_SHIFTS):
        name, engaged = checks.fields(row, "Each shift", "its name", "what it engages")
        if label(name) in table:
            raise GearlabError(f"It gives the shift {quoted(name)} more than once.")
        table[label(name)] = engaged
    fields = train_file.read(storage.arguments(train, train_file.FILE))
    return {"train": Train(**fields), "shifts": table, **others}


def _lined_up(train: Train, couplings: tuple[Coupling, ...]) -> Train:
    """Return the train with each clutch on one axis, and each braked gear on its carrier's."""
    axles, axes = axles_of(train), list(train.axes)
    for coupling in couplings:
        _check(coupling, axles)
        if not coupling.is_brake:
            axes.append(coupling.members)
        bodies = {axles.body[member] for member in coupling.members}
        for carrier in axles.carried:
            gears = (gear for gear in axles.gears_on(carrier) if axles.body[gear] in bodies)
            axes += ((carrier, gear) for gear in gears if gear != carrier)
    try:
        return altered(train, axes=list(dict.fromkeys(axes)))
    except GearlabError as fault:
        raise GearlabError(
            f"A clutch or a brake must be in line with its members. {fault}"
        ) from None


def _check(coupling: Coupling, axles: Axles) -> None:
    what = f"{coupling.noun.capitalize()} {quoted(coupling.name)}"
    a, *others = coupling.members
    if others and axles.body[a] == axles.body[others[0]]:
        raise GearlabError(f"{what} {coupling.action}, but those are already fixed together.")
    # A gear at the end of a row may only have been taken for a planet, so it is let through.
    partners = defaultdict(set)
    for mesh in (mesh for meshes in axles.carried.values() for mesh in meshes):
        for gear, other in permutations(mesh.ends):
            partners[axles.axis[gear]].add(other)
    planets = {axles.axis[planet] for planet in axles.pinned}
    rings = set(axles.mechanism.internal)
    planets |= {pin for pin in axles.rides if len(partners[pin]) > 1 or partners[pin] & rings}
    for member in coupling.members:
        if axles.axis[member] in planets:
            raise GearlabError(
                f"{what} names {member}, which is a planet and goes round with its carrier. Name a"
                f" sun, a ring or the carrier, {axles.carrier_of(member)}."
            )
