from functools import cache
from itertools import combinations, permutations

import pytest
from shapely import box

import gearlab as gl
from gearlab.puzzles.gearbox.picture.board_cache import board_picture_of
from scripts.find_levels import RECIPES, find_levels
from tests.drawing.shapes import gears, label_boxes, label_faults
from tests.puzzles.boards import failing
from tests.puzzles.test_level import brute_force, clearances


@cache
def levels(sockets):
    return [gl.Level.generate(sockets, seed) for seed in range(24)]


def one_of_each_idea(sockets):
    return {level.title.split(".")[0]: level for level in levels(sockets)}


@pytest.mark.parametrize("sockets", [3, 4])
def test_a_generated_level_has_one_solution_and_is_as_clean_as_the_fixed_five(sockets):
    assert len(set(levels(sockets))) == len(levels(sockets))
    for level in levels(sockets):
        layouts = list(permutations(level.candidates))
        (solution,) = (each for each in layouts if brute_force(level, each)[0] == "valid")
        assert level.solutions() == [solution]
        assert len(set(level.candidates)) == len(level.sockets) == sockets
        assert solution not in (level.candidates, level.candidates[::-1])
        assert all(level.driver[0] < x < level.target[0] for x, _ in level.sockets)
        assert all(abs(gap) < 0.1 or gap > 14 for gap in clearances(level, solution).values())
        gaps = (abs(gap) for each in layouts for gap in clearances(level, each).values())
        assert not any(0.11 < gap < 2.9 for gap in gaps)


@pytest.mark.parametrize("sockets", [3, 4])
def test_the_levels_vary_and_each_title_is_true(sockets):
    ideas, directions = set(), set()
    for level in levels(sockets):
        verdict, idea = level.check(level.solutions()[0]), level.title.split(".")[0]
        meshes, names = verdict.train.meshes, verdict.train.gears
        forks = max(sum(gear in mesh for mesh in meshes) for gear in names) > 2
        loose_end = any(sum(gear in mesh for mesh in meshes) == 1 for gear in "QWET")
        assert (len(meshes) == len(names)) == (idea == "A loop")
        assert (forks or loose_end) == (idea != "A chain")
        if idea == "A trap":
            (trap,) = failing(level, "direction_conflict")
            assert level.check(trap).overlaps == ()
        ideas.add(idea)
        directions.add(verdict.speed_ratio > 0)
    assert ideas == {"A chain", "A branch", "A loop"} | ({"A trap"} if sockets == 4 else set())
    assert directions == {True, False}


@pytest.mark.parametrize("sockets", [3, 4])
def test_no_teeth_of_a_solved_level_overlap_through_a_whole_turn(sockets):
    for level in one_of_each_idea(sockets).values():
        verdict = level.check(level.solutions()[0])
        scene = board_picture_of(level).scene(verdict, tested=True)
        slowest = min(map(abs, verdict.train.solve().speeds.values()))
        for step in range(31):  # A prime, so that the samples fall at every phase of a tooth.
            shapes = dict(gears(scene, step / 31 / slowest))
            assert not any(a.intersects(b) for a, b in combinations(shapes.values(), 2))
            assert all(shapes[a].convex_hull.intersects(shapes[b]) for a, b in verdict.train.meshes)


@pytest.mark.parametrize("sockets", [3, 4])
def test_labels_keep_clear_of_the_gears_and_of_each_other(sockets):
    for level in levels(sockets):
        scene = board_picture_of(level).scene(level.check(level.solutions()[0]), tested=True)
        names = [box(*room) for text, room in label_boxes(scene) if len(text) > 2]
        assert label_faults(scene) == []
        assert not any(name.intersects(gear) for name in names for _, gear in gears(scene))


def test_a_seed_gives_the_level_that_it_always_has():
    level = gl.Level.generate(4, "Ada")
    assert level == gl.Level.generate(4, " ada") != gl.Level.generate(4, "Ben")
    assert (level.solutions(), tuple(map(float, level.target))) == (
        [(22, 18, 26, 12)],
        (244.7, 20.4, 22.0),
    )
    assert gl.Level.generate(3) != gl.Level.generate(3)


def test_a_generated_level_can_be_saved_and_played(tmp_path):
    level = levels(4)[0]
    level.save(tmp_path / "level.json")
    run = gl.Gearbox(levels=[gl.Level.load(tmp_path / "level.json")])
    for socket, teeth in enumerate(level.solutions()[0]):
        run.place(level.candidates.index(teeth), socket)
    run.test()
    assert (run.level, run.status) == (level, "won")


def test_the_search_still_finds_the_first_fixed_level():
    found, fixed = find_levels("reach", RECIPES["reach"].chosen + 1)[-1], gl.LEVELS[0]
    assert (found.sockets, found.target) == (fixed.sockets, fixed.target)


@pytest.mark.parametrize(
    ("sockets", "seed", "cause"),
    [(2, 1, "from 3 to 4"), (5, 1, "from 3 to 4"), ("many", 1, "sockets"), (4, 1.5, "A seed is")],
)
def test_a_bad_request_is_refused_with_the_cause(sockets, seed, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        gl.Level.generate(sockets, seed)
