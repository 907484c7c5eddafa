"""The sizes of a train that sliders can vary, each as a whole number."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from gearlab.common import checks, units, words
from gearlab.common.quantities import Quantity
from gearlab.model.analysis import variation
from gearlab.model.train import Train, altered, mechanism_of

_FEWEST_TEETH, _MOST_TEETH = 6, 100
_MOST_STARTS = 6


class AdjustableSize(NamedTuple):
    member: str
    measure: Literal["teeth", "starts", "diameter", "pitch"]
    first: int  # Its value in the train that it was made for.
    least: int
    most: int
    length: Quantity | None = None  # That train's own, of which `first` may be a rounding.
    follows: str = ""  # Why it cannot be moved, if it cannot.

    @property
    def what(self) -> str:
        """What its label says after the member's name."""
        if not self.length:
            return self.measure
        return f"{'Ø' if self.measure == 'diameter' else 'pitch'} {self.length.unit.name}"


def dials(train: Train) -> Iterator[AdjustableSize]:
    """Yield a dial for each member that has a size, and then one for each rack's pitch."""
    mechanism, teeth, following = mechanism_of(train), train.gears, variation.followers(train)
    for member in train.members:
        if diameter := mechanism.diameters.get(member):
            yield _length(member, "diameter", diameter)
        elif member in mechanism.worms:
            yield AdjustableSize(
                member, "starts", teeth[member], 1, max(_MOST_STARTS, teeth[member])
            )
        elif member in teeth:
            first = teeth[member]
            most = min(max(_MOST_TEETH, 2 * first), checks.MAX_TEETH)
            if terms := following.get(member):
                reach = first + sum(max(_MOST_TEETH, 2 * teeth[term]) for term in terms)
                follows = f"Follows {words.listed(dict.fromkeys(terms))}"
                yield AdjustableSize(member, "teeth", first, 1, max(most, reach), follows=follows)
            else:
                yield AdjustableSize(member, "teeth", first, min(_FEWEST_TEETH, first), most)
    for member, rim in mechanism.pitched_rims.items():
        if rim.pitch:
            yield _length(member, "pitch", rim.pitch)


def dialled(train: Train, values: Mapping[AdjustableSize, int]) -> Train:
    """Return the train that the dials were made for, with some of them at other values."""
    mechanism = mechanism_of(train)
    diameters, rims = dict(mechanism.diameters), dict(mechanism.stated_rims)
    for dial, value in values.items():
        if dial.length and value != dial.first:
            length = dial.length._replace(number=Fraction(value))
            if dial.measure == "diameter":
                diameters[dial.member] = length
            else:
                rims[dial.member] = replace(mechanism.pitched_rims[dial.member], pitch=length)
    if (diameters, rims) != (mechanism.diameters, mechanism.stated_rims):
        train = altered(train, diameters=diameters, joints=rims.values())
    return variation.resized(train, {d.member: n for d, n in values.items() if not d.length})


def _length(member: str, measure: Literal["diameter", "pitch"], length: Quantity) -> AdjustableSize:
    """A length moves in its own unit, unless that is too coarse for it."""
    if length.number.denominator > 1 or length.number < 4:
        length = Quantity.of(length.size, units.named("mm"))
    first = max(round(length.number), 1)
    most = min(3 * first, math.floor(10**6 / length.unit.size))
    return AdjustableSize(member, measure, first, math.ceil(first / 4), most, length)
