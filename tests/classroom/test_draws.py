"""What a seed or a name draws, which no release may change. `draws.txt` has a line for each."""

from pathlib import Path

import gearlab as gl

PINNED = Path(__file__).parents[1] / "data/draws.txt"
KINDS = ["direction", "simple", "compound", "missing_gear", "planetary", "output_speed"]
KINDS += ["belt", "worm", "rack", "bicycle", "torque"]


def line(label, question):
    sizes = [*question.train.gears.values(), *question.train.diameters.values()]
    answer = question.answer
    shown = f"{answer:.9g}" if isinstance(answer, float) else answer
    return f"{label}: {' '.join(map(str, sizes))} = {shown}"


def quiz():
    pair, stages = gl.simple_train(20, 60), gl.compound_train((12, 36), (10, 50))
    speeds = {"A": range(10, 31), "B": range(30, 91), "A.speed": [300, 600, 900]}
    losses = {"A.load": [5, 10], "efficiency": ["80%", "95%"], "D": range(30, 61, 3)}
    own = [
        gl.question(pair, "speed", given={"A": "600 rpm"}, vary=speeds),
        gl.question(pair, "speed", given={"A": "600 rpm"}, vary={"B": range(1, 12)}),
        gl.question(
            gl.planetary_train(18, 12, planets=3), "reduction", vary={"sun": range(12, 40)}
        ),
        gl.question(stages, "teeth", of="D", given={"A": "300 rpm"}, vary={"D": range(20, 61)}),
        gl.question(stages, "load", loads={"A": "10 N m"}, efficiency="80%", vary=losses),
    ]
    return gl.Quiz([*own, *KINDS, "worm", "worm"], seed="week 2")


def drawn():
    for kind in KINDS:
        for difficulty in (None, 1, 2, 3):
            for seed in (*range(20), "Zoë", "美咲"):
                question = gl.exercise(kind, seed, difficulty=difficulty)
                yield line(f"{kind}, difficulty {difficulty}, seed {seed}", question)
    asked = quiz()
    for name in ("Ada", "Zoë Brontë", "美咲", *range(7)):
        for number, question in enumerate(asked.questions(name), 1):
            yield line(f"{name}, question {number}", question)


def test_each_seed_and_name_draws_what_it_always_has():
    assert list(drawn()) == PINNED.read_text(encoding="utf-8").splitlines()
