"""What the page needs to set a train's picture turning."""

from fractions import Fraction
from typing import TypedDict

from gearlab.common import words
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.svg import as_rate, live_svg
from gearlab.drawing.train_picture import MOST_MOVING
from gearlab.drawing.train_view import TrainView, short
from gearlab.model.motion import Motion, outcome_of, roles_of
from gearlab.model.train import mechanism_of, overlaps_of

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


def stage(view: TrainView | None, scene: Scene) -> AnimatedPicture:
    """Return a scene, with how fast things pass the eye. With no `view`, nothing turns."""
    beats, arms = _rates(view) if view else ({}, _STILL)
    drawn = beats.keys() if len(beats) <= MOST_MOVING else _named_groups(scene)
    return {
        "art": live_svg(scene),
        "width": round(scene.box.width, 2),
        "teethRates": [(member, as_rate(beats.get(member, _STILL))) for member in drawn],
        "armRate": as_rate(arms),
        "jammed": bool(view and view.jam),
    }


def figures(motion: Motion | None) -> dict[str, str]:
    """Return the two ratios for a widget's heading, each as a dash if there is none.

    Several inputs have no one ratio, so the speeds that they produce take its place. A driver that is
    its own target, as a rack's pinion is, has nothing to compare.
    """
    if motion and overlaps_of(motion.train):
        motion = None
    if motion and (outputs := roles_of(motion).outputs):
        speed_units = outcome_of(motion).speed_units
        return {
            f"Speed of {words.the(short(each)).removeprefix('the ')}": speed_units.brief(
                motion.speeds[each]
            )
            for each in outputs
        }
    if motion and motion.target == motion.driver:
        return {}
    speed_ratio = reduction = "–"
    if motion and motion.speeds.get(motion.driver) and motion.target in motion.speeds:
        speed_ratio = words.fraction(motion.speed_ratio)
        if motion.speed_ratio:
            is_geared = mechanism_of(motion.train).shift  # Makers give these as decimals.
            reduction = (words.decimal if is_geared else words.fraction)(motion.reduction)
    return {"Speed ratio": speed_ratio, "Reduction": reduction}


def _rates(view: TrainView) -> tuple[dict[str, Fraction], Fraction]:
    """Return the rate of each gear's teeth, and that of the fastest carrier's arms."""
    mechanism = mechanism_of(view.train)

    def pace(member: str) -> Fraction:
        return abs(view.speeds.get(member, _STILL))

    beats = {gear: pace(gear) * max(teeth, _ICON_TEETH) for gear, teeth in mechanism.gears.items()}
    beats |= {wheel: pace(wheel) * _ICON_TEETH for wheel in mechanism.diameters}
    for worm in mechanism.worms:
        beats[worm] = pace(worm) * max(mechanism.gears[worm], _WORM_TEETH)
    for mesh in mechanism.meshes:
        # A planet's teeth are also carried along, as fast as those that they meet.
        if mesh.carrier:
            beats[mesh.a] = beats[mesh.b] = max(beats[mesh.a], beats[mesh.b])
    arms = (pace(carrier) * mechanism.planets.get(carrier, 1) for carrier in mechanism.carriers)
    return beats, max(arms, default=_STILL)


def _named_groups(scene: Scene) -> list[str]:
    """Return the members that a schematic shows."""
    return [name for part in scene.parts if (name := getattr(part, "name", None))]
