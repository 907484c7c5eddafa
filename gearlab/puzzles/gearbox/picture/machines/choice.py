"""Which machines each level has."""

from gearlab.puzzles.gearbox.level_spec import DRIVER, TARGET, LevelSpec
from gearlab.puzzles.gearbox.picture.machines import drivers, targets
from gearlab.puzzles.gearbox.picture.machines.sketch import Drawing

_USUAL = drivers.motor, targets.ride
_BY_TITLE = {
    # The five levels, whose titles go on after a full stop.
    "Reach": (drivers.motor, targets.fan),
    "A branch": (drivers.motor, targets.conveyor),
    "A loop": (drivers.water_wheel, targets.stone),
    "A trap": (drivers.handle, targets.winch),
    # The campaign.
    "Half speed": (drivers.motor, targets.conveyor),
    "Change tracks": (drivers.motor, targets.fan),
    "The short cut": (drivers.water_wheel, targets.stone),
    "No idler can": (drivers.motor, targets.record),
    "Faster": (drivers.handle, targets.stone),
    "Fair shares": (drivers.motor, targets.mixer),
    "The driver's turn": (drivers.turbine, targets.pump),
    "Same way round": (drivers.motor, targets.conveyor),
    "Two ways to say it": (drivers.handle, targets.winch),
    "The long reach": (drivers.motor, targets.press),
    "Half of a half": (drivers.handle, targets.spit),
    "Times, not plus": (drivers.motor, targets.record),
    "Split it": (drivers.motor, targets.roundabout),
    "Up, then down": (drivers.water_wheel, targets.loom),
    "Follow the prime": (drivers.handle, targets.counter),
    "Elbow room": (drivers.motor, targets.winch),
    "The clock": (drivers.minute_hand, targets.hour_hand),
    "The hand drill": (drivers.handle, targets.drill),
    "The wind turbine": (drivers.turbine, targets.generator),
    "The lathe": (drivers.chuck, targets.lathe),
    "A left-hand thread": (drivers.chuck, targets.lathe),
    "The Moon": (drivers.year, targets.moon),
}


def machines_of(level: LevelSpec) -> dict[str, Drawing]:
    """Return the machines of the driver and the target. Most titles get a motor and a ride."""
    driver, target = _BY_TITLE.get(level.title.partition(".")[0], _USUAL)
    return {DRIVER: driver, TARGET: target}
