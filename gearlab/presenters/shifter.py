"""The state of a transmission on show: which of its clutches and brakes are engaged."""

from functools import lru_cache
from typing import TypedDict

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.train_view import short
from gearlab.model.motion import Motion
from gearlab.model.transmission.transmission import Transmission, couplings_of

_MOST_SOLVED = 64


class CouplingSwitch(TypedDict):
    name: str
    label: str
    says: str
    isOn: bool


class ShifterSnapshot(TypedDict):
    shifts: list[CouplingSwitch]
    couplings: list[CouplingSwitch]
    next: list[str]  # The shifts that are one down and one up, if there are any.
    series: int  # It changes when the shifts that the page fetched in advance are out of date.


class Shifter:
    """It starts in the first shift that drives. Each move returns the new motion."""

    def __init__(self, box: Transmission) -> None:
        self._box = box
        self.solved = lru_cache(_MOST_SOLVED)(self._solve)
        driving = (name for name in box if self._motion_in(name).speeds.get(box.train.target))
        self.name = next(driving, next(iter(box), None))  # The shift that was last chosen.
        self.engaged = frozenset(box.shifts[self.name] if self.name else ())

    @property
    def motion(self) -> Motion:
        return self.solved(self.engaged)

    def shift(self, name: object) -> Motion:
        """Engage just what a shift does."""
        if not (isinstance(name, str) and name in self._box.shifts):
            raise GearlabError(f"There is no shift {quoted(name)}.")
        self.name, self.engaged = name, frozenset(self._box.shifts[name])
        return self.motion

    def change(self, by: object) -> Motion:
        """Go up or down the table, as far as its ends."""
        beside = self._beside(checks.whole(by, "A step", -1, 1))
        return self.shift(beside) if beside else self.motion

    def work(self, name: object) -> Motion:
        """Engage a clutch or a brake, or release it."""
        if not (isinstance(name, str) and name in (*self._box.clutches, *self._box.brakes)):
            raise GearlabError(f"There is no clutch or brake {quoted(name)}.")
        self.engaged ^= {name}
        shifts = self._box.shifts
        self.name = next((each for each in shifts if {*shifts[each]} == self.engaged), self.name)
        return self.motion

    def lever(self, series: int) -> ShifterSnapshot:
        """Return the buttons."""
        return {
            "shifts": [
                _switch(name, f"Engages {words.listed(on) or 'nothing'}", {*on} == self.engaged)
                for name, on in self._box.shifts.items()
            ],
            "couplings": [
                _switch(each.name, f"This {each.noun} {each.action}", each.name in self.engaged)
                for each in couplings_of(self._box)
            ],
            "next": list(filter(None, map(self._beside, (-1, 1)))),
            "series": series,
        }

    def _beside(self, step: int) -> str | None:
        names = list(self._box)
        return self.name and names[max(0, min(names.index(self.name) + step, len(names) - 1))]

    def _solve(self, engaged: frozenset[str]) -> Motion:
        return self._box.engage(engaged).solve()

    def _motion_in(self, shift: str) -> Motion:
        return self.solved(frozenset(self._box.shifts[shift]))


def _switch(name: str, says: str, is_on: bool) -> CouplingSwitch:
    return {"name": name, "label": short(name, 12), "says": says, "isOn": is_on}
