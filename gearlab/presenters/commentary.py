"""The message under the train widget's picture: about the motion, the chosen member or the carrier."""

from gearlab.common import words
from gearlab.drawing.train_view import TrainView
from gearlab.model.motion import Motion, outcome_of
from gearlab.model.train import axles_of

_MAX_PATH_SHOWN = 12  # Members. Of a longer path, only the ends are shown.
_PATH_END = 5


def commentary(
    motion: Motion, view: TrainView, path: list[str], causes: list[str], riding: str | None
) -> str:
    """Return the message below the picture.

    `path` leads to the chosen member, if there is one. `causes` are the members that its speed
    depends on, unless they are just that path. `riding` is the carrier from which it is all viewed.
    """
    if view.jam or not (path or riding):
        return " ".join([motion.message, *_describe_load_path(motion, view)])
    sentences = [_describe_carrier_frame(motion, view, riding)] if riding else []
    if path:
        sentences.append(_describe_speed(motion, view, path[-1]))
        sentences.append(_explain_speed(motion, view, path, causes))
    return " ".join(sentences)


def _describe_speed(motion: Motion, view: TrainView, member: str) -> str:
    speed = view.speeds.get(member)
    if speed is None and member in motion.speeds:
        return f"From here {words.does(member, 'has')} no one speed, since it turns about another axis."
    if speed is None:
        return f"Nothing fixes the speed of {member}."
    if not speed:
        text = f"{words.does(member, 'stands')} still."
    else:
        speed_text = outcome_of(motion).speed_units.format_long(abs(speed))
        text = f"{words.does(member, 'turns')} {words.direction(speed)}, at {speed_text}."
    return text if words.the(member) == member else words.capitalised(text)


def _explain_speed(motion: Motion, view: TrainView, path: list[str], causes: list[str]) -> str:
    member = path[-1]
    others = [each for each in causes if each != member]
    if others:
        return f"That depends on {words.listed(others)}."
    if causes:
        return "It is held." if view.is_held(member) else "Its speed is given."
    power = view.labels.power
    if path[0] != (power or motion.driver):
        return "It is not joined to the driver."
    if len(path) == 1:
        return "It drives."
    source = view.role(power) if power else "driver"
    if len(path) > _MAX_PATH_SHOWN:
        path = [*path[:_PATH_END], "…", *path[-_PATH_END:]]
    return f"Path from the {source}: {' → '.join(path)}."


def _describe_load_path(motion: Motion, view: TrainView) -> list[str]:
    """Return the sentence about the gears of a transmission that carry the drive, if it drives."""
    if not view.load_path:
        return []
    loaded = [view.labels.name_of(gear) for gear in motion.train.gears if gear in view.load_path]
    if not loaded:
        return ["No gear carries any load."]
    return [f"The drive goes through {words.listed(loaded)}."]


def _describe_carrier_frame(motion: Motion, view: TrainView, carrier: str) -> str:
    axles = axles_of(motion.train)
    speed = outcome_of(motion).speed_units.format_short(motion.speeds[carrier])
    exception = " but a bevel planet's spin" if carrier in axles.carried_bevels else ""
    others = [arm for arm in axles.carriers if arm != carrier and arm not in view.omitted]
    # A carrier whose speed is not known is not known to stand still.
    moving = [arm for arm in others if view.speeds.get(arm) != 0]
    text = f"You ride on {words.the(carrier)}, so its speed, {speed}, is taken from every speed{exception}."
    if moving:
        text += " The axles of its own planets stand still, so its gears are an ordinary train"
    else:
        text += " The planets' axles stand still, and this is an ordinary train"
    central = [gear for gear in axles.central_gears(carrier) if view.speeds.get(gear)]
    if len(central) > 1:
        first, last = central[0], central[-1]
        ratio = words.fraction(view.speeds[last] / view.speeds[first])
        text += f": {words.does(last, 'turns')} at {ratio} times the speed of {words.the(first)}"
    turning = [words.the(arm) for arm in moving if view.speeds.get(arm)]
    if turning:
        text += f". The planets on {words.listed(turning)} still go round"
    return f"{text}."
