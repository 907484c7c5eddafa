"""What a Gearbox's board says: its goal, what to do next, and what a test means for the run."""

from typing import Literal, NamedTuple, TypedDict

from gearlab.common import words
from gearlab.drawing.core.palette import tone_of
from gearlab.puzzles.game import state_of
from gearlab.puzzles.gearbox.campaign import CAMPAIGN
from gearlab.puzzles.gearbox.game import POINTS_PER_LEVEL, Gearbox
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.level_spec import SOCKETS
from gearlab.puzzles.gearbox.messages import (
    direction_and_speed,
    gear_phrase,
    gear_ratio,
    with_gear_ratio,
)
from gearlab.puzzles.gearbox.solver import spans_to_keep_apart
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of

MessageTone = Literal["plain", "note", "good", "fault"]

_LAST_CHANCE = "Careful: one more failed test ends the run."


class GoalSnapshot(TypedDict):
    """What a level asks for."""

    words: str
    gearRatio: str | None
    tone: str


class BoardMessage(NamedTuple):
    """The sentences under a board, and their colour."""

    text: str
    tone: MessageTone


def goal_snapshot(level: Level) -> GoalSnapshot:
    """Return a level's goal in words and, if it has one, as a gear ratio."""
    if level.goal is None:
        return {"words": "make every gear turn.", "gearRatio": None, "tone": "still"}
    text = f"turn the target {direction_and_speed(level.goal)}."
    return {"words": text, "gearRatio": gear_ratio(level.goal), "tone": tone_of(level.goal)}


def hints_for(run: Gearbox) -> tuple[str, ...]:
    """Return a level's hints. In the campaign, a last one names a gear that is not yet in its place."""
    level = run.level
    if level not in CAMPAIGN:
        return level.hints
    wanted = zip(SOCKETS, level.solutions()[0], run.layout, strict=False)
    steps = (
        f"Socket {name} takes the {teeth}." if teeth else f"Socket {name} stays empty."
        for name, teeth, placed in wanted
        if teeth != placed
    )
    return *level.hints, next(steps, "Every gear is in its place. Press Test.")


def board_message(run: Gearbox) -> BoardMessage:
    """Return the verdict of the last test or, until there is one, what to do."""
    state = state_of(run)
    verdict = state.verdict
    if verdict is None or (run.held is not None and run.status == "playing"):
        if state.failures:
            return BoardMessage(f"{_instructions(run)} {_LAST_CHANCE}", "note")
        return BoardMessage(_instructions(run), "plain")
    if verdict.kind == "incomplete":
        return BoardMessage(verdict.message, "note")
    said = with_gear_ratio(verdict.message, verdict.speed_ratio)
    text = " ".join(filter(None, [said, _remark(verdict), _consequence(run)]))
    return BoardMessage(text, "good" if verdict.kind == "valid" else "fault")


def _remark(verdict: Verdict) -> str:
    """Return what ties a fault to what the board shows: a distance in teeth, or a red total."""
    diagnosis = diagnosis_of(verdict)
    level, misses = diagnosis.level, diagnosis.misses
    if level.goal is None and misses:
        teeth = round(abs(misses[0].clearance) / (level.module / 2))
        worth = words.counted(teeth, "tooth", "teeth")
        return f"A distance of {misses[0].size_text} is about {worth}." if teeth else ""
    for a, b, _ in sorted(spans_to_keep_apart(level)):
        if verdict.speed_ratio and (a, b) in verdict.train.meshes:
            return words.capitalised(f"{gear_phrase(a)} and {gear_phrase(b)} must not touch.")
    return ""


def _instructions(run: Gearbox) -> str:
    if run.held is not None:
        teeth = run.level.candidates[run.held]
        return f"You hold the gear with {teeth} teeth. Choose a socket for it."
    if len(state_of(run).solved) == len(run.levels) > 1 and not any(run.layout):
        return f"The run is complete, with {run.score:,} points. Any level can be played again."
    if run.level.goal:
        if any(run.layout):
            return "Test when you are ready. Gears may be left over, and sockets left empty."
        return "Choose a gear, then a socket. Gears mesh if their teeth add up to the number between them."
    if None in run.layout:
        return "Choose a gear from the rack, then a socket for it."
    return "Every socket is filled. Do all the teeth meet? Test the train when you are sure."


def _consequence(run: Gearbox) -> str:
    """Return what the last test means for the run, if anything."""
    most = POINTS_PER_LEVEL * len(run.levels)
    if run.status == "won" and len(run.levels) > 1:
        return f"The run is complete, with {run.score:,} of {most:,} points."
    if run.status == "closed":
        return f"That is a second failed layout, so the run closes with {run.score:,} points."
    if run.status != "playing" or run.practice:
        return ""
    if state_of(run).repeated:
        return "You had already tested this layout, so it costs nothing."
    return "That uses your one spare failure: another ends the run."
