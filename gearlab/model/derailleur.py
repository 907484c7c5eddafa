"""`gl.Derailleur`: a bicycle with several chainrings and sprockets."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from gearlab.common import checks, quantities, units, words
from gearlab.common.attribute_hints import AttributeHints
from gearlab.common.dataframes import make_dataframe
from gearlab.common.display import Displayable
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.common.pi import PI
from gearlab.common.quantities import Quantity
from gearlab.geometry.derailleur import CHAIN_PITCH, CHAINSTAY
from gearlab.model.joints.base import with_checked_call
from gearlab.model.joints.chain import Chain
from gearlab.model.joints.wheel import Wheel, diameter_of
from gearlab.model.train import Train

if TYPE_CHECKING:
    from pandas import DataFrame  # type: ignore[import-untyped, unused-ignore]

USUAL_CADENCE = Quantity(Fraction(90), units.named("rpm"))
CRANK = 170  # In mm, as the wheels are.
_WHEELS = (200, 1500)
_MAX_CHAINRINGS, _MAX_SPROCKETS = 4, 14
_MAX_CHAINRING_TEETH, _MAX_SPROCKET_TEETH = 100, 60
_MIN_TEETH = 6


class BicycleGear(NamedTuple):
    """One choice of chainring and sprocket."""

    chainring: int
    sprocket: int
    metres: float  # For one turn of the pedals.
    inches: float  # The diameter of the wheel that would go as far, with no gearing.

    @property
    def ratio(self) -> float:
        """The wheel's turns for one of the pedals."""
        return self.chainring / self.sprocket

    def __str__(self) -> str:
        return f"{self.chainring}×{self.sprocket}"


@with_checked_call("Derailleur([50, 34], [11, 13, 15, 18, 21, 24, 28])")
@dataclass(frozen=True, init=False, repr=False)
class Derailleur(Displayable, AttributeHints):
    """A bicycle whose chain can be moved to any chainring and any sprocket.

    It displays as a table of its gears. `bike[50, 11]` is the `Train` in one of them, with the members
    "pedals", "chainring", "sprocket" and "wheel". A loop gives each such pair, lowest gear first.
    `gl.TrainWidget(bike)` shifts it, and `gl.plot_gearing(bike, "90 rpm")` charts it. Its cranks are
    170 mm long, and 420 mm from the back axle.

    Args:
        chainrings: The teeth of each, as a list, one number, or text such as "50/34". There may be up
            to 4, of 6 to 100 teeth.
        sprockets: The same for the cassette, as in "11-13-15-18-21". There may be up to 14, of 6 to 60
            teeth. They read back from the smallest, and the chainrings from the largest. List every one,
            since makers fill "11-34" differently.
        wheel: The tyre's size, such as "700x28C" or "29x2.2", its diameter, or a `gl.Wheel` with a
            measured circumference. It reads back as a diameter in mm.

    Examples:
        >>> import gearlab as gl
        >>> bike = gl.Derailleur([50, 34], [11, 13, 15, 17, 19, 21, 23, 25, 27, 30, 34])
        >>> round(bike[50, 11].solve({"pedals": "90 rpm"}).speed("wheel", "km/h"), 1)
        52.3
    """

    chainrings: tuple[int, ...]
    sprockets: tuple[int, ...]
    wheel: Fraction

    _view = "gearlab.drawing.bicycle.still:DerailleurStill"
    _as_train = " Choose a gear, as in bike[50, 11]."
    _advice = dict.fromkeys(
        ("solve", "train", "gears", "save"), "Choose a gear first, as in bike[50, 11]."
    )

    def __init__(
        self,
        chainrings: Iterable[Number] | Number,
        sprockets: Iterable[Number] | Number,
        *,
        wheel: Number | Wheel = "700x28C",
    ) -> None:
        front = _read_teeth(chainrings, "chainrings", _MAX_CHAINRINGS, _MAX_CHAINRING_TEETH)
        back = _read_teeth(sprockets, "sprockets", _MAX_SPROCKETS, _MAX_SPROCKET_TEETH)
        if isinstance(sprockets, str) and len(back) == 2:
            raise GearlabError(
                f"{quoted(sprockets)} gives only the ends of a cassette, and makers fill it differently."
                f" List every sprocket or, if there are just these two, write {list(back)}."
            )
        diameter = read_wheel(wheel)
        if not _WHEELS[0] <= 1000 * diameter.size <= _WHEELS[1]:
            raise GearlabError(
                f"A bicycle's wheel is {_WHEELS[0]} to {_WHEELS[1]} mm across, not {diameter}. Write a"
                ' tyre\'s size, as in "26x2.1", a diameter with its unit, or gl.Wheel(circumference=…).'
            )
        self.__dict__.update(chainrings=front[::-1], sprockets=back, wheel=1000 * diameter.size)

    def __getitem__(self, gear: tuple[Number, Number] | str) -> Train:
        pair = re.split("[×xX]", gear) if isinstance(gear, str) else gear
        typed = checks.fixed_tuple(pair, "A gear, as in bike[50, 11],", "chainring", "sprocket")
        teeth = {}
        for name, value, known in zip(
            ("chainring", "sprocket"), typed, (self.chainrings, self.sprockets), strict=True
        ):
            teeth[name] = checks.tooth_count(value, f"the {name}")
            if teeth[name] not in known:
                choices = words.listed(known, "or", most=_MAX_SPROCKETS)
                raise GearlabError(f"There is no {name} of {teeth[name]} teeth. Choose {choices}.")
        return Train(
            teeth,
            diameters={"pedals": 2 * CRANK, "wheel": self.wheel},
            joints=[
                Chain("chainring", "sprocket", pitch=CHAIN_PITCH, centres=CHAINSTAY),
                Wheel("pedals", kind="crank"),
            ],
            shafts=[("pedals", "chainring"), ("sprocket", "wheel")],
            driver="pedals",
            target="wheel",
        )

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return ((gear.chainring, gear.sprocket) for gear in gears_of(self))

    def __len__(self) -> int:
        return len(self.chainrings) * len(self.sprockets)

    def to_frame(self, cadence: Number = "90 rpm") -> DataFrame:
        """Return the gears as a pandas DataFrame.

        Args:
            cadence: How fast the pedals turn. A bare number is in rpm.

        Returns:
            A row for each gear, lowest first, with its `chainring` and `sprocket`; its `ratio`, which
            is the wheel's turns for one of the pedals; `metres_a_turn`; `gear_inches`; and `km/h`.

        Raises:
            GearlabError: If pandas is not installed.

        Examples:
            >>> import gearlab as gl
            >>> gl.Derailleur(42, [14, 21]).to_frame("80 rpm")["km/h"].round(1).tolist()
            [20.4, 30.7]
        """
        gears = gears_of(self)
        pedalling = read_turning_speed(cadence, "The cadence")
        columns: dict[str, Sequence[object]] = {
            "chainring": [gear.chainring for gear in gears],
            "sprocket": [gear.sprocket for gear in gears],
            "ratio": [gear.ratio for gear in gears],
            "metres_a_turn": [gear.metres for gear in gears],
            "gear_inches": [gear.inches for gear in gears],
            "km/h": [road_speed(gear.metres, pedalling) for gear in gears],
        }
        return make_dataframe(columns, "gear", map(str, gears))

    def __repr__(self) -> str:
        front = "/".join(map(str, self.chainrings))
        back = "-".join(map(str, self.sprockets))
        return f"<Derailleur {front} × {back}, wheel {words.decimal(self.wheel)} mm>"


