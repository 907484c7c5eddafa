"""`gl.Transmission`: a train with clutches, brakes and a table of shifts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import TYPE_CHECKING, Any, ClassVar, Self

from gearlab.common import checks, storage, words
from gearlab.common.attribute_hints import (
    AMBIGUOUS_RATIO_NAMES,
    AttributeHints,
    with_argument_hints,
)
from gearlab.common.display import Displayable
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.common.storage import FilePath
from gearlab.common.tables import text_table
from gearlab.geometry.axles import Axles
from gearlab.model import train_file
from gearlab.model.train import Train, axles_of, copy_train, mechanism_of, with_engaged
from gearlab.model.transmission import shift_table
from gearlab.model.transmission.arguments import (
    MAX_SHIFTS,
    read_couplings,
    read_engaged,
    read_label,
    read_shifts,
)
from gearlab.parts.coupling import Coupling
from gearlab.parts.names import stored_spelling

if TYPE_CHECKING:
    from pandas import DataFrame  # type: ignore[import-untyped, unused-ignore]

FILE = storage.FileFormat(
    "transmission", version=1, required=("train",), optional=("clutches", "brakes", "shifts")
)

_PER_SHIFT_HINT = 'Each shift has its own: write box["1"].solve().{}.'


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Transmission(Displayable, AttributeHints):
    """A gearbox: a train with clutches, brakes and a table of shifts.

    `box["1"]` is the `Train` in one shift, to solve, derive or plot. A loop over the box gives the
    shifts' names. It displays as a side view above its shift table, and `print` gives that table.
    Each argument can be read back as an attribute.

    In the table, the reduction is what a car's maker calls the ratio, and a bicycle hub's maker gives
    the speed ratio. Reverse is whichever way fewer shifts turn. A step is how many times as fast the
    output turns as in the forward shift before, and the spread is the same from the lowest to the
    highest.

    Args:
        train: The gears and their permanent connections, with nothing engaged, and up to 100
            members. Its driver is the input, and its target is the output.
        clutches: The two members that each clutch joins, as in `{"C": ("input", "sun")}`. A clutch
            puts its members on one axis. No clutch or brake can reach a planet.
        brakes: The member that each brake holds, as in `{"B": "ring"}`. There may be 32 clutches and
            brakes in all.
        shifts: What each of up to 64 shifts engages, in order, as in `{"1": ["B", "C"]}`. A shift's
            name may be a whole number. What it engages may be text, such as "B, C", or "BC" if
            every name is one letter.

    Examples:
        >>> import gearlab as gl
        >>> box = gl.Transmission(
        ...     gl.planetary_train(18, 12, 42, held=None),
        ...     clutches={"C": ("sun", "ring")},
        ...     brakes={"B": "ring"},
        ...     shifts={"low": ["B"], "high": ["C"]},
        ... )
        >>> box["low"].solve().reduction, box["high"].solve().reduction
        (Fraction(10, 3), Fraction(1, 1))
    """

    train: Train
    clutches: Mapping[str, tuple[str, ...]]
    brakes: Mapping[str, str]
    shifts: Mapping[str, tuple[str, ...]]
    _couplings: tuple[Coupling, ...]
    _released: Train  # With the axes that the couplings imply.

    _view = "gearlab.drawing.stills:TransmissionStill"
    _as_train = ' Choose one of its shifts, as in box["1"].'
    _advice: ClassVar = {
        **dict.fromkeys(
            (*AMBIGUOUS_RATIO_NAMES, "ratios", "reduction"), _PER_SHIFT_HINT.format("reduction")
        ),
        **{name: _PER_SHIFT_HINT.format(name) for name in ("speed_ratio", "speeds")},
        **{name: f'Choose a shift first: write box["1"].{name}().' for name in ("solve", "fit")},
    }

    @with_argument_hints(dict.fromkeys(("driver", "target"), "Give it to gl.Train."))
    def __init__(
        self,
        train: Train,
        clutches: Mapping[str, Sequence[str]] | None = None,
        brakes: Mapping[str, str] | None = None,
        shifts: Mapping[str, Iterable[str]] | Mapping[int, Iterable[str]] | None = None,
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
            _released=_with_coupling_axes(train, couplings),
        )

    def __getitem__(self, shift: str | int) -> Train:
        """Return the train that a shift makes."""
        name = stored_spelling(read_label(shift), self.shifts)
        if not name:
            names = words.listed(map(quoted, self.shifts), most=24)
            choices = f"The shifts are {names}." if names else "It has none, so use .engage(…)."
            raise GearlabError(f"There is no shift {quoted(shift)}. {choices}")
        return self.engage(*self.shifts[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.shifts)

    def engage(self, *names: str | Iterable[str]) -> Train:
        """Return the train with just these clutches and brakes engaged, whether or not it is a shift.

        One that is in neutral or ties up is no error: the `message` of its motion says so, and why. A
        tie-up is a jam.

        Args:
            *names: The clutches and brakes, one by one or as a list. Text such as "A, D" may hold
                several.

        Returns:
            A `Train`, in which each of those clutches is a shaft, and each brake holds its member.

        Examples:
            >>> import gearlab as gl
            >>> box = gl.gallery.get("three-speed automatic").transmission
            >>> box.engage("A", "C").solve().speed_ratio
            Fraction(73, 108)
            >>> box.engage("A", "C", "D").solve().status
            'jammed'
        """
        engaged: set[str] = set()
        for each in names:
            engaged.update(read_engaged(each, self._couplings, "engage"))
        return with_engaged(self._released, self._couplings, engaged)

    def to_frame(self) -> DataFrame:
        """Return the shift table as a pandas DataFrame. pandas must be installed.

        Returns:
            A row for each shift, with what is `engaged`, its `effect`, and its `reduction`, `step`,
            `speed_ratio` and `exact_speed_ratio`. A shift that does not drive has no figures.

        Examples:
            >>> import gearlab as gl
            >>> box = gl.gallery.get("three-speed manual").transmission
            >>> box.to_frame()["reduction"].to_dict()
            {'1': 3.0, '2': 2.0, '3': 1.0, 'R': 3.0}
        """
        return shift_table.shift_frame_of({name: self[name].solve() for name in self}, self.shifts)

    def save(self, path: FilePath) -> None:
        """Write the transmission to a JSON file, for `gl.Transmission.load`.

        A shift that is saved by itself is only a train, with its clutches as shafts.

        Args:
            path: The file to write. One that is already there is replaced or, if the save fails,
                left whole.

        Examples:
            >>> import gearlab as gl
            >>> from tempfile import TemporaryDirectory
            >>> with TemporaryDirectory() as folder:
            ...     gl.gallery.get("three-speed hub").transmission.save(f"{folder}/hub.json")
            ...     gl.Transmission.load(f"{folder}/hub.json")
            <Transmission from chain to wheel, with shifts 1, 2 and 3>
        """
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
    def load(cls, path: FilePath) -> Self:
        """Return the transmission in a file that `save` wrote.

        Args:
            path: The file to read.

        Returns:
            A `Transmission` equal to the one that was saved.

        Raises:
            GearlabError: If the file cannot be read, holds no transmission, or is from a newer
                gearlab.

        Examples:
            >>> import gearlab as gl
            >>> from tempfile import TemporaryDirectory
            >>> box = gl.gallery.get("three-speed hub").transmission
            >>> with TemporaryDirectory() as folder:
            ...     box.save(f"{folder}/hub.json")
            ...     gl.Transmission.load(f"{folder}/hub.json") == box
            True
        """
        return storage.load(lambda **stored: cls(**_arguments_from_file(**stored)), FILE, path)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Transmission):
            return NotImplemented
        return self._equality_key == other._equality_key

    def __hash__(self) -> int:
        return hash(self._equality_key)

    def __repr__(self) -> str:
        shifts = words.listed(self.shifts, most=12) or "none"
        return (
            f"<Transmission from {self.train.driver} to {self.train.target}, with shifts {shifts}>"
        )

    def __str__(self) -> str:
        rows, summary = table_of(self)
        return f"{text_table(rows)}\n{summary}".strip() or repr(self)

    @cached_property
    def _equality_key(self) -> Hashable:
        couplings = frozenset((name, frozenset(members)) for name, members in self._couplings)
        shifts = tuple((name, frozenset(engaged)) for name, engaged in self.shifts.items())
        return self.train, couplings, shifts


def couplings_of(box: Transmission) -> tuple[Coupling, ...]:
    """Return a transmission's clutches and brakes."""
    return box._couplings


