"""Make the manual's pictures, the widgets' in real JupyterLab: `make pictures`."""

from typing import NamedTuple

import matplotlib.pyplot as plt

import gearlab as gl
from tests.browser.lab import ROOT, running_lab

IMAGES = ROOT / "docs/images"
_EDGE_TO_EDGE = {"left": 0, "right": 1, "bottom": 0, "top": 1, "wspace": 0}


class Picture(NamedTuple):
    code: str
    keys: str = ""
    theme: str = "Light"
    part: str = ":scope"  # A selector, for a widget that is taller than a screen.


NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]
QUIZ = 'gl.Quiz(["output_speed", "compound", "bicycle", "torque"], "Week 2", seed="week 2")'
EXAMPLE = (
    'gl.Quiz(["salad spinner", "water mill", "go kart"], "Example")'
    f".mark(*{[str(ROOT / f'notebooks/example-{name}.csv') for name in ('answers', 'class')]})"
)
WIDGETS = {
    "gearbox": Picture("gl.GearboxWidget()", "1 q 3 w 2 e Enter Enter 3 q 2 w 4 e 1 t Enter"),
    "carry-on": Picture("gl.GearboxWidget()"),  # It finds the run that is just above.
    "gearbox-jam": Picture(
        "run = gl.Gearbox(practice=True); run.pick(4); gl.GearboxWidget(run)",
        "3 q 4 w 1 e 2 t Enter",
        "Dark",
    ),
    "campaign": Picture(
        "run = gl.Gearbox(gl.CAMPAIGN, practice=True); run.pick(14); gl.GearboxWidget(run)",
        "2 q 4 w 3 e 6 t Enter",
    ),
    "ratchet": Picture('gl.RatchetWidget(gl.Ratchet.generate("medium", seed=3))', "3 c 4 c 2"),
    "train-widget": Picture("gl.TrainWidget(gl.planetary_train(18, 12, 42))", "p r t t t"),
    "gearbox-shift": Picture('gl.TrainWidget(gl.gallery.get("eight-speed automatic"))', "u p"),
    "solid": Picture('gl.TrainWidget(gl.gallery.get("three-speed manual"))', "u u u p"),
    "tooth-widget": Picture("gl.ToothWidget(gl.ToothPair(18, 30), view='sliding')", "p"),
    "kit": Picture("gl.Kit(gl.compound_train((12, 36), (12, 48)))", "n n n", part=".gl-assembly"),
    "explorer": Picture("gl.RatioExplorer(gl.simple_train(12, 30, 24))", theme="Dark"),
    "workbench": Picture('gl.Workbench(goal="1/12")', "1 2 a 3 6 a 1 0 s 4 0 a"),
    "judging": Picture(f"gl.MarksWidget({EXAMPLE})", "ArrowDown " * 5),
    "quiz": Picture(f"gl.AnswerBox({QUIZ})", "Tab A d a Enter"),
}

OUTPUTS = {
    "marks": f"{QUIZ}.mark({str(ROOT / 'tests/data/answers.csv')!r}, {NAMES}, judged={{('Cy', 4): 0}})",
    "motion": "gl.compound_train((12, 36), (10, 40)).solve({'A': 60})",
    "derivation": "gl.derive(gl.simple_train(12, 30, 24))",
}


def plots() -> None:
    _, (left, right) = plt.subplots(1, 2, figsize=(12, 3.8), layout="constrained")
    gl.plot_speeds(gl.gallery.get("watch").train, left)
    gl.plot_lever(gl.planetary_train(18, 12, 42), right)
    plt.savefig(IMAGES / "plots.png")
    gl.plot_errors(
        design
        for stages in (2, 3, 4)
        for design in gl.find_trains(reduction="29.530589", stages=stages, teeth=range(6, 101))
    )
    plt.savefig(IMAGES / "search-errors.png")


def drives() -> None:
    gate = gl.drive(gl.Worm(1, 40), gl.Rack(14, pitch="4 mm"))
    bend = gl.differential(12, 60).solve({"pinion": 1000, "left": -210})
    _, axes = plt.subplots(1, 3, figsize=(14, 4.6), layout="constrained")
    motions = gl.gallery.get("bicycle").train.solve(), gate.solve(), bend
    for ax, motion in zip(axes, motions, strict=True):
        gl.plot_train(motion, ax)
    plt.savefig(IMAGES / "drives.png")
    lift = gl.gallery.get("winch").train.solve({"crank": "30 rpm"})
    loop = gl.Train(
        {"sun": 30, "planet": 15, "ring": 60, "A": 20, "B": 60},
        [("sun", "planet", "arm"), ("planet", "ring", "arm"), ("A", "B")],
        internal=["ring"],
        shafts=[("sun", "A"), ("ring", "B")],
        target="arm",
    )
    _, (left, right) = plt.subplots(1, 2, figsize=(13, 4.8), layout="constrained")
    gl.plot_power(lift.loads({"crank": "20 W"}, {("A", "B"): "90%", ("C", "D"): "90%"}), left)
    gl.plot_power(loop.solve({"sun": "100 rpm"}).loads({"sun": "1 kW"}), right)
    plt.savefig(IMAGES / "power.png")


def gearing() -> None:
    _, (left, right) = plt.subplots(1, 2, figsize=(13, 3.8), layout="constrained")
    gl.plot_gearing(
        gl.Derailleur([50, 34], [11, 13, 15, 17, 19, 21, 23, 25, 27, 30, 34]),
        "90 rpm",
        left,
        unit="mph",
    )
    gl.plot_gearing(gl.gallery.get("manual gearbox"), "6000 rpm", right, wheel="205/55R16")
    plt.savefig(IMAGES / "gearing.png")


def gearboxes() -> None:
    _, (left, right) = plt.subplots(1, 2, figsize=(15.5, 5.4), gridspec_kw=_EDGE_TO_EDGE)
    gl.plot_train(gl.gallery.get("manual gearbox").train, left)
    gl.plot_train(gl.gallery.get("eight-speed automatic").train, right)
    plt.savefig(IMAGES / "side.png")
    if box := gl.gallery.get("three-speed automatic").transmission:
        gl.plot_lever(box)
        plt.savefig(IMAGES / "levers.png")


def screenshots() -> None:
    with running_lab() as lab, lab.notebook() as notebook:
        for name, code in OUTPUTS.items():
            notebook.run(code)
            notebook.page.wait_for_timeout(2_000)
            output = notebook.page.locator(".jp-OutputArea-output").first
            output.screenshot(path=IMAGES / f"{name}.png")
        for name, (code, keys, theme, part) in WIDGETS.items():
            notebook.theme(theme)
            root = notebook.show(code)
            root.focus()
            for key in keys.split():
                notebook.page.keyboard.press(key)
            notebook.page.wait_for_timeout(2_500)
            root.locator(part).screenshot(path=IMAGES / f"{name}.png")


if __name__ == "__main__":
    plots()
    drives()
    gearing()
    gearboxes()
    screenshots()
