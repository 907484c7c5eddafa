"""The 3D view with WebGL in software, against an empty page and the barest widget in the same run."""

from itertools import pairwise
from statistics import mean, median

import pytest

from tests.benchmarks.page import COUNTER, clicks, move_to_frame
from tests.benchmarks.test_live_trains import FRAMES

pytestmark = pytest.mark.bench

BOUNDS = {"manual gearbox": 2, "longcase clock": 2, "clock": 2, "eight-speed automatic": 4}
ANSWERS = '{subtree: true, attributeFilter: ["aria-pressed", "data-chosen"]}'
CLICKED = {
    "shift": [f".gl-buttons button:nth-of-type({n})" for n in (2, 3, 1)],
    "choice": [f"tbody tr:nth-child({n})" for n in (1, 2, 3)],
}
# The page does not wait for a picture, so its frames would not show one that is late.
NOTE_PICTURES = """canvas => {
    const pen = canvas.getContext("2d"), copy = pen.drawImage.bind(pen);
    window.pictures = [];
    pen.drawImage = (...what) => { copy(...what); pictures.push(performance.now()) };
}"""


def shown(notebook, name):
    root = notebook.show(f"gl.TrainWidget(gl.gallery.get({name!r}))")
    root.locator(".gl-model span").first.wait_for()
    notebook.page.wait_for_timeout(1500)
    root.locator("canvas").evaluate(NOTE_PICTURES)
    return root


@pytest.mark.parametrize("name", BOUNDS)
def test_frames(notebook, name):
    empty, busy = [], []
    for _ in range(3):
        notebook.run("")
        empty += notebook.page.evaluate(FRAMES)
        canvas = shown(notebook, name).locator("canvas")
        notebook.page.wait_for_timeout(2500)
        busy += [later - earlier for earlier, later in pairwise(notebook.page.evaluate("pictures"))]
        size = canvas.evaluate("c => [c.clientWidth, c.clientHeight, c.width / c.clientWidth]")
    ratio = mean(busy) / mean(empty)
    print(f"\nframe of the {name}: {mean(busy):.1f} ms, {ratio:.2f} of an empty page", end="")
    print(", {} by {} pixels, at a scale of {:.1f}".format(*size), end="")
    assert ratio <= BOUNDS[name]


@pytest.mark.parametrize("move", CLICKED)
@pytest.mark.parametrize("name", ["manual gearbox", "eight-speed automatic"])
def test_a_click_to_the_next_frame(notebook, name, move):
    bare, ours = [], []
    for _ in range(3):
        bare += move_to_frame(notebook.show(COUNTER), clicks(["button"]))
        # The counts of turns change all the time, so they are not watched.
        ours += move_to_frame(shown(notebook, name), clicks(CLICKED[move]), changes=ANSWERS)
    ratio = median(ours) / median(bare)
    print(f"\n{move} to frame, {name}: {median(ours):.1f} ms, {ratio:.2f} of the counter", end="")
    assert ratio <= 2
