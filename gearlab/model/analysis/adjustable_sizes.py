"""The sizes of a train that sliders can vary, each as a whole number."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from gearlab.common import checks, units, words
from gearlab.common.quantities import MAX_METRES, Quantity
from gearlab.geometry import belts
from gearlab.model.analysis import variation
from gearlab.model.train import Train, copy_train, mechanism_of

# A slider's usual range, which is widened to take in the train's own size.
_MIN_TEETH = 6
_MAX_TEETH = 100
_MAX_STARTS = 6
_MIN_WHOLE_LENGTH = 4  # A length of fewer units than this is varied in millimetres.


class AdjustableSize(NamedTuple):
    """One slider: a size of one member, and its range."""

    member: str
    measure: Literal["teeth", "starts", "diameter", "pitch"]
    initial: int  # Its value in the original train.
    least: int
    most: int
    length: Quantity | None = None  # The original length, which the whole number may round.
    follows: str = ""  # Why it cannot be moved, if it cannot.

    @property
    def label_suffix(self) -> str:
        """What its label says after the member's name."""
        if not self.length:
            return self.measure
        return f"{'Ø' if self.measure == 'diameter' else 'pitch'} {self.length.unit.name}"


def adjustable_sizes_of(train: Train) -> Iterator[AdjustableSize]:
    """Yield the size of each member that has one, and then each rack's pitch."""
    mechanism = mechanism_of(train)
    ring_terms = variation.ring_tooth_terms(train)
    for member in train.members:
        if member in mechanism.diameters:
            yield _length_size(member, "diameter", mechanism.diameters[member])
        elif member in mechanism.threads:
            starts = train.gears[member]
            yield AdjustableSize(member, "starts", starts, 1, max(_MAX_STARTS, starts))
        elif member in train.gears:
            yield _teeth_size(member, train.gears, ring_terms.get(member, ()))
    for member, rim in mechanism.pitched_rims.items():
        if rim.pitch:
            yield _length_size(member, "pitch", rim.pitch)


def with_sizes(train: Train, values: Mapping[AdjustableSize, int]) -> Train:
    """Return the original train, with some of its sizes at other values."""
    mechanism = mechanism_of(train)
    diameters = dict(mechanism.diameters)
    rims = dict(mechanism.stated_rims)
    teeth = {}
    for size, value in values.items():
        if not size.length:
            teeth[size.member] = value
        elif value != size.initial:
            length = size.length._replace(number=Fraction(value))
            if size.measure == "diameter":
                diameters[size.member] = length
            else:
                rims[size.member] = replace(mechanism.pitched_rims[size.member], pitch=length)
    if diameters != mechanism.diameters or rims != mechanism.stated_rims:
        joints = (belts.with_room(joint, diameters) for joint in mechanism.listed_joints)
        train = copy_train(train, diameters=diameters, meshes=joints, joints=rims.values())
    return variation.with_resized_gears(train, teeth)


def _teeth_size(gear: str, teeth: Mapping[str, int], terms: tuple[str, ...]) -> AdjustableSize:
    """Return a gear's size. A ring that is the sum of some `terms` needs room for their largest."""
    count = teeth[gear]
    most = min(max(_MAX_TEETH, 2 * count), checks.MAX_TEETH)
    if not terms:
        return AdjustableSize(gear, "teeth", count, min(_MIN_TEETH, count), most)
    largest_sum = count + sum(max(_MAX_TEETH, 2 * teeth[term]) for term in terms)
    reason = f"Follows {words.listed(dict.fromkeys(terms))}"
    return AdjustableSize(gear, "teeth", count, 1, max(most, largest_sum), follows=reason)


def _length_size(
    member: str, measure: Literal["diameter", "pitch"], length: Quantity
) -> AdjustableSize:
    """Return a length's size, from a quarter to three times. Its unit is kept unless too coarse."""
    if length.number.denominator > 1 or length.number < _MIN_WHOLE_LENGTH:
        length = Quantity.of(length.size, units.named("mm"))
    value = max(round(length.number), 1)
    most = min(3 * value, math.floor(MAX_METRES / length.unit.size))
    return AdjustableSize(member, measure, value, math.ceil(value / 4), most, length)
