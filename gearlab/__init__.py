"""Play with gear trains, then understand them.

Begin with `import gearlab as gl`. In a notebook, a train alone on a line shows its picture, and
Shift+Tab on any name shows its help. Speeds are exact fractions, and clockwise is positive.

Make a train:
    simple_train, compound_train, planetary_train, differential: the usual kinds, by teeth.
    drive: stages in a row, with Belt, Chain, Worm, Bevel, Reducer, Rack, Screw and Wheel.
    Train: any train, with your own names.
    Derailleur: a bicycle, with its chainrings and its cassette.
    Transmission: a train with clutches, brakes and shifts.
    gallery: real machines, such as gallery.get("clock").

Work it out:
    train.solve(): a Motion, with speeds, ratios and any jam.
    motion.loads(...): torques, powers and forces.
    train.fit(): whether it could be built.
    derive, derive_parity: the working for its ratio, or for its direction.
    find_trains, find_teeth: tooth counts for a ratio that you want.

Look at the teeth:
    ToothPair, train.tooth_pair(...): their circles, contact, sliding, forces and faults.
    fewest_teeth: the smallest pinion that does not interfere.
    ToothWidget, plot_contact, derive: watch a pair, plot its contact, or work it out.

See it:
    TrainWidget, RatioExplorer, Workbench: watch it turn, vary its sizes, or build it by hand.
    plot_train, plot_speeds, plot_lever, plot_power: matplotlib figures of a train.
    plot_gearing: the road speed in each gear of a bicycle or a gearbox.
    plot_errors, plot_history: figures of a search, and of a game of Ratchet.

Make it:
    Kit: a train as parts for a laser cutter, a 3D printer, or card and pins.

Play:
    RatchetWidget, GearboxWidget: the two puzzles, on screen.
    Ratchet, Toggle, Turn: the first, from Python.
    Gearbox, Level, LEVELS, CAMPAIGN: the second, from Python.

Teach:
    bank, exercise: ready questions with parts, and made-up ones for practice.
    question, part: a question of your own.
    Quiz, lesson_quiz, worksheet: a version for each pupil, to print and to mark.
    AnswerBox: a question or a quiz, on screen.
    MarksWidget: judge, by click, what marking leaves to you.
    save_html: a widget, a quiz or a notebook, as one web page.
    save_scorm: a quiz or a lesson, as a package for Moodle and its kin.
    lesson_prediction, lesson_figure: what the course's notebooks show in their folded cells.

`exact` reads a typed number, such as "4:1". Misuse raises `GearlabError`, which says what to do.

Examples:
    >>> import gearlab as gl
    >>> gl.simple_train(12, 30, 24).solve().speed_ratio
    Fraction(1, 2)
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

if _TYPE_CHECKING:
    from gearlab import gallery
    from gearlab.classroom.authoring.part import part
    from gearlab.classroom.authoring.question import question
    from gearlab.classroom.bank.bank import bank
    from gearlab.classroom.generators.exercise import exercise
    from gearlab.classroom.lessons import lesson_quiz
    from gearlab.classroom.quiz.quiz import Quiz
    from gearlab.classroom.quiz.worksheet import worksheet
    from gearlab.common.errors import GearlabError
    from gearlab.common.numbers import exact
    from gearlab.making.kit import Kit
    from gearlab.model.builders import compound_train, planetary_train, simple_train
    from gearlab.model.derailleur import Derailleur
    from gearlab.model.drives import differential, drive
    from gearlab.model.joints.belt import Belt
    from gearlab.model.joints.bevel import Bevel
    from gearlab.model.joints.chain import Chain
    from gearlab.model.joints.rack import Rack
    from gearlab.model.joints.reducer import Reducer
    from gearlab.model.joints.screw import Screw
    from gearlab.model.joints.wheel import Wheel
    from gearlab.model.joints.worm import Worm
    from gearlab.model.motion import Motion
    from gearlab.model.teeth.fewest import fewest_teeth
    from gearlab.model.teeth.pair import ToothPair
    from gearlab.model.train import Train
    from gearlab.model.transmission.transmission import Transmission
    from gearlab.pages.save_html import save_html
    from gearlab.pages.save_scorm import save_scorm
    from gearlab.plots.contact import plot_contact
    from gearlab.plots.errors import plot_errors
    from gearlab.plots.gearing import plot_gearing
    from gearlab.plots.history import plot_history
    from gearlab.plots.lessons import lesson_figure
    from gearlab.plots.lever import plot_lever
    from gearlab.plots.power import plot_power
    from gearlab.plots.speeds import plot_speeds
    from gearlab.plots.train import plot_train
    from gearlab.puzzles.gearbox.campaign import CAMPAIGN
    from gearlab.puzzles.gearbox.game import Gearbox
    from gearlab.puzzles.gearbox.level import Level
    from gearlab.puzzles.gearbox.levels import LEVELS
    from gearlab.puzzles.ratchet.game import Ratchet
    from gearlab.puzzles.ratchet.moves import Toggle, Turn
    from gearlab.search.teeth.find_teeth import find_teeth
    from gearlab.search.trains.find_trains import find_trains
    from gearlab.symbolic.derive import derive
    from gearlab.symbolic.parity import derive_parity
    from gearlab.widgets.answer_box import AnswerBox
    from gearlab.widgets.explorer import RatioExplorer
    from gearlab.widgets.gearbox import GearboxWidget
    from gearlab.widgets.marks import MarksWidget
    from gearlab.widgets.prediction import lesson_prediction
    from gearlab.widgets.ratchet import RatchetWidget
    from gearlab.widgets.tooth import ToothWidget
    from gearlab.widgets.train import TrainWidget
    from gearlab.widgets.workbench import Workbench

__version__ = "0.1.0"

__all__ = [
    "CAMPAIGN",
    "LEVELS",
    "AnswerBox",
    "Belt",
    "Bevel",
    "Chain",
    "Derailleur",
    "Gearbox",
    "GearboxWidget",
    "GearlabError",
    "Kit",
    "Level",
    "MarksWidget",
    "Motion",
    "Quiz",
    "Rack",
    "Ratchet",
    "RatchetWidget",
    "RatioExplorer",
    "Reducer",
    "Screw",
    "Toggle",
    "ToothPair",
    "ToothWidget",
    "Train",
    "TrainWidget",
    "Transmission",
    "Turn",
    "Wheel",
    "Workbench",
    "Worm",
    "bank",
    "compound_train",
    "derive",
    "derive_parity",
    "differential",
    "drive",
    "exact",
    "exercise",
    "fewest_teeth",
    "find_teeth",
    "find_trains",
    "gallery",
    "lesson_figure",
    "lesson_prediction",
    "lesson_quiz",
    "part",
    "planetary_train",
    "plot_contact",
    "plot_errors",
    "plot_gearing",
    "plot_history",
    "plot_lever",
    "plot_power",
    "plot_speeds",
    "plot_train",
    "question",
    "save_html",
    "save_scorm",
    "simple_train",
    "worksheet",
]

# The module that defines each name. It is imported when the name is first used.
_MODULES = {
    "exercise": "classroom.generators.exercise",
    "lesson_quiz": "classroom.lessons",
    "bank": "classroom.bank.bank",
    "part": "classroom.authoring.part",
    "question": "classroom.authoring.question",
    "Quiz": "classroom.quiz.quiz",
    "worksheet": "classroom.quiz.worksheet",
    "GearlabError": "common.errors",
    "exact": "common.numbers",
    "Kit": "making.kit",
    "compound_train": "model.builders",
    "planetary_train": "model.builders",
    "simple_train": "model.builders",
    "differential": "model.drives",
    "drive": "model.drives",
    "Belt": "model.joints.belt",
    "Bevel": "model.joints.bevel",
    "Chain": "model.joints.chain",
    "Rack": "model.joints.rack",
    "Reducer": "model.joints.reducer",
    "Screw": "model.joints.screw",
    "Derailleur": "model.derailleur",
    "Wheel": "model.joints.wheel",
    "Worm": "model.joints.worm",
    "Motion": "model.motion",
    "fewest_teeth": "model.teeth.fewest",
    "ToothPair": "model.teeth.pair",
    "Train": "model.train",
    "Transmission": "model.transmission.transmission",
    "save_html": "pages.save_html",
    "save_scorm": "pages.save_scorm",
    "plot_contact": "plots.contact",
    "plot_errors": "plots.errors",
    "plot_gearing": "plots.gearing",
    "plot_history": "plots.history",
    "lesson_figure": "plots.lessons",
    "plot_lever": "plots.lever",
    "plot_power": "plots.power",
    "plot_speeds": "plots.speeds",
    "plot_train": "plots.train",
    "CAMPAIGN": "puzzles.gearbox.campaign",
    "Gearbox": "puzzles.gearbox.game",
    "Level": "puzzles.gearbox.level",
    "LEVELS": "puzzles.gearbox.levels",
    "Toggle": "puzzles.ratchet.moves",
    "Turn": "puzzles.ratchet.moves",
    "Ratchet": "puzzles.ratchet.game",
    "find_trains": "search.trains.find_trains",
    "find_teeth": "search.teeth.find_teeth",
    "derive": "symbolic.derive",
    "derive_parity": "symbolic.parity",
    "AnswerBox": "widgets.answer_box",
    "RatioExplorer": "widgets.explorer",
    "GearboxWidget": "widgets.gearbox",
    "MarksWidget": "widgets.marks",
    "lesson_prediction": "widgets.prediction",
    "RatchetWidget": "widgets.ratchet",
    "ToothWidget": "widgets.tooth",
    "TrainWidget": "widgets.train",
    "Workbench": "widgets.workbench",
}


def __getattr__(name: str) -> object:
    if name == "gallery":
        return _import_module("gearlab.gallery")
    if name not in _MODULES:
        raise AttributeError(f"module 'gearlab' has no attribute {name!r}")
    found = getattr(_import_module(f"gearlab.{_MODULES[name]}"), name)
    globals()[name] = found
    return found


def __dir__() -> list[str]:
    return list(__all__)
