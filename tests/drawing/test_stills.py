import re
from itertools import permutations
from xml.etree import ElementTree

import pytest

import gearlab as gl
from gearlab.drawing.core.dark_theme import DARK_FOR_LIGHT
from gearlab.drawing.core.palette import DARK, LIGHT
from gearlab.puzzles.gearbox.picture.board_cache import board_picture_of
from gearlab.puzzles.ratchet import picture
from tests.drawing.shapes import gears, label_faults
from tests.puzzles.boards import EVERY_VERDICT, failing


def texts(subject):
    root = ElementTree.fromstring(subject._repr_svg_())
    return [element.text for element in root.findall(".//{*}text")]


@pytest.mark.parametrize("level", [*gl.LEVELS, EVERY_VERDICT])
def test_no_labels_collide_on_any_layout(level):
    for layout in permutations(level.candidates):
        assert label_faults(board_picture_of(level).scene(level.check(layout), tested=True)) == []


@pytest.mark.parametrize("teeth", [2, 5, 6, 8, 12, 13, 25, 60, 100])
def test_no_numbers_collide_on_a_dial(teeth):
    for mark in range(teeth):
        for is_compact in {False, teeth in picture.COMPACT_TEETH}:
            dial = picture.Dial(0, 0, mark, teeth, is_compact)
            assert label_faults(picture.dial_scene(dial)) == []


def test_each_fault_is_marked_on_the_board():
    assert {"gap 16", "overlap 16"} <= set(texts(gl.LEVELS[0].check([12, 20, 28])))
    assert "not driven" in texts(gl.LEVELS[2].check(failing(gl.LEVELS[2], "gear_isolated")[0]))
    assert "odd loop of 3" in texts(gl.LEVELS[4].check([22, 28, 12, 16]))


def test_a_gear_is_the_same_size_in_the_rack_and_on_the_board():
    level = gl.LEVELS[0]
    board = board_picture_of(level)
    on_board = dict(gears(board.scene(level.check([20, None, None]), tested=False)))["Q"]
    ((_, in_rack),) = gears(board.rack_gear(20))
    assert in_rack.area == pytest.approx(on_board.area)


def test_a_title_stays_text():
    title = '<i>&"\x00'
    assert '<i>&" ' in texts(gl.Level((0, 0, 20), (160, 0, 30), [(70, 0)], [15], title=title))


def test_games_picture_their_state():
    assert {"gear 1, mark 4", "released"} <= set(texts(gl.Ratchet([1, 2], [4, 0], 6)))
    assert any("Level 1 of 5" in text for text in texts(gl.Gearbox()))


def contrast(one, other):
    """The WCAG contrast ratio of two colours."""

    def luminance(colour):
        channels = (int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5))
        r, g, b = (c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker


@pytest.mark.parametrize("theme", [LIGHT, DARK])
@pytest.mark.parametrize("tone", ["cw", "ccw", "still", "fault", "gold", "good"])
def test_every_tone_can_be_read(theme, tone):
    assert contrast(theme[tone], theme["paper"]) >= 4.5
    assert contrast(theme["ink"], theme[f"{tone}-soft"]) >= 4.5
    assert contrast(theme[tone], theme[f"{tone}-soft"]) >= 3


def test_a_still_is_plainly_light_with_dark_rules_that_reach_no_other_picture():
    svg = gl.simple_train(12, 36).solve()._repr_svg_()
    picture, _, sheet = svg.partition("<style>")
    assert set(re.findall(r"#\w{6}", picture)) <= set(LIGHT.values())
    assert set(re.findall(r"([^{}]+)\[", sheet)) == {".gl-themed "}
    assert all(DARK_FOR_LIGHT[LIGHT[name]] == DARK[name] for name in LIGHT)


def test_a_teachers_own_picture_stays_on_light_paper(tmp_path):
    path = tmp_path / "picture.svg"
    path.write_text('<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>')
    question = gl.question(ask="number", text="How many?", answer=1, picture=path)
    assert "@media" not in question._repr_svg_()
