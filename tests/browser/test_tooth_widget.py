import pytest
from playwright.sync_api import expect

from tests.browser.audit import button, press, stat

SHOW = "w = gl.ToothWidget(gl.ToothPair(18, 30)); w"
# For each dot that shows, whether the ring of points just round it is in each gear.
DOTS = """root => {
    const [first, second] = [...root.querySelectorAll(".gl-picture [data-speed] path")];
    const dots = [...root.querySelectorAll(".gl-picture [data-speed] circle")]
        .map(dot => dot.getBoundingClientRect()).filter(box => box.height > 4);
    return dots.map(({x, y, width, height}) => [first, second].map(gear => {
        const near = [0, 1, 2, 3, 4, 5, 6, 7].map(step => new DOMPoint(
            x + width / 2 + 2.5 * Math.cos(step * Math.PI / 4),
            y + height / 2 + 2.5 * Math.sin(step * Math.PI / 4),
        ).matrixTransform(gear.getScreenCTM().inverse()));
        const inside = near.filter(point => gear.isPointInFill(point)).length;
        return 0 < inside && inside < 8;
    }));
}"""


@pytest.mark.parametrize("straight", [False, True])
def test_as_it_is_turned_each_dot_is_on_the_edge_of_both_gears(notebook, straight):
    root = notebook.show(SHOW)
    if straight:
        switch = root.get_by_role("switch", name="Straight teeth")
        switch.click()
        expect(switch).to_be_checked()
    counts = set()
    for step in range(-60, 61, 7):
        root.get_by_label("Turn by hand").fill(str(step))
        dots = root.evaluate(DOTS)
        assert all(map(all, dots)), step
        counts.add(len(dots))
    assert counts == ({1} if straight else {1, 2})
    expect(button(root, "Play")).to_be_visible()


def test_a_fast_drag_ends_where_it_was_left_and_reset_goes_back(notebook):
    root = notebook.show(SHOW)
    slider = root.get_by_label("Driven teeth")
    slider.focus()
    press(notebook.page, "ArrowRight " * 6)
    expect(stat(root, "Gear ratio")).to_have_text("2:1")
    expect(slider).to_have_attribute("aria-valuetext", "36")
    press(notebook.page, "r")
    expect(stat(root, "Gear ratio")).to_have_text("5:3")
    expect(slider).to_have_value("24")


@pytest.mark.jupyter
def test_python_sees_the_sliders_and_the_page_sees_python(notebook):
    root = notebook.show(SHOW)
    root.get_by_label("Pressure angle").fill("22")
    expect(stat(root, "Contact ratio")).to_have_text("1.43")
    notebook.python("assert w.pair.pressure_angle == 25; w.pair = gl.ToothPair(8, 'rack')")
    expect(root.get_by_role("status")).to_contain_text("undercut")
    expect(root.get_by_label("Driven teeth")).to_have_count(0)
