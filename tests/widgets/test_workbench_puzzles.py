"""Make a puzzle, on the Workbench."""

import random

import pytest

import gearlab as gl
from tests.puzzles import brute
from tests.widgets.page import ask


def made(bench):
    """Return the puzzle that a Workbench shows, or the reason that it gives for making none."""
    return ask(bench, "puzzle", True).get("error") or bench._channel.shown["puzzle"]


def built(seed):
    """Return a Workbench on which a pupil has pressed some buttons."""
    rng, bench = random.Random(seed), gl.Workbench()
    for _ in range(rng.randint(3, 6)):
        ask(bench, rng.choice(["add", "add", "stack"]), rng.randint(8, 40))
        if rng.random() < 0.3:
            ask(bench, "nudge", rng.choice([-1, 0, 1]), rng.choice([-1, 1]))
    if bench.train and rng.random() < 0.2:
        ask(bench, "driver")
        ask(bench, "choose", "A"), ask(bench, "target")
    return bench


def test_a_pupils_train_solves_its_puzzle_and_the_count_of_solutions_is_true():
    fair = spared = 0
    for seed in range(40):
        bench = built(seed)
        if isinstance(puzzle := made(bench), str):
            continue
        level, train = gl.Level.from_code(puzzle["code"]), bench.train
        solutions = [each for each, ratio in brute.running(level).items() if ratio == level.goal]
        taken_off = [
            n for name, n in train.gears.items() if name not in (train.driver, train.target)
        ]
        assert level.goal == train.solve().speed_ratio
        assert sorted(taken_off) in [sorted(filter(None, each)) for each in solutions]
        assert puzzle["isFair"] == (len(solutions) == 1)
        assert len(puzzle["code"]) < 70
        fair += puzzle["isFair"]
        spared += len(level.candidates) > len(level.sockets)
    assert min(fair, spared) > 20


def test_a_gear_that_the_target_does_not_need_is_a_second_solution():
    train = gl.Train(
        {"A": 12, "B": 20, "C": 30, "D": 16}, [("A", "B"), ("B", "C"), ("B", "D")], target="C"
    )
    puzzle = made(gl.Workbench(train))
    assert (puzzle["isFair"], "has 2 solutions" in puzzle["message"]) == (False, True)


@pytest.mark.parametrize(
    ("train", "said"),
    [
        (None, "Build a train first"),
        (gl.simple_train(12, 20), "has 2 gears in all. Add a gear"),
        (gl.simple_train(*[12] * 9), "has 9 gears in all. Delete some"),
        (gl.simple_train(12, 600, 12), "at most 500 teeth"),
        (gl.Train({"A": 12, "B": 20, "C": 30}, [("A", "C")]), "Nothing drives B"),
        (
            gl.Train({"A": 12, "B": 20, "C": 30}, [("A", "B"), ("B", "C"), ("C", "A")]),
            "every gear turns",
        ),
        (
            gl.Train(
                {"A": 12, "B": 36, "C": 16, "D": 32},
                [("A", "B"), ("C", "D")],
                shafts=[("B", "C")],
                axes=[("A", "D")],
            ),
            "run loose on one axis",
        ),
    ],
)
def test_a_train_that_makes_no_puzzle_is_told_why(train, said):
    assert said in made(gl.Workbench(train))


def test_a_heap_of_gears_on_one_shaft_has_its_solutions_counted_and_gets_no_spares():
    bench = gl.Workbench(gl.simple_train(12, 30))
    for teeth in (14, 16, 18):
        ask(bench, "stack", teeth)
    ask(bench, "choose", "B"), ask(bench, "target")
    # One, two or three of three gears, in three sockets.
    assert f"in the rack. The puzzle has {3 * 3 + 3 * 6 + 6} solutions" in made(bench)["message"]


def test_the_train_is_left_as_it_was_and_an_edit_ends_the_puzzle():
    bench = gl.Workbench(train := gl.simple_train(12, 20, 30))
    assert (made(bench)["code"], bench.train) == (made(gl.Workbench(train))["code"], train)
    bench.train = gl.simple_train(12, 22, 30)
    assert bench._channel.shown["puzzle"] is None
