"""The 3D model, rebuilt from what the page is sent and measured with manifold3d."""

from itertools import cycle, pairwise

import numpy as np
import pytest

import gearlab as gl
from gearlab.model.train import axles_of, mechanism_of
from gearlab.parts.belt import FlexibleDrive
from gearlab.parts.reducer import ClosedGearbox
from tests.drawing.solids import Machine
from tests.drives import EVERY_JOINT, HUMPAGE, SOLD, in_a_row
from tests.gearboxes import REAL, automatic, manual
from tests.machines import compound, epicyclic, in_series
from tests.published import CASES, motion_of

# The golden ratio spreads these over a whole turn, and over each tooth's pitch too.
CLOCKS = [n * 0.618034 % 1 for n in range(1, 8)]
BACKLASH = 0.25  # The most by which teeth in mesh may stand apart, in modules.

MACHINES = {name: gl.gallery.get(name) for name in gl.gallery.names()}
MACHINES = {name: each for name, each in MACHINES.items() if not each.transmission}
MACHINES |= REAL | SOLD | {case["id"]: motion_of(case) for case in CASES}
MACHINES |= {
    "Humpage": HUMPAGE.solve({"B": 1, "C": 0}),
    "every joint": EVERY_JOINT,
    "road wheels": gl.differential(12, 48).solve({"pinion": 4, "left": -1.5}),
    "three sets": in_series(3),
    "six planets": gl.planetary_train(48, 12, 72, planets=6),
    "pinion in a ring": gl.Train({"A": 15, "R": 50}, [("A", "R")], internal=["R"]),
    "four in a loop": gl.Train(dict.fromkeys("ABCD", 20), [*pairwise("ABCDA")]),
    "worm on a worm": gl.drive(gl.Worm(1, 30), gl.Worm(4, 24, hand="left")),
}
for make in (compound, in_a_row, manual, automatic):
    MACHINES |= {f"{make.__name__} {seed}": make(seed) for seed in range(8)}
each_machine = pytest.mark.parametrize("name", MACHINES)


@each_machine
def test_nothing_intersects_through_a_whole_turn_even_when_pulled_apart(name):
    machine = Machine(MACHINES[name])
    clocks = cycle(CLOCKS)
    found = set()
    for motion in machine.each_shift():
        for apart in (0, 0.5) if machine.shifts else (0, 0, 0, 0, 0.3, 1):
            found |= machine.collisions(0 if motion.jam else next(clocks), apart)
    if name == "longcase clock":
        assert "Only sketched: pin." in machine.state["note"]
        found.discard(("pin", "moon"))
    assert found == set()


@each_machine
def test_gears_in_mesh_touch(name):
    machine = Machine(MACHINES[name])
    joints = mechanism_of(machine.presenter.train).listed_joints
    pairs = [joint.ends for joint in joints if not isinstance(joint, FlexibleDrive | ClosedGearbox)]
    gaps = machine.gaps(pairs, 0 if machine.motion.jam else CLOCKS[0])
    assert {pair: gap for pair, gap in gaps.items() if gap > BACKLASH} == {}


@each_machine
def test_each_wheel_turns_at_the_solvers_speed(name):
    machine = Machine(MACHINES[name])
    axles = axles_of(machine.presenter.train)
    for motion in (each for each in machine.each_shift() if not each.jam):
        cranked = abs(machine.presenter._current_drawing().crank_speed)
        spins = dict(machine.spins())
        assert spins.keys() >= set(motion.train.gears)
        for member in spins.keys() & motion.speeds.keys():
            spin = spins[member]
            speed = float(motion.speeds[member] / cranked)
            carrier = axles.carrier_of(member)
            if carrier in axles.carried_bevels:  # Its speed is that on its own tilted axle.
                spin = spin - machine.spin_of(carrier)
            if axles.mechanism.is_spur:  # z points away from the viewer.
                assert spin == pytest.approx([0, 0, speed], rel=1e-4, abs=1e-4), member
            assert np.linalg.norm(spin) == pytest.approx(abs(speed), rel=1e-4, abs=1e-4), member


@pytest.mark.parametrize("seed", range(30))
def test_a_tangle_of_planets_is_sound_or_says_what_is_wrong(seed):
    train, given = epicyclic(seed)
    machine = Machine(train.solve(given))
    if not machine.is_drawn:
        assert machine.presenter.snapshot()["note"].startswith("There is no 3D view: ")
    elif machine.collisions(0 if machine.motion.jam else CLOCKS[0]):
        assert "No way was found to keep" in machine.state["note"]


def test_the_measurements_see_a_gear_that_is_out_of_phase_or_out_of_place():
    machine = Machine(gl.simple_train(12, 36))
    wheel = next(
        part for part in machine.model["parts"] if part["isWheel"] and part["member"] == "B"
    )
    wheel["angle"] += 0.5 / 36
    assert machine.collisions(0) == {("A", "B")}
    machine.model["frames"][wheel["frame"]]["at"] = (40, 0, 0)
    assert machine.gaps([("A", "B")], 0)["A", "B"] > BACKLASH
