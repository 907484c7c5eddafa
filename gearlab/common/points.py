"""The types of a point in the plane."""

from fractions import Fraction

Point = tuple[float, float]
ExactPoint = tuple[Fraction, Fraction]
