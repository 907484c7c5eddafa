"""The answer to whether a train can be built."""

from gearlab.geometry.axles import Axles
from gearlab.geometry.fit import caveats, obstacles
from gearlab.model.display import paragraphs


class Fit(tuple[str, ...]):
    """A sentence for each obstacle. It is empty if there is none."""

    _caveat = ""

    @property
    def ok(self) -> bool:
        """Whether nothing was found."""
        return not self

    def __repr__(self) -> str:
        verdict = "It fits." if self.ok else "With ordinary teeth of one size, it does not fit."
        return "\n".join(filter(None, [verdict, *self, self._caveat]))

    _repr_html_ = paragraphs


def fit_of(axles: Axles, reverted: bool) -> Fit:
    """Return what was found, with each sentence once."""
    fit = Fit(dict.fromkeys(obstacles(axles, reverted)))
    fit._caveat = " ".join(dict.fromkeys(caveats(axles)))
    return fit