def table_of(box: Transmission) -> shift_table.ShiftTable:
    """Return the shift table."""
    return shift_table.shift_table_of({name: box[name].solve() for name in box}, couplings_of(box))


def _arguments_from_file(train: Any, shifts: Any = (), **others: Any) -> dict[str, Any]:
    """Return the arguments that a file's fields stand for."""
    table = {}
    for row in checks.ordered_items(shifts, "shifts", MAX_SHIFTS):
        name, engaged = checks.fixed_tuple(row, "Each shift", "its name", "what it engages")
        if read_label(name) in table:
            raise GearlabError(f"It gives the shift {quoted(name)} more than once.")
        table[read_label(name)] = engaged
    fields = train_file.train_arguments(storage.document_fields(train, train_file.FILE))
    return {"train": Train(**fields), "shifts": table, **others}


def _with_coupling_axes(train: Train, couplings: tuple[Coupling, ...]) -> Train:
    """Return the train with each clutch on one axis, and each braked gear on its carrier's."""
    axles = axles_of(train)
    axes = list(train.axes)
    for coupling in couplings:
        _check_coupling(coupling, axles)
        if not coupling.is_brake:
            axes.append(coupling.members)
        bodies = {axles.body[member] for member in coupling.members}
        for carrier in axles.carried_meshes:
            gears = (gear for gear in axles.gears_on(carrier) if axles.body[gear] in bodies)
            axes += ((carrier, gear) for gear in gears if gear != carrier)
    try:
        return copy_train(train, axes=list(dict.fromkeys(axes)))
    except GearlabError as error:
        raise GearlabError(
            f"A clutch or a brake must be in line with its members. {error}"
        ) from None


def _check_coupling(coupling: Coupling, axles: Axles) -> None:
    what = f"{coupling.noun.capitalize()} {quoted(coupling.name)}"
    a, *others = coupling.members
    if others and axles.body[a] == axles.body[others[0]]:
        raise GearlabError(f"{what} {coupling.action}, but those are already fixed together.")
    planet_axes = _certain_planet_axes(axles)
    for member in coupling.members:
        if axles.axis[member] in planet_axes:
            raise GearlabError(
                f"{what} names {member}, which is a planet and goes round with its carrier. Name a"
                f" sun, a ring or the carrier, {axles.carrier_of(member)}."
            )


def _certain_planet_axes(axles: Axles) -> set[str]:
    """Return the planets' axes, less those of gears at the end of a row, which may be suns."""
    partners = defaultdict(set)
    for meshes in axles.carried_meshes.values():
        for mesh in meshes:
            for gear, other in permutations(mesh.ends):
                partners[axles.axis[gear]].add(other)
    rings = set(axles.mechanism.internal)
    stated = {axles.axis[planet] for planet in axles.bevel_planets}
    return stated | {
        pin for pin in axles.axis_carriers if len(partners[pin]) > 1 or partners[pin] & rings
    }
