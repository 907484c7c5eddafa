"""The two numerical methods that tooth forms need: a root of a function, and a curve as a polyline."""

from collections.abc import Callable

_BISECTIONS = 48
_PROBES = (0.25, 0.5, 0.75)  # A curve that bends both ways may cross its chord at the middle.
_MARGIN = 0.9  # The furthest point from a chord may lie between two probes.


def boundary(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    """Return where a condition stops holding, between a value where it does and one where it does not."""
    for _ in range(_BISECTIONS):
        middle = (inside + outside) / 2
        if holds(middle):
            inside = middle
        else:
            outside = middle
    return inside


def polyline_steps(
    curve: Callable[[float], complex], start: float, end: float, tolerance: float
) -> list[float]:
    """Return the values after `start`, up to `end`, whose chords keep within a distance of a curve."""
    first, last = curve(start), curve(end)
    chord = last - first
    probes = (curve(start + share * (end - start)) - first for share in _PROBES)
    errors = (abs((probe / chord).imag * chord) if chord else abs(probe) for probe in probes)
    if max(errors) <= _MARGIN * tolerance:
        return [end]
    middle = (start + end) / 2
    return [
        *polyline_steps(curve, start, middle, tolerance),
        *polyline_steps(curve, middle, end, tolerance),
    ]
