"""Play with gear trains, then understand them.

>>> import gearlab as gl
>>> gl.simple_train(12, 30, 24).solve().speed_ratio
Fraction(1, 2)
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from gearlab.common.errors import GearlabError
from gearlab.common.numbers import exact
from gearlab.model.builders import compound_train, planetary_train, simple_train
from gearlab.model.drives import differential, drive
from gearlab.model.joints.base import Belt, Bevel, Chain, Rack, Wheel, Worm
from gearlab.model.train import Motion, Train

if _TYPE_CHECKING:
    from gearlab import gallery
    from gearlab.classroom.generators.exercise import exercise
    from gearlab.classroom.lessons import lesson_quiz
    from gearlab.classroom.question import question
    from gearlab.classroom.quiz.quiz import Quiz
    from gearlab.classroom.quiz.worksheets import worksheet
    from gearlab.model.transmission.transmission import Transmission
    from gearlab.pages.save_html import save_html
    from gearlab.plots.errors import plot_errors
    from gearlab.plots.history import plot_history
    from gearlab.plots.lever import plot_lever
    from gearlab.plots.power import plot_power
    from gearlab.plots.speeds import plot_speeds
    from gearlab.plots.train import plot_train
    from gearlab.puzzles.gearbox.campaign import CAMPAIGN
    from gearlab.puzzles.gearbox.game import Gearbox
    from gearlab.puzzles.gearbox.level import Level
    from gearlab.puzzles.gearbox.levels import LEVELS
    from gearlab.puzzles.ratchet.board import Toggle, Turn
    from gearlab.puzzles.ratchet.game import Ratchet
    from gearlab.search.find_trains import find_trains
    from gearlab.search.teeth.find_teeth import find_teeth
    from gearlab.symbolic.derive import derive
    from gearlab.symbolic.parity import derive_parity
    from gearlab.widgets.answer_box import AnswerBox
    from gearlab.widgets.explorer import RatioExplorer
    from gearlab.widgets.gearbox import GearboxWidget
    from gearlab.widgets.ratchet import RatchetWidget
    from gearlab.widgets.train import TrainWidget
    from gearlab.widgets.workbench import Workbench

__all__ = [
    "CAMPAIGN",
    "LEVELS",
    "AnswerBox",
    "Belt",
    "Bevel",
    "Chain",
    "Gearbox",
    "GearboxWidget",
    "GearlabError",
    "Level",
    "Motion",
    "Quiz",
    "Rack",
    "Ratchet",
    "RatchetWidget",
    "RatioExplorer",
    "Toggle",
    "Train",
    "TrainWidget",
    "Transmission",
    "Turn",
    "Wheel",
    "Workbench",
    "Worm",
    "compound_train",
    "derive",
    "derive_parity",
    "differential",
    "drive",
    "exact",
    "exercise",
    "find_teeth",
    "find_trains",
    "gallery",
    "lesson_quiz",
    "planetary_train",
    "plot_errors",
    "plot_history",
    "plot_lever",
    "plot_power",
    "plot_speeds",
    "plot_train",
    "question",
    "save_html",
    "simple_train",
    "worksheet",
]

# All but the model loads on first use, since most of it needs large libraries.
_LAZY = {
    "derive": "symbolic.derive",
    "derive_parity": "symbolic.parity",
    "exercise": "classroom.generators.exercise",
    "find_teeth": "search.teeth.find_teeth",
    "find_trains": "search.find_trains",
    "lesson_quiz": "classroom.lessons",
    "plot_errors": "plots.errors",
    "plot_history": "plots.history",
    "plot_lever": "plots.lever",
    "plot_power": "plots.power",
    "plot_speeds": "plots.speeds",
    "plot_train": "plots.train",
    "question": "classroom.question",
    "Quiz": "classroom.quiz.quiz",
    "save_html": "pages.save_html",
    "worksheet": "classroom.quiz.worksheets",
    "Transmission": "model.transmission.transmission",
    "CAMPAIGN": "puzzles.gearbox.campaign",
    "Gearbox": "puzzles.gearbox.game",
    "LEVELS": "puzzles.gearbox.levels",
    "Level": "puzzles.gearbox.level",
    "Ratchet": "puzzles.ratchet.game",
    "Toggle": "puzzles.ratchet.board",
    "Turn": "puzzles.ratchet.board",
    "GearboxWidget": "widgets.gearbox",
    "RatchetWidget": "widgets.ratchet",
    "AnswerBox": "widgets.answer_box",
    "RatioExplorer": "widgets.explorer",
    "TrainWidget": "widgets.train",
    "Workbench": "widgets.workbench",
}


def __getattr__(name: str) -> object:
    if name == "gallery":
        return _import_module("gearlab.gallery")
    if name not in _LAZY:
        raise AttributeError(f"module 'gearlab' has no attribute {name!r}")
    return getattr(_import_module(f"gearlab.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