def gears_of(bike: Derailleur) -> list[BicycleGear]:
    """Return every gear of a bicycle, lowest first."""
    gears = []
    for ring in bike.chainrings:
        for sprocket in bike.sprockets:
            metres_across = bike.wheel / 1000 * Fraction(ring, sprocket)
            inches = metres_across / units.named("in").size
            gears.append(BicycleGear(ring, sprocket, float(PI * metres_across), float(inches)))
    return sorted(gears, key=lambda gear: (gear.ratio, gear.chainring))


def road_speed(metres_a_turn: float, turning: Quantity, unit: str = "km/h") -> float:
    """Return the speed along the road, for a speed of the pedals or of an engine."""
    return metres_a_turn * float(turning.size / units.named(unit).size)


def read_turning_speed(value: Any, what: str) -> Quantity:
    """Return the speed of pedals or of an engine. A bare number is in rpm."""
    number, unit = quantities.read_number_and_unit(value, what, ["turning speed"])
    if not Fraction(1, 10**9) < number < 10**9:
        raise GearlabError(f"{what} must be above 0, and under 1e9, not {quoted(value)}.")
    return Quantity(number, unit or units.named("rpm"))


def read_wheel(value: Any) -> Quantity:
    """Return the diameter of a road wheel, from a size or a `gl.Wheel`."""
    return diameter_of(value if isinstance(value, Wheel) else Wheel(value), "the wheel")


def _read_teeth(value: Any, what: str, most: int, most_teeth: int) -> tuple[int, ...]:
    """Return some counts, from the smallest."""
    if isinstance(value, str):
        value = re.findall(r"[^-–/,; Tt]+", value)
    listed = checks.unordered_items(value, what, most) if isinstance(value, Iterable) else (value,)
    teeth = [
        checks.whole_number(
            checks.tooth_count(each, f"one of the {what}"),
            f"Each of the {what}",
            _MIN_TEETH,
            most_teeth,
        )
        for each in listed
    ]
    if not teeth or len(set(teeth)) < len(teeth):
        raise GearlabError(f"{what} must list each size once, as in [50, 34], not {quoted(teeth)}.")
    return tuple(sorted(teeth))
