"""What a seed or a name draws, which no release may change. Each record has a line for each draw."""

from pathlib import Path

import pytest

import gearlab as gl

DATA = Path(__file__).parents[1] / "data"
FIRST_KINDS = ["direction", "simple", "compound", "missing_gear", "planetary"]
KINDS = [*FIRST_KINDS, "output_speed", "belt", "worm", "rack", "bicycle", "torque"]
PAIR = gl.simple_train(20, 60)
SPEEDS = {"A": range(10, 31), "B": range(30, 91), "A.speed": [300, 600, 900]}


def sizes(question):
    return " ".join(map(str, [*question.train.gears.values(), *question.train.diameters.values()]))


def rounded(question):
    answer = question.answer
    shown = f"{answer:.9g}" if isinstance(answer, float) else answer
    return f"{sizes(question)} = {shown}"


def exact(question):
    shafts = "".join(f", {'+'.join(shaft)}" for shaft in question.train.shafts)
    return f"{sizes(question)}{shafts} = {question.answer}"


def sat(quiz, names):
    for name in names:
        for number, question in enumerate(quiz.questions(name), 1):
            yield f"{name}, question {number}", question


def every_kind():
    for kind in KINDS:
        for difficulty in (None, 1, 2, 3):
            for seed in (*range(20), "Zoë", "美咲"):
                question = gl.exercise(kind, seed, difficulty=difficulty)
                yield f"{kind}, difficulty {difficulty}, seed {seed}", question
    stages = gl.compound_train((12, 36), (10, 50))
    losses = {"A.load": [5, 10], "efficiency": ["80%", "95%"], "D": range(30, 61, 3)}
    own = [
        gl.question(PAIR, "speed", given={"A": "600 rpm"}, vary=SPEEDS),
        gl.question(PAIR, "speed", given={"A": "600 rpm"}, vary={"B": range(1, 12)}),
        gl.question(
            gl.planetary_train(18, 12, planets=3), "reduction", vary={"sun": range(12, 40)}
        ),
        gl.question(stages, "teeth", of="D", given={"A": "300 rpm"}, vary={"D": range(20, 61)}),
        gl.question(stages, "load", loads={"A": "10 N m"}, efficiency="80%", vary=losses),
    ]
    quiz = gl.Quiz([*own, *KINDS, "worm", "worm"], seed="week 2")
    yield from sat(quiz, ["Ada", "Zoë Brontë", "美咲", *range(7)])


def many_seeds():
    for kind in FIRST_KINDS:
        for seed in (*range(100), "Zoë", "美咲"):
            yield f"{kind}, seed {seed}", gl.exercise(kind, seed)


def unrounded():
    for kind in KINDS:
        for difficulty in (1, 2, 3):
            for seed in range(12):
                question = gl.exercise(kind, seed, difficulty=difficulty)
                yield f"{kind}, difficulty {difficulty}, seed {seed}", question
    own = [
        gl.question(PAIR, "speed", given={"A": "600 rpm"}, vary=SPEEDS),
        gl.question(gl.planetary_train(18, 12), "reduction", vary={"sun": range(12, 40)}),
    ]
    yield from sat(gl.Quiz([*own, *KINDS], seed="week 2"), ["Ada", "Zoë", "美咲", 7])


RECORDS = {
    "draws.txt": (every_kind, rounded),
    "draws-many-seeds.txt": (many_seeds, exact),
    "draws-unrounded.txt": (unrounded, exact),
}


@pytest.mark.parametrize("record", RECORDS)
def test_each_seed_and_name_draws_what_it_always_has(record):
    draws, describe = RECORDS[record]
    lines = (DATA / record).read_text(encoding="utf-8").splitlines()
    recorded = dict(line.split(": ") for line in lines)
    assert {label: describe(question) for label, question in draws()} == recorded
