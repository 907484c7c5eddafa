"""The live trains in real JupyterLab, each against the barest page or widget in the same run."""

from statistics import mean, median

import pytest

from tests.benchmarks.page import COUNTER, clicks, move_to_frame

pytestmark = pytest.mark.bench

FRAMES = """async () => {
    const stamps = [];
    while (stamps.length <= 120) stamps.push(await new Promise(requestAnimationFrame));
    return stamps.slice(1).map((stamp, i) => stamp - stamps[i]);
}"""


def slides(values):
    """A move that does to the first slider what it does to itself as it is dragged."""
    track = 'picture.closest(".gl-explorer").querySelector(".noUi-target")'
    return f"(picture, i) => {track}.noUiSlider.set({list(values)}[i])"


# A drag goes a tooth or two at a time. A click on the track jumps past what was drawn ahead.
DRAG = slides(20 + 3 * step // 2 for step in range(24))
JUMPS = slides(20 + 37 * step % 80 for step in range(24))

EXPLORED = {
    "simple": "gl.simple_train(12, 30, 24)",
    "compound": "gl.compound_train((12, 36), (10, 40))",
    "planetary": "gl.planetary_train(18, 12, 42)",
}


BUSY = {
    "200 gears": "gl.simple_train(*[12, 20, 16, 24] * 50)",
    "a differential": "gl.differential(12, 60).solve({'pinion': 10, 'left': -3}), view='plan'",
    "a bicycle": "gl.gallery.get('bicycle').train",
    "an eight-speed": "gl.gallery.get('eight-speed automatic').transmission['5'], view='side'",
}


SOLVED = """
run = gl.Gearbox(gl.CAMPAIGN[{}:])
for socket, teeth in enumerate(run.level.solutions()[0]):
    if teeth:
        run.place(run.level.candidates.index(teeth), socket)
run.test()
gl.GearboxWidget(run)"""
VIEWS = ("contact", "string", "force", "sliding", "cutter")
WIDGETS = {
    **{name: f"gl.TrainWidget({train})" for name, train in BUSY.items()},
    **{f"teeth, {n}": f"gl.ToothWidget(gl.ToothPair(12, 30), view={n!r})" for n in VIEWS},
    "teeth, straight": "gl.ToothWidget(gl.ToothPair(12, 30))",
    **{f"level {number}": SOLVED.format(number - 1) for number in (2, 4, 21, 24)},
}


def show_widget(notebook, name):
    root = notebook.show(WIDGETS[name])
    if name == "teeth, straight":
        root.get_by_role("switch", name="Straight teeth").click()
        root.get_by_role("switch", name="Straight teeth", checked=True).wait_for()
    return root


@pytest.mark.parametrize("name", WIDGETS)
def test_frames_on_a_slow_processor(notebook, name):
    slowed = 1 if name == "a differential" else 2  # Its hundred moving parts need the full speed.
    tools = notebook.page.context.new_cdp_session(notebook.page)

    def throttled_frames():
        tools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        try:
            return notebook.page.evaluate(FRAMES)
        finally:
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    empty, busy = [], []
    for _ in range(3):
        notebook.run("")
        empty += throttled_frames()
        root = show_widget(notebook, name)
        notebook.page.wait_for_timeout(1000)
        before = root.locator(".gl-picture, .gl-board").screenshot()
        busy += throttled_frames()
        assert root.locator(".gl-picture, .gl-board").screenshot() != before
    ratio = mean(busy) / mean(empty)  # A median would hide every dropped frame, up to half of them.
    print(f"\nframe with {name}: {mean(busy):.1f} ms, {ratio:.2f} of an empty page", end="")
    assert ratio <= 1.2


@pytest.mark.parametrize(("move", "bound"), [(DRAG, 1.5), (JUMPS, 4)], ids=["drag", "jumps"])
def test_slider_to_redrawn_train(notebook, move, bound):
    # Moves come too fast for the plot, which waits until the slider rests.
    times = {name: [] for name in ["counter", *EXPLORED]}
    for _ in range(3):
        times["counter"] += move_to_frame(notebook.show(COUNTER), clicks(["button"]), pause=100)
        for name, train in EXPLORED.items():
            root = notebook.show(f"gl.RatioExplorer({train})")
            root.locator(".gl-plot svg").wait_for()
            times[name] += move_to_frame(root.locator(".gl-picture"), move, pause=100)
    ratios = {name: median(found) / median(times["counter"]) for name, found in times.items()}
    for name, ratio in ratios.items():
        took = median(times[name])
        print(f"\nslider to frame, {name}: {took:.1f} ms, {ratio:.2f} of the counter", end="")
    assert max(ratios.values()) <= bound


# A drag stays within what was drawn ahead. A move of each slider in turn never does.
@pytest.mark.parametrize(("sliders", "bound"), [(1, 2), (2, 8)], ids=["drag", "jumps"])
def test_slider_to_redrawn_teeth(notebook, sliders, bound):
    move = f"""(picture, i) => {{
        const slider = picture.closest(".gearlab").querySelectorAll(".gl-sliders input")[i % {sliders}];
        slider.valueAsNumber += 1;
        slider.dispatchEvent(new Event("input"));
    }}"""
    cases = ["counter", "teeth, contact", "teeth, string", "teeth, straight"]
    times = {name: [] for name in cases}
    for _ in range(3):
        times["counter"] += move_to_frame(notebook.show(COUNTER), clicks(["button"]), pause=100)
        for name in cases[1:]:
            picture = show_widget(notebook, name).locator(".gl-picture")
            times[name] += move_to_frame(picture, move, pause=100)
    ratios = {name: median(found) / median(times["counter"]) for name, found in times.items()}
    for name, ratio in ratios.items():
        took = median(times[name])
        print(f"\nslider to frame, {name}: {took:.1f} ms, {ratio:.2f} of the counter", end="")
    assert max(ratios.values()) <= bound
