"""The state of a transmission on show: which of its clutches and brakes are engaged."""

from functools import lru_cache
from typing import TypedDict

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.core.text import truncate_name
from gearlab.model.motion import Motion
from gearlab.model.transmission.transmission import Transmission, couplings_of

_MAX_CACHED = 64
_MAX_LABEL = 12  # Characters.


class ShifterButton(TypedDict):
    """The button for a shift, a clutch or a brake."""

    name: str
    label: str
    tooltip: str
    isOn: bool


class ShifterSnapshot(TypedDict):
    """A transmission's buttons."""

    headings: tuple[str, str]  # Of the shifts, and of the couplings.
    digitsAction: str  # What the help says that the couplings' keys do.
    shifts: list[ShifterButton]
    couplings: list[ShifterButton]
    next: list[str]  # The shifts that are one down and one up, if there are any.
    generation: int  # See `PrefetchPresenter`.


class Shifter:
    """A transmission and its engaged couplings.

    It starts in the first shift that drives. Each move returns the new motion.
    """

    def __init__(self, transmission: Transmission) -> None:
        self._transmission = transmission
        self.motion_with = lru_cache(_MAX_CACHED)(self._solve)
        self.name = self._starting_shift()  # The shift that was last chosen.
        self.engaged = frozenset(transmission.shifts[self.name] if self.name else ())

    @property
    def motion(self) -> Motion:
        return self.motion_with(self.engaged)

    def shift(self, name: object) -> Motion:
        """Engage just what a shift does."""
        if not (isinstance(name, str) and name in self._transmission.shifts):
            raise GearlabError(f"There is no shift {quoted(name)}.")
        self.name = name
        self.engaged = frozenset(self._transmission.shifts[name])
        return self.motion

    def change(self, by: object) -> Motion:
        """Go up or down the table, as far as its ends."""
        neighbour = self._neighbour(checks.whole_number(by, "A step", -1, 1))
        return self.shift(neighbour) if neighbour else self.motion

    def toggle(self, name: object) -> Motion:
        """Engage a clutch or a brake, or release it."""
        if not (
            isinstance(name, str)
            and name in (*self._transmission.clutches, *self._transmission.brakes)
        ):
            raise GearlabError(f"There is no clutch or brake {quoted(name)}.")
        self.engaged ^= {name}
        for shift, couplings in self._transmission.shifts.items():
            if set(couplings) == self.engaged:
                self.name = shift
                break
        return self.motion

    def snapshot(self, generation: int) -> ShifterSnapshot:
        """Return the buttons."""
        return {
            "headings": ("Shift", "Engage"),
            "digitsAction": "engage, release",
            "shifts": [
                _button(name, f"Engages {words.listed(on) or 'nothing'}", {*on} == self.engaged)
                for name, on in self._transmission.shifts.items()
            ],
            "couplings": [
                _button(each.name, f"This {each.noun} {each.action}", each.name in self.engaged)
                for each in couplings_of(self._transmission)
            ],
            "next": [name for name in (self._neighbour(-1), self._neighbour(1)) if name],
            "generation": generation,
        }

    def _neighbour(self, step: int) -> str | None:
        """Return the shift that is a step from the present one, or the one at that end."""
        if not self.name:
            return None
        names = list(self._transmission)
        index = names.index(self.name) + step
        return names[max(0, min(index, len(names) - 1))]

    def _solve(self, engaged: frozenset[str]) -> Motion:
        return self._transmission.engage(engaged).solve()

    def _starting_shift(self) -> str | None:
        """Return the first shift that drives the target, or else the first of all."""
        names = list(self._transmission)
        for name in names:
            motion = self.motion_with(frozenset(self._transmission.shifts[name]))
            if motion.speeds.get(self._transmission.train.target):
                return name
        return names[0] if names else None


def _button(name: str, tooltip: str, is_on: bool) -> ShifterButton:
    return {
        "name": name,
        "label": truncate_name(name, _MAX_LABEL),
        "tooltip": tooltip,
        "isOn": is_on,
    }
