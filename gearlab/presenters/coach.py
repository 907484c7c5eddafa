"""The coaching that a puzzle offers on its own board. The page knows what a player has yet to learn."""

from typing import TypedDict


class CoachStep(TypedDict):
    """What to say now about one topic. The page shows the first topic that is new to its browser."""

    topic: str
    text: str
    controls: list[str]  # Those to point at, such as "socket 0".
    isLearned: bool  # Whether the player has just shown that they can do it.


def coach_step(topic: str, text: str, *controls: str, is_learned: bool) -> CoachStep:
    """Return a step that points at some controls."""
    return {"topic": topic, "text": text, "controls": list(controls), "isLearned": is_learned}
