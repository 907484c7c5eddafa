"""The answer to whether a train can be built."""

from typing import Literal

from gearlab.common.markup import html_paragraphs
from gearlab.geometry.axles import Axles
from gearlab.geometry.fit import FitFindings, findings


class Fit(tuple[str, ...]):
    """A sentence for each obstacle. It is true if the train fits, when there is none."""

    _caveat = ""
    _is_proved = False
    _teeth = "ordinary teeth of one size"

    @property
    def ok(self) -> bool:
        """Whether nothing was found."""
        return len(self) == 0

    def __bool__(self) -> bool:
        return self.ok

    @property
    def status(self) -> Literal["fits", "impossible", "unknown"]:
        """It is unknown if all that was found rests on a guess, or on a search that failed."""
        return "fits" if self.ok else "impossible" if self._is_proved else "unknown"

    def __repr__(self) -> str:
        verdict = {
            "fits": "It fits.",
            "impossible": f"With {self._teeth}, it does not fit.",
            "unknown": "It is not known whether it fits. To say how it is built, give axes or"
            " positions.",
        }
        return "\n".join(filter(None, [verdict[self.status], *self, self._caveat]))

    def _repr_html_(self) -> str:
        return html_paragraphs(repr(self))


def fit_of(axles: Axles, reverted: bool) -> Fit:
    """Return what was found, with each sentence once."""
    spur, mechanism = axles.spur_part(), axles.mechanism
    nouns = [joint.words.noun for joint in mechanism.others]
    nouns += [rim.words.noun for rim in mechanism.pitched_rims.values()]
    faults, doubts, caveats = (
        findings(spur, reverted) if spur.mechanism.gears else FitFindings([], [], [])
    )
    fit = Fit(dict.fromkeys([*faults, *doubts]))
    fit._caveat = " ".join(dict.fromkeys([*(f"A {n} is not checked." for n in nouns), *caveats]))
    fit._is_proved = bool(faults)
    if mechanism.modules:
        fit._teeth = "ordinary teeth of these modules"
    return fit
