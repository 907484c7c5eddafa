"""Timings, each as a ratio to something else that is measured in the same run."""

import subprocess
import sys
from statistics import median
from timeit import repeat

import pytest

import gearlab as gl
from gearlab.puzzles.gearbox.spans import contacts_of
from tests.benchmarks.page import COUNTER, clicks, move_to_frame
from tests.puzzles import brute

pytestmark = pytest.mark.bench

CLICKED = {
    "counter": (COUNTER, ["button"]),
    "Ratchet": (
        "gl.RatchetWidget(gl.Ratchet([1, 2, 3, 4, 5, 6], [0] * 6, 8, budget=999))",
        [".gl-arrow", ".gl-clutch"],
    ),
    "a shift": (
        'gl.TrainWidget(gl.gallery.get("eight-speed automatic").transmission, view="side")',
        [f".gl-buttons button:nth-of-type({(turn + 1) % 9 + 1})" for turn in range(9)],
    ),
    "Gearbox": (
        "gl.GearboxWidget(gl.Gearbox(gl.LEVELS[1:]))",
        # Hold and place in turn, so that the layout keeps changing.
        [
            part
            for turn in range(12)
            for part in (
                '.gl-candidate[aria-disabled="false"]',
                f".gl-socket:nth-of-type({turn * 2 % 3 + 1})",
            )
        ],
    ),
    "the campaign": (
        "gl.GearboxWidget(gl.Gearbox(gl.CAMPAIGN[::-1], practice=True))",
        [
            part
            for turn in range(12)
            for part in (
                f'.gl-candidate[aria-disabled="false"]{" ~ [aria-disabled=false]" * (turn % 2)}',
                f".gl-socket:nth-of-type({turn * 5 % 6 + 1})",
            )
        ],
    ),
}


def test_click_to_frame(notebook):
    times = {name: [] for name in CLICKED}
    for _ in range(3):
        for name, (code, selectors) in CLICKED.items():
            root = notebook.show(code)
            # A turning train's counts change all the time, so only its buttons are watched.
            watched = root.locator(".gl-levers") if name == "a shift" else root
            times[name] += move_to_frame(watched, clicks(selectors))
    ratios = {name: median(found) / median(times["counter"]) for name, found in times.items()}
    for name, ratio in ratios.items():
        print(
            f"\nclick to frame, {name}: {median(times[name]):.1f} ms, {ratio:.2f} of the counter",
            end="",
        )
    assert max(ratios.values()) <= 1.5


def test_solutions_against_trying_every_layout():
    largest = gl.CAMPAIGN[-1]

    def pruned():
        contacts_of.cache_clear()
        return largest.solutions()

    ours = min(repeat(pruned, number=1, repeat=5))
    theirs = min(repeat(lambda: brute.running(largest), number=1, repeat=3))
    print(f"\nsolutions(): {ours * 1e3:.1f} ms, {theirs / ours:.0f} times faster than brute force")
    assert theirs / ours >= 20


def start_time(code):
    program = f"import time; t = time.perf_counter(); {code}; print(time.perf_counter() - t)"
    return float(subprocess.check_output([sys.executable, "-c", program]))


@pytest.mark.parametrize(
    ("code", "least"),
    [("import gearlab", 8), ("import gearlab as gl; gl.simple_train(12, 30).solve()", 3.5)],
)
def test_import_time(code, least, monkeypatch, tmp_path):
    # Both start from bytecode, as they do once pip has installed them.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path))
    start_time(f"{code}; import sympy")
    runs = [(start_time(code), start_time("import sympy")) for _ in range(9)]
    ours, theirs = map(median, zip(*runs, strict=True))
    print(f"\n{code}: {ours * 1e3:.0f} ms, {theirs / ours:.1f} times faster than sympy's import")
    assert theirs / ours >= least
