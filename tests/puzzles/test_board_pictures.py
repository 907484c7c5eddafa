"""The machines and the totals on a Gearbox's board."""

from fractions import Fraction
from itertools import permutations

import pytest
import shapely

import gearlab as gl
from gearlab.drawing.core.scene import Group, MovingDashes, PoseCycle
from gearlab.drawing.core.viewport import Viewport
from gearlab.puzzles.gearbox import solver
from gearlab.puzzles.gearbox.picture.board_cache import board_picture_of
from gearlab.puzzles.gearbox.picture.machines import choice, targets
from gearlab.puzzles.gearbox.solver import running_layouts, spans_to_keep_apart
from tests.drawing.shapes import gears, label_boxes, label_faults, placed

PAGES = {"phone": Viewport(352, 368), "laptop": Viewport(612, 360)}
ALL = (*gl.CAMPAIGN, *gl.LEVELS)


def machine_speeds(board, scene, end):
    """Return the speed of each moving part of the machine at one end."""
    centre = board.arrangement.machines[end].centre
    machine = next(part for part in scene.parts if part.at == centre)
    moving = (Group, MovingDashes, PoseCycle)
    return {part.speed for part in machine.parts if isinstance(part, moving) and part.speed}


@pytest.mark.parametrize("level", ALL, ids=lambda level: level.title[:12])
def test_the_machines_move_only_when_the_train_runs_and_then_at_its_speed(level):
    board = board_picture_of(level)
    layouts = list(running_layouts(level)) if level.goal else level.solutions()
    for layout in layouts[:3]:
        verdict = level.check(layout)
        running, waiting = (board.scene(verdict, tested) for tested in (True, False))
        assert 1 in machine_speeds(board, running, "driver")
        assert verdict.speed_ratio in machine_speeds(board, running, "target")
        assert not any(machine_speeds(board, waiting, end) for end in ("driver", "target"))


def test_every_title_that_names_a_machine_is_a_levels():
    assert choice._BY_TITLE.keys() < {level.title.partition(".")[0] for level in ALL}
    assert choice.machines_of(gl.CAMPAIGN[-1])["target"] is targets.moon


def test_the_fan_blows_backward_when_it_turns_backward():
    level = gl.CAMPAIGN[3]
    for layout, ratio in running_layouts(level).items():
        scene = board_picture_of(level).scene(level.check(layout), tested=True)
        winds = [part for part, _ in placed(scene.parts) if isinstance(part, MovingDashes)]
        assert {wind.speed > 0 for wind in winds} == {ratio == Fraction(3, 2)}


@pytest.mark.parametrize("page", PAGES)
def test_every_board_and_its_rack_fit_a_page(page):
    for level in ALL:
        board = board_picture_of(level, PAGES[page])
        assert board.box.width <= PAGES[page].width + 0.01, level.title
        assert board.box.height + board.arrangement.rack_height <= PAGES[page].height + 0.01, (
            level.title
        )


@pytest.mark.parametrize("page", PAGES)
def test_totals_stay_clear_of_the_gears(page):
    for level in gl.CAMPAIGN:
        (solution,) = level.solutions()
        count = len(solution)
        layouts = [solution[:n] + (None,) * (count - n) for n in range(count + 1)]
        for layout in (*layouts, *running_layouts(level)):
            scene = board_picture_of(level, PAGES[page]).scene(level.check(layout), tested=False)
            totals = [
                shapely.box(*part.box.padded(-0.5))
                for part, _ in placed(scene.parts)
                if getattr(part, "border", None)
            ]
            assert totals or any(layout)
            for _, gear in gears(scene):
                assert not any(map(gear.intersects, totals)), (level.title, layout)


@pytest.mark.parametrize("viewport", [*PAGES.values(), Viewport(236, 296), Viewport(236, 396)])
def test_the_faults_of_any_full_board_are_labelled_inside_it(viewport):
    for level in gl.LEVELS:
        for layout in permutations(level.candidates):
            scene = board_picture_of(level, viewport).scene(level.check(layout), tested=True)
            assert label_faults(scene) == [], (level.title, layout)


def test_only_the_totals_that_a_solution_keeps_apart_are_marked_so():
    marked = {}
    for number, level in enumerate(gl.CAMPAIGN, 1):
        scene = board_picture_of(level).scene(level.check([None] * len(level.sockets)), False)
        if texts := [text for text, _ in label_boxes(scene) if text.startswith("<")]:
            marked[number] = texts
            teeth = level.check(level.solutions()[0]).train.gears
            assert all(teeth[a] + teeth[b] < total for a, b, total in spans_to_keep_apart(level))
    assert marked == {11: ["<48"], 18: ["<42"], 20: ["<55"], 21: ["<48"], 23: ["<50"], 24: ["<63"]}


def test_a_board_does_not_wait_for_a_search_of_very_many_trains(monkeypatch):
    stack = [(0, 0, layer) for layer in range(1, 7)]
    assert (
        solver.quick_running_layouts(
            gl.Level((0, 0, 10), (40, 0, 10), stack, range(11, 19), goal=-1)
        )
        is None
    )
    monkeypatch.setattr(solver, "_QUICK_STEPS", solver._QUICK_STEPS // 4)
    assert all(
        solver.quick_running_layouts(level) == running_layouts(level) for level in gl.CAMPAIGN
    )


def test_no_train_from_the_turbines_rack_is_faster_than_its_goal():
    level = gl.CAMPAIGN[20]
    assert max(running_layouts(level).values(), key=abs) == level.goal
