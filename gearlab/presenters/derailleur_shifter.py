"""The state of a bicycle on show: which chainring and which sprocket its chain is on."""

from gearlab.common import checks
from gearlab.common.errors import GearlabError, quoted
from gearlab.model.derailleur import USUAL_CADENCE, BicycleGear, Derailleur, gears_of, road_speed
from gearlab.model.motion import Motion
from gearlab.presenters.shifter import ShifterButton, ShifterSnapshot


class DerailleurShifter:
    """A bicycle in one gear, with the moves of a `Shifter`.

    A shift is to another sprocket, and is named as the whole gear is. A toggle is to another chainring.
    """

    def __init__(self, bike: Derailleur) -> None:
        self.bike = bike
        self._gears = {(gear.chainring, gear.sprocket): gear for gear in gears_of(bike)}
        self.engaged = self._gears[bike.chainrings[-1], bike.sprockets[len(bike.sprockets) // 2]]

    @property
    def motion(self) -> Motion:
        return self.motion_with(self.engaged)

    def motion_with(self, gear: BicycleGear) -> Motion:
        """Return the motion in a gear, at the usual cadence."""
        return self.bike[gear.chainring, gear.sprocket].solve({"pedals": str(USUAL_CADENCE)})

    def shift(self, name: object) -> Motion:
        """Go to a gear's sprocket. The chainring stays, since a fast player may just have changed it."""
        self.engaged = self._gears[self.engaged.chainring, self._gear_named(name).sprocket]
        return self.motion

    def change(self, by: object) -> Motion:
        """Go up or down the cassette, as far as its ends."""
        return self.shift(self._neighbour(checks.whole_number(by, "A step", -1, 1)))

    def toggle(self, name: object) -> Motion:
        """Go to the chainring that has so many teeth."""
        self.engaged = self._gear_named(f"{name}×{self.engaged.sprocket}")
        return self.motion

    def _gear_named(self, name: object) -> BicycleGear:
        for gear in self._gears.values():
            if str(gear) == name:
                return gear
        raise GearlabError(f"There is no gear {quoted(name)}.")

    def snapshot(self, generation: int) -> ShifterSnapshot:
        """Return the buttons, with the lowest gear first."""
        rings = (self._gears[ring, self.engaged.sprocket] for ring in self.bike.chainrings[::-1])
        chainrings = [self._button(gear, str(gear.chainring), gear.chainring) for gear in rings]
        return {
            "headings": ("Sprocket", "Chainring"),
            "digitsAction": "chainring",
            "shifts": [self._button(gear, str(gear), gear.sprocket) for gear in self._cassette()],
            "couplings": chainrings if len(chainrings) > 1 else [],
            "next": [self._neighbour(-1), self._neighbour(1)],
            "generation": generation,
        }

    def figures(self) -> dict[str, str]:
        """Return the heading's figures, by label."""
        gear = self.engaged
        return {
            "One turn": f"{gear.metres:.2f} m",
            f"At {USUAL_CADENCE}": f"{road_speed(gear.metres, USUAL_CADENCE):.1f} km/h",
        }

    def message(self) -> str:
        """Return what this gear does."""
        gear = self.engaged
        return (
            f"A turn of the pedals pulls {gear.chainring} links, and a turn of the wheel takes"
            f" {gear.sprocket}. So the wheel turns {gear.chainring} ÷ {gear.sprocket}"
            f" {'≈' if 100 * gear.chainring % gear.sprocket else '='} {round(gear.ratio, 2):g} times"
            f" for each. That is gear {list(self._gears.values()).index(gear) + 1} of {len(self._gears)},"
            " from the lowest."
        )

    def _cassette(self) -> list[BicycleGear]:
        return [self._gears[self.engaged.chainring, each] for each in self.bike.sprockets[::-1]]

    def _neighbour(self, step: int) -> str:
        gears = self._cassette()
        return str(gears[max(0, min(gears.index(self.engaged) + step, len(gears) - 1))])

    def _button(self, gear: BicycleGear, name: str, teeth: int) -> ShifterButton:
        tooltip = f"{gear}: {gear.metres:.2f} m for a turn of the pedals"
        return {"name": name, "label": str(teeth), "tooltip": tooltip, "isOn": gear == self.engaged}
