"""The answer to whether a train can be built."""

from typing import Literal

from gearlab.common.markup import html_paragraphs
from gearlab.geometry.axles import Axles
from gearlab.geometry.fit import FitFindings, check_fit
from gearlab.geometry.fit_obstacle import FitObstacle


class Fit(tuple[str, ...]):
    """The result of `Train.fit`: a tuple with a sentence for each obstacle to building the train.

    Unlike other tuples, it is true when it is empty, so write `if train.fit():`. Its display also
    mentions a gear that must be long, a wheel that reaches over a neighbour's axle, and anything that
    was not checked.

    Examples:
        >>> import gearlab as gl
        >>> gl.simple_train(12, 36).fit()
        It fits.
        >>> fit = gl.planetary_train(sun=30, planet=23, ring=78).fit()
        >>> bool(fit), len(fit)
        (False, 1)
    """

    _obstacles: tuple[FitObstacle, ...] = ()
    _caveats = ""
    _is_proved_impossible = False
    _has_module_per_gear = False

    @property
    def ok(self) -> bool:
        """Whether the train fits: no obstacle was found.

        Examples:
            >>> import gearlab as gl
            >>> gl.simple_train(12, 36).fit().ok
            True
        """
        return len(self) == 0

    def __bool__(self) -> bool:
        return self.ok

    @property
    def status(self) -> Literal["fits", "impossible", "unknown"]:
        """The verdict: "fits", "impossible" or "unknown".

        It is unknown if no arrangement was found, or if only a guessed axis is at fault. The train
        may then still be possible: give it `axes` or `positions`.

        Examples:
            >>> import gearlab as gl
            >>> gl.compound_train((12, 36), (10, 40)).fit(reverted=True).status
            'impossible'
        """
        if self.ok:
            return "fits"
        return "impossible" if self._is_proved_impossible else "unknown"

    def __repr__(self) -> str:
        size = "these modules" if self._has_module_per_gear else "one size"
        verdict = {
            "fits": "It fits.",
            "impossible": f"With ordinary teeth of {size}, it does not fit.",
            "unknown": "It is not known whether it fits. To say how it is built, give axes or"
            " positions.",
        }
        lines = [verdict[self.status], *self, self._caveats]
        return "\n".join(line for line in lines if line)

    def _repr_html_(self) -> str:
        return html_paragraphs(repr(self))


def obstacles_of(fit: Fit) -> tuple[FitObstacle, ...]:
    """Return the facts behind a fit's sentences."""
    return fit._obstacles


def fit_of(axles: Axles, reverted: bool) -> Fit:
    """Return the fit of a train's spur gears, with each sentence once."""
    mechanism = axles.mechanism
    spur = axles.spur_part()
    found = check_fit(spur, reverted) if spur.mechanism.gears else FitFindings([], [], [])
    faults, doubts, caveats = found
    nouns = [joint.words.noun for joint in mechanism.non_spur_joints]
    nouns += [rim.words.noun for rim in mechanism.pitched_rims.values()]
    unchecked = [f"A {noun} is not checked." for noun in nouns]
    obstacles = (*faults, *doubts)
    fit = Fit(dict.fromkeys(obstacle.sentence for obstacle in obstacles))
    fit._obstacles = obstacles
    fit._caveats = " ".join(dict.fromkeys([*unchecked, *caveats]))
    fit._is_proved_impossible = bool(faults)
    fit._has_module_per_gear = bool(mechanism.modules)
    return fit
