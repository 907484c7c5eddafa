"""Timings, each as a ratio to something else that is measured in the same run."""

from statistics import mean
from time import process_time

import pytest

import gearlab as gl

pytestmark = pytest.mark.bench


def growth(job, seconds):
    """Return how many times as long 300 pupils take as 30."""
    seconds(3, "Warm")
    # Ten small classes take as long as a large one, so a slow spell is as likely in either.
    rounds = [
        (mean(seconds(30, f"{turn}{name}") for name in "ABCDEFGHIJ"), seconds(300, turn))
        for turn in ("Ada", "Ben", "Cy", "Dee")
    ]
    few, many = map(min, zip(*rounds, strict=True))
    print(f"\n{job}, 30 pupils: {few:.2f} s. 300: {many:.2f} s, {many / few:.1f} times as long.")
    return many / few


def test_sheets_for_300_pupils_take_at_most_12_times_as_long_as_for_30(tmp_path):
    def seconds(pupils, name):
        # New names every time, so that no run finds its pictures in a cache.
        start = process_time()
        paths = gl.worksheet([f"{name} {n}" for n in range(pupils)], tmp_path / name)
        assert len(paths) == pupils + 1
        return process_time() - start

    assert growth("Sheets", seconds) <= 12


def test_marking_300_pupils_takes_at_most_12_times_as_long_as_30(tmp_path):
    vary = {"B": range(30, 91), "A.speed": range(20, 101, 10)}
    train = gl.compound_train((120, 40), (80, 20))
    own = gl.question(train, "speed", given={"A": "30 rpm"}, vary=vary)
    quiz = gl.Quiz([own, "compound", "missing_gear", "bicycle", "torque"], difficulty=2)

    def seconds(pupils, name):
        rows = "".join(f"{name} {n},{n},1/{n + 2},{n},{n} m/s,{n} N m\n" for n in range(pupils))
        (path := tmp_path / f"{name}.csv").write_text(f"Name,1,2,3,4,5\n{rows}")
        names = [f"{name} {n}" for n in range(pupils)]
        start = process_time()
        assert len(quiz.mark(path, names).scores) == pupils
        return process_time() - start

    assert growth("Marking", seconds) <= 12


def test_slips_for_300_pupils_take_at_most_12_times_as_long_as_for_30(tmp_path):
    quiz = gl.Quiz(["drill", "winch", "compound", "torque"], difficulty=2)

    def seconds(pupils, name):
        names = [f"{name} {n}" for n in range(pupils)]
        rows = "".join(f"{each}{',7' * 8}\n" for each in names)  # Nearly all need working.
        (path := tmp_path / f"{name}.csv").write_text(f"Name,1a,1b,1c,2a,2b,2c,3,4\n{rows}")
        marks = quiz.mark(path, names)
        start = process_time()
        marks.save(tmp_path / "slips.html")
        return process_time() - start

    assert growth("Slips", seconds) <= 12
