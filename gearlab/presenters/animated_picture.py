"""A train's picture, with the rates that the page needs to animate it."""

from fractions import Fraction
from typing import TypedDict

from gearlab.drawing.choose_view import MAX_ANIMATED_GEARS
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.svg import animation_rate, live_svg
from gearlab.drawing.train_view import TrainView
from gearlab.model.train import mechanism_of

_ICON_TEETH = 14  # A schematic draws every gear with about this many.
_WORM_TEETH = 6  # A worm turns about as fast as a gear of this many can be followed.
_STILL = Fraction(0)


class AnimatedPicture(TypedDict):
    """A picture that turns. Rates are for one turn of the page's clock."""

    art: list[str]
    width: float
    teethRates: list[tuple[str, float]]  # How many of each gear's teeth pass a point.
    armRate: float  # How many arms of the fastest carrier pass a point.
    jammed: bool


def animated_picture(view: TrainView | None, scene: Scene) -> AnimatedPicture:
    """Return a scene, with how fast things pass the eye. With no `view`, nothing turns."""
    teeth_rates = _teeth_rates(view) if view else {}
    drawn = (
        teeth_rates.keys() if len(teeth_rates) <= MAX_ANIMATED_GEARS else _schematic_members(scene)
    )
    return {
        "art": live_svg(scene),
        "width": round(scene.box.width, 2),
        "teethRates": [
            (member, animation_rate(teeth_rates.get(member, _STILL))) for member in drawn
        ],
        "armRate": animation_rate(_arm_rate(view) if view else _STILL),
        "jammed": bool(view and view.jam),
    }


def _abs_speed(view: TrainView, member: str) -> Fraction:
    return abs(view.speeds.get(member, _STILL))


def _teeth_rates(view: TrainView) -> dict[str, Fraction]:
    """Return how many of each gear's teeth pass a point, in one turn of the clock."""
    mechanism = mechanism_of(view.train)
    teeth = {gear: max(count, _ICON_TEETH) for gear, count in mechanism.gears.items()}
    teeth |= dict.fromkeys(mechanism.diameters, _ICON_TEETH)
    teeth |= dict.fromkeys(mechanism.reducer_of, _WORM_TEETH)
    teeth |= {worm: max(mechanism.gears[worm], _WORM_TEETH) for worm in mechanism.threads}
    teeth_rates = {member: _abs_speed(view, member) * count for member, count in teeth.items()}
    for mesh in mechanism.meshes:
        # A planet's teeth are also carried along, as fast as those that they meet.
        if mesh.carrier:
            teeth_rates[mesh.a] = teeth_rates[mesh.b] = max(
                teeth_rates[mesh.a], teeth_rates[mesh.b]
            )
    return teeth_rates


def _arm_rate(view: TrainView) -> Fraction:
    """Return how many arms of the fastest carrier pass a point, in one turn of the clock."""
    mechanism = mechanism_of(view.train)
    rates = (_abs_speed(view, each) * mechanism.planets.get(each, 1) for each in mechanism.carriers)
    return max(rates, default=_STILL)


def _schematic_members(scene: Scene) -> list[str]:
    """Return the members that a schematic shows."""
    names = (getattr(part, "name", None) for part in scene.parts)
    return [name for name in names if name]
