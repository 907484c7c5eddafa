"""A kit's display."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.audit import axe_violations, overflows, press, small_targets
from tests.browser.slow import NOTEBOOK7
from tests.browser.test_solid import canvas, pixels, show, still  # noqa: F401

KIT = "gl.Kit(gl.compound_train((12, 36), (12, 48)))"


def labels(root):
    return root.locator(".gl-model span")


# The site gets shapely from Pyodide's own server, which these tests do not reach.
@pytest.mark.hosts("lab", NOTEBOOK7, pytest.param("page", marks=pytest.mark.page))
def test_a_step_labels_its_own_parts(notebook):
    root = show(notebook, KIT)
    expect(root.get_by_label("Pull apart")).to_have_value("1")
    whole = ["base", "A", "B", "C", "D", "pointer", "crank"]
    expect(labels(root)).to_have_text(whole)
    step = root.get_by_role("button", name="then pointer")
    step.click()
    expect(step).to_have_attribute("aria-pressed", "true")
    expect(labels(root)).to_have_text(["pointer", "spacer 7"])
    press(root.page, "n n")
    expect(labels(root)).to_have_text(whole)
    expect(root.locator("[aria-pressed=true]")).to_have_count(0)
    labels(root).filter(has_text="D").click()
    expect(root.locator("[aria-pressed=true]")).to_contain_text("then D")


def test_later_parts_fade(still):  # noqa: F811
    root = show(still, KIT)

    def coloured():
        still.page.wait_for_timeout(400)
        return (np.ptp(pixels(root)[..., :3].astype(int), axis=2) > 60).sum()

    whole = coloured()
    press(root.page, "n")
    expect(labels(root).first).to_have_text("base")
    assert coloured() < whole / 10


@pytest.mark.jupyter
def test_without_webgl_it_shows_a_still_picture(still):  # noqa: F811
    still.page.evaluate("window.hasWebGL = false")
    root = still.show(KIT)
    expect(root).to_contain_text("no WebGL")
    expect(root.get_by_alt_text("The kit, pulled apart")).to_be_visible()


@pytest.mark.parametrize(("theme", "width"), [("Light", 1100), ("Dark", 360)])
def test_axe_finds_nothing_and_every_target_is_44_pixels(notebook, theme, width):
    notebook.page.set_viewport_size({"width": width, "height": 1100})
    notebook.theme(theme)
    root = show(notebook, KIT)
    press(root.page, "n")
    expect(root.locator("[aria-pressed=true]")).to_have_count(1)
    assert axe_violations(root) == small_targets(root) == overflows(root) == []
    expect(root.get_by_alt_text("Parts to cut")).to_be_visible()
    expect(canvas(root)).to_be_visible()
