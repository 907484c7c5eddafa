"""What the train widget says of a motion, of the chosen member and of the carrier that is ridden."""

from gearlab.common import words
from gearlab.drawing.look import Look
from gearlab.model.train import Motion, axles_of, outcome_of


def commentary(
    motion: Motion, seen: Look, path: list[str], causes: list[str], riding: str | None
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


def _speed(motion: Motion, seen: Look, member: str) -> str:
    speed = seen.speeds.get(member)
    if speed is None:
        return f"Nothing fixes the speed of {member}."
    if not speed:
        return f"{member} stands still."
    return f"{member} turns {words.direction(speed)}, at {outcome_of(motion).gauge.spoken(speed)}."


def _reason(motion: Motion, seen: Look, path: list[str], causes: list[str]) -> str:
    member = path[-1]
    if others := [each for each in causes if each != member]:
        return f"That depends on {words.listed(others)}."
    if causes:
        return "It is held." if seen.role(member) == "held" else "Its speed is given."
    if path[0] != motion.driver:
        return "It is not joined to the driver."
    steps = path if len(path) <= 12 else [*path[:5], "…", *path[-5:]]
    return f"Path from the driver: {' → '.join(steps)}." if path[1:] else "It drives."


def _load_path(motion: Motion, seen: Look) -> list[str]:
    """Return the sentence about the gears of a transmission that carry the drive, if it drives."""
    if not seen.carrying:
        return []
    loaded = [gear for gear in motion.train.gears if gear in seen.carrying]
    return [
        f"The drive goes through {words.listed(loaded)}." if loaded else "No gear carries any load."
    ]


def _from_carrier(motion: Motion, seen: Look, carrier: str) -> str:
    central = list(filter(seen.speeds.get, axles_of(motion.train).central(carrier)))
    speed = outcome_of(motion).gauge.brief(motion.speeds[carrier])
    but = " but a bevel planet's spin" if carrier in axles_of(motion.train).coned else ""
    said = (
        f"You ride on {words.the(carrier)}, so its speed, {speed},"
        f" is taken from every speed{but}. The planets' axles stand still, and this is an ordinary train"
    )
    if len(central) < 2:
        return f"{said}."
    first, last = central[0], central[-1]
    ratio = words.fraction(seen.speeds[last] / seen.speeds[first])
    return f"{said}: {words.the(last)} turns at {ratio} times the speed of {words.the(first)}."
