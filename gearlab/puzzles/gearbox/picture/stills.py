"""The still views of a level, a verdict and a run."""

from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.still_view import StillView
from gearlab.drawing.core.viewport import Viewport
from gearlab.puzzles.game import state_of
from gearlab.puzzles.gearbox.game import Gearbox
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.messages import goal_sentence, with_gear_ratio
from gearlab.puzzles.gearbox.picture.board_cache import board_picture_of
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of


class LevelStill(StillView[Level]):
    """The still view of a level: its empty board, its story and its goal."""

    def scene(self, viewport: Viewport) -> Scene:
        level = self.subject
        board = _board_scene(level.check([None] * len(level.sockets)), viewport, tested=False)
        return with_caption(board, _heading(level), viewport=viewport)


class VerdictStill(StillView[Verdict]):
    """The still view of a verdict: the board with its faults marked, and the message."""

    def scene(self, viewport: Viewport) -> Scene:
        board = _board_scene(self.subject, viewport, tested=True)
        return with_caption(board, _message(self.subject), viewport=viewport)


class GearboxStill(StillView[Gearbox]):
    """The still view of a run: the present board, the score, and the verdict if it was tested."""

    def scene(self, viewport: Viewport) -> Scene:
        run = self.subject
        verdict = state_of(run).verdict
        board = _board_scene(run.level.check(run.layout), viewport, tested=verdict is not None)
        progress = f"Level {run.level_index + 1} of {len(run.levels)}. Score {run.score:,}."
        message = _message(verdict) if verdict else ""
        return with_caption(board, f"{progress} {_heading(run.level)}", message, viewport=viewport)


def _message(verdict: Verdict) -> str:
    return with_gear_ratio(verdict.message, verdict.speed_ratio)


def _heading(level: Level) -> str:
    title = f"{level.title}." if level.story and level.title[-1:].isalnum() else level.title
    goal = goal_sentence(level.goal) if level.goal else ""
    return " ".join(part for part in (title, level.story, goal) if part)


def _board_scene(verdict: Verdict, viewport: Viewport, *, tested: bool) -> Scene:
    diagnosis = diagnosis_of(verdict)
    board = board_picture_of(diagnosis.level, viewport)
    return board.with_rack(board.scene(verdict, tested), diagnosis.layout)
