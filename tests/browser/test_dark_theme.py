"""Still pictures and plots in each theme, measured in pixels on the screen and in inks on paper."""

import io
import re

import nbformat
import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect
from pypdf import PdfReader

import gearlab as gl
from gearlab.drawing.core.palette import DARK, LIGHT
from gearlab.pages.markup import output_html
from tests.browser.pages import saved

MOTION = "gl.simple_train(12, 36).solve()"
CELLS = {  # Each with some colours that it must show.
    "still": (MOTION, ["ink", "cw-soft", "ccw-soft"]),
    "assigned plot": (f"chart = gl.plot_speeds({MOTION})", ["ink", "cw", "ccw"]),
    "shown plot": (
        f"import matplotlib.pyplot as plt\ngl.plot_train({MOTION})\nplt.show()",
        ["cw-soft", "ccw-soft"],
    ),
    "lesson": ('gl.lesson_figure("piles")', ["ink", "good"]),
}


def pixels(element):
    """Return the colours on the screen, the commonest first."""
    picture = Image.open(io.BytesIO(element.screenshot())).convert("RGB")
    return [colour for _, colour in sorted(picture.getcolors(2**24), reverse=True)]


def assert_dark(element, names):
    seen = pixels(element)
    assert seen[0] == ImageColor.getrgb(DARK["paper"])
    for name in names:
        wanted = ImageColor.getrgb(DARK[name])
        assert any(all(abs(a - b) < 12 for a, b in zip(each, wanted, strict=True)) for each in seen)


def is_light(element):
    return min(pixels(element)[0]) > 240


def printed_fills(tab):
    reader = PdfReader(io.BytesIO(tab.pdf()))
    objects = map(reader.get_object, range(1, reader.trailer["/Size"]))
    drawn = b"".join(each.get_data() for each in objects if hasattr(each, "get_data"))
    fills = re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) rg", drawn)
    return {"#" + bytes(round(255 * float(part)) for part in fill).hex() for fill in fills}


@pytest.mark.jupyter
@pytest.mark.parametrize(("code", "names"), CELLS.values(), ids=CELLS)
def test_an_output_shows_once_and_follows_jupyterlab_and_not_the_system(notebook, code, names):
    notebook.run(code)
    image = notebook.page.locator(".jp-OutputArea img")
    expect(image).to_have_count(1)
    notebook.page.emulate_media(color_scheme="dark")
    assert is_light(image)
    notebook.page.emulate_media(color_scheme="light")
    notebook.theme("Dark")
    assert_dark(image, names)


@pytest.mark.jupyter
def test_jupyterlab_in_the_dark_prints_light_pictures(notebook):
    notebook.run(f"display({MOTION})\nchart = gl.plot_train({MOTION})")
    notebook.theme("Dark")
    fills = printed_fills(notebook.page)
    assert LIGHT["ccw-soft"] in fills
    assert DARK["ccw-soft"] not in fills


def test_a_page_follows_the_device_and_prints_light(browser, tmp_path):
    path = tmp_path / "page.html"
    saved(f"gl.TrainWidget({MOTION})", path)
    motion = eval(MOTION)
    outputs = (
        nbformat.v4.new_output("display_data", {"text/html": shown._repr_html_()})
        for shown in (motion, gl.plot_train(motion).figure)
    )
    # With no last script, the widget never starts, and its picture stays.
    page = path.read_text(encoding="utf-8").partition("</main>")[0]
    path.write_text(page + "".join(output_html(each, tmp_path) for each in outputs), "utf-8")
    with browser.new_context(offline=True) as context:
        tab = context.new_page()
        tab.goto(path.as_uri())
        pictures = tab.locator(".picture > svg, .output img").all()
        assert [is_light(picture) for picture in pictures] == [True] * 3
        tab.emulate_media(color_scheme="dark")
        expect(tab.locator("html")).to_have_attribute("theme", "dark")
        for picture in pictures:
            assert_dark(picture, ["cw-soft", "ccw-soft"])
        tab.add_style_tag(content="img { color-scheme: light }")  # As WebKit has it.
        for picture in pictures:
            assert_dark(picture, ["cw-soft", "ccw-soft"])
        fills = printed_fills(tab)
        assert LIGHT["ccw-soft"] in fills
        assert fills.isdisjoint([DARK["ccw-soft"], DARK["ink"]])


def test_a_worksheet_stays_light_on_a_dark_device(browser, tmp_path):
    gl.worksheet(["Ada"], tmp_path / "sheets")
    with browser.new_context(color_scheme="dark") as context:
        tab = context.new_page()
        tab.goto(next(tmp_path.rglob("sheet-*.html")).as_uri())
        assert is_light(tab.locator(".figure svg").first)
