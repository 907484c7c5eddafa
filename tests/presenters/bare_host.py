"""A whole host, with no Jupyter: it plays a game on the presenter that it is told to, and reports.

It is run by `python -S`, where only the standard library can be imported.
"""

import json
import re
import sys
from importlib import import_module

import gearlab as gl
from gearlab.common.formula import Over, Symbol
from gearlab.presenters.channel import Channel
from gearlab.widgets.bundles import script, styles


class Page:
    """Keeps a snapshot as the front end does: taken whole, then patched by each reply."""

    def __init__(self, presenter):
        assert "gearlab" in script(presenter.bundle) + styles(presenter.bundle)
        assert presenter.still().startswith("<svg")
        self.channel = Channel(presenter, push=self.take)
        self.take()

    def take(self):
        self.holds = json.loads(json.dumps(self.channel.whole()))

    def ask(self, move, *args):
        reply = json.loads(
            json.dumps(self.channel.answer({"id": "1", "move": move, "args": [*args]}))
        )
        assert "error" not in reply, reply
        for path, value in reply["changes"]:
            *steps, last = "content", *path
            holder = self.holds
            for step in steps:
                holder = holder[step]
            holder[str(last) if isinstance(holder, dict) else last] = value
        assert self.shows == json.loads(json.dumps(self.channel.shown))
        return reply["result"]

    @property
    def shows(self):
        return self.holds["content"]


def gearbox(module):
    page = Page(module.GearboxPresenter(gl.Gearbox()))
    for number, level in enumerate(gl.LEVELS):
        if number:
            page.ask("enter")
        for socket, teeth in enumerate(level.solutions()[0]):
            page.ask("hold", level.candidates.index(teeth))
            page.ask("press", socket)
        page.ask("enter")
    return page.shows["status"], page.shows["score"]


def ratchet(module):
    game = gl.Ratchet.generate("small", seed=3)
    page = Page(module.RatchetPresenter(game))
    for move in gl.Ratchet.from_code(game.code).solution():
        result = page.ask(type(move).__name__.lower(), *vars(move).values())
    game.restart()  # A move from Python reaches the page too.
    return result, page.shows["turnsLeft"]


def workbench(module):
    page = Page(module.WorkbenchPresenter(goal="1/12"))
    for move in [("add", 12), ("add", 36), ("stack", 10), ("add", 40)]:
        page.ask(*move)
    return page.shows["tone"], page.shows["figures"]["Gear ratio"]


def train(module):
    page = Page(module.TrainPresenter(gl.planetary_train(18, 12, 42)))
    page.ask("ride", "carrier")
    return {row["member"]: row["speed"] for row in page.shows["rows"]}["ring"]


def tooth(module):
    page = Page(module.ToothPresenter(gl.ToothPair(18, 30), "contact"))
    teeth, *others = (slider["step"] for slider in page.shows["sliders"])
    page.ask("slide", [teeth - 4, *others])
    page.ask("view", "cutter")
    return page.shows["figures"]["Gear ratio"], page.shows["tone"]


def prediction(module):
    read = import_module("gearlab.classroom.lessons.predictions").read_prediction
    page = Page(module.PredictionPresenter(read("the fan")))
    page.ask("guess", "25")
    page.ask("check")
    return page.shows["stage"], page.shows["message"]


def kit(module):
    text = module.Instructions("", "", "", [], [], [["Lay the base."], ["Add A."]])
    roles = [module.SolidRole("base", "still", 0, True), module.SolidRole("A", "cw", 1, True)]
    page = Page(module.KitPresenter(module.KitContent(text, [], "<svg/>", {}, roles)))
    page.ask("part", "A")
    step = page.shows["step"]
    page.ask("next", False)
    solid = page.shows["solid"]
    return step, solid["paints"], [label["text"] for label in solid["labels"]]


def explorer(module):
    formula = ["−", Over(Symbol("N", "sun"), Symbol("N", "ring"))]
    presenter = module.ExplorerPresenter(gl.planetary_train(18, 12, 42), lambda train: formula)
    page = Page(presenter)
    presenter.set(0, 24)
    presenter.choose(presenter.controls()["choices"].index("carrier"))
    page.ask("plot", 600)
    return (
        presenter.sliders[2].value,
        re.sub("<.*?>", "", page.shows["formula"]),
        'width="600"' in presenter.plot,
    )


def answer(module):
    page, tones = Page(module.AnswerPresenter(gl.exercise("compound", 7))), []
    for typed in ("?", "21/4", "4/21"):
        page.ask("check", typed)
        tones.append(page.shows["tone"])
    return tones, page.shows["tries"]


def quiz(module):
    own = gl.question(gl.simple_train(20, 60), "speed", given={"A": "600 rpm"}, vary={"B": [40]})
    page = Page(module.QuizPresenter(gl.Quiz([own, "bicycle"], feedback=True)))
    page.ask("start", "Ada")
    page.ask("check", 0, "300 rpm")
    page.ask("hand_in")
    return page.shows["asked"]["tone"], json.loads(page.shows["handIn"]["fileText"])["answers"]


if __name__ == "__main__":
    name = sys.argv[1]
    print(json.dumps(globals()[name](import_module(f"gearlab.presenters.{name}"))))
