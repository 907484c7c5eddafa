from itertools import combinations

import pytest

import gearlab as gl
from gearlab.drawing.core.viewport import DESKTOP, PHONE
from gearlab.puzzles.gearbox.campaign import CHAPTERS
from gearlab.puzzles.gearbox.level_spec import level_identity
from gearlab.puzzles.gearbox.picture.board_cache import board_picture_of
from scripts.find_campaign import RECIPES, first_levels
from tests.drawing.shapes import gears, label_faults
from tests.puzzles import brute

NUMBERS = range(1, 25)


def test_there_are_four_chapters_of_six_and_each_level_has_its_words():
    assert [len(chapter.levels) for chapter in CHAPTERS] == [6] * 4
    assert len({level.title for level in gl.CAMPAIGN}) == len(gl.CAMPAIGN) == len(RECIPES) == 24
    assert all(level.story and len(level.hints) >= 2 for level in gl.CAMPAIGN)


@pytest.mark.parametrize("number", NUMBERS)
def test_brute_force_finds_one_clean_solution_and_a_tempting_layout(number):
    level = gl.CAMPAIGN[number - 1]
    running, referee = brute.running(level), brute.Referee(level)
    clean = [
        layout
        for layout in running
        if all(abs(gap) < 0.15 or gap > 14 for gap in referee.gaps(layout).values())
    ]
    (solution,) = (layout for layout, ratio in running.items() if ratio == level.goal)
    assert level.solutions() == [solution]
    assert solution in clean
    tempting = [layout for layout in clean if layout != solution]
    assert {level.check(layout).kind for layout in tempting} == {"wrong_ratio"}
    if number > 6:  # Another layout fits as well, and turns the same way, so size cannot decide.
        assert any(running[layout] * level.goal > 0 for layout in tempting)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_teeth_of_a_solution_interleave_as_it_turns(number):
    level = gl.CAMPAIGN[number - 1]
    verdict = level.check(level.solutions()[0])
    scene = board_picture_of(level).scene(verdict, tested=True)
    for step in range(7):
        shapes = dict(gears(scene, step / 17.3))
        assert not any(a.intersects(b) for a, b in combinations(shapes.values(), 2))
        assert all(shapes[a].convex_hull.intersects(shapes[b]) for a, b in verdict.train.meshes)


@pytest.mark.parametrize("room", [DESKTOP, PHONE])
def test_every_board_fits_its_room_with_its_labels_apart(room):
    generated = [gl.Level.generate(2 + seed % 5, seed, goal=True) for seed in range(20)]
    for level in (*gl.CAMPAIGN, *generated):
        board = board_picture_of(level, room)
        assert board.box.width <= room.width, level
        for layout in ([None] * len(level.sockets), level.solutions()[0]):
            assert label_faults(board.scene(level.check(layout), tested=True)) == [], level


@pytest.mark.parametrize("number", [1, 4, *NUMBERS[5:]])
def test_the_script_still_finds_the_level(number):
    assert level_identity(gl.CAMPAIGN[number - 1]) in map(level_identity, first_levels(number))
