"""What the train widget says of a motion, of the chosen member and of the carrier that is ridden."""

from gearlab.common import words
from gearlab.drawing.train_view import TrainView
from gearlab.model.motion import Motion, outcome_of
from gearlab.model.train import axles_of


def commentary(
    motion: Motion, seen: TrainView, path: list[str], causes: list[str], riding: str | None
) -> str:
    """Return the message below the picture.

    `path` leads to the chosen member, if there is one. `causes` are the members that its speed
    depends on, unless they are just that path.
    """
    if seen.jam or not (path or riding):
        return " ".join([motion.message, *_load_path(motion, seen)])
    said = [_from_carrier(motion, seen, riding)] if riding else []
    if path:
        said += [_speed(motion, seen, path[-1]), _reason(motion, seen, path, causes)]
    return " ".join(said)


def _speed(motion: Motion, seen: TrainView, member: str) -> str:
    speed = seen.speeds.get(member)
    if speed is None and member in motion.speeds:
        return f"From here {words.does(member, 'has')} no one speed, since it turns about another axis."
    if speed is None:
        return f"Nothing fixes the speed of {member}."
    if not speed:
        said = f"{words.does(member, 'stands')} still."
    else:
        pace = outcome_of(motion).speed_units.spoken(abs(speed))
        said = f"{words.does(member, 'turns')} {words.direction(speed)}, at {pace}."
    return said if words.the(member) == member else words.capitalised(said)


def _reason(motion: Motion, seen: TrainView, path: list[str], causes: list[str]) -> str:
    member = path[-1]
    if others := [each for each in causes if each != member]:
        return f"That depends on {words.listed(others)}."
    if causes:
        return "It is held." if seen.is_held(member) else "Its speed is given."
    power = seen.labels.power
    if path[0] != (power or motion.driver):
        return "It is not joined to the driver."
    source = seen.role(power) if power else "driver"
    steps = path if len(path) <= 12 else [*path[:5], "…", *path[-5:]]
    return f"Path from the {source}: {' → '.join(steps)}." if path[1:] else "It drives."


def _load_path(motion: Motion, seen: TrainView) -> list[str]:
    """Return the sentence about the gears of a transmission that carry the drive, if it drives."""
    if not seen.carrying:
        return []
    loaded = [gear for gear in motion.train.gears if gear in seen.carrying]
    return [
        f"The drive goes through {words.listed(loaded)}." if loaded else "No gear carries any load."
    ]


def _from_carrier(motion: Motion, seen: TrainView, carrier: str) -> str:
    axles = axles_of(motion.train)
    speed = outcome_of(motion).speed_units.brief(motion.speeds[carrier])
    but = " but a bevel planet's spin" if carrier in axles.coned else ""
    others = [arm for arm in axles.arms if arm != carrier and arm not in seen.unseen]
    # A carrier whose speed is not known is not known to stand still.
    moving = [arm for arm in others if seen.speeds.get(arm) != 0]
    said = (
        f"You ride on {words.the(carrier)}, so its speed, {speed}, is taken from every speed{but}."
    )
    if moving:
        said += " The axles of its own planets stand still, so its gears are an ordinary train"
    else:
        said += " The planets' axles stand still, and this is an ordinary train"
    central = list(filter(seen.speeds.get, axles.central(carrier)))
    if len(central) > 1:
        first, last = central[0], central[-1]
        ratio = words.fraction(seen.speeds[last] / seen.speeds[first])
        said += f": {words.does(last, 'turns')} at {ratio} times the speed of {words.the(first)}"
    turning = [words.the(arm) for arm in moving if seen.speeds.get(arm)]
    return (
        f"{said}. The planets on {words.listed(turning)} still go round." if turning else f"{said}."
    )
