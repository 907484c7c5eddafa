"""The solver on long chains. Building the train or the equations is always counted."""

import gc
import random
import time
import tracemalloc
from fractions import Fraction
from itertools import pairwise

import pytest
import sympy

import gearlab as gl

pytestmark = pytest.mark.bench


def chain(length):
    return random.Random(1).choices(range(12, 61), k=length)


def with_gearlab(teeth):
    train = gl.simple_train(*teeth)
    return train.solve().speed_ratio


def with_a_bare_loop(teeth):
    speeds = [Fraction(1)]
    for a, b in pairwise(teeth):
        speeds.append(-speeds[-1] * a / b)
    return speeds[-1]


def with_linsolve(teeth):
    sympy.core.cache.clear_cache()
    w = sympy.symbols(f"w:{len(teeth)}")
    meshes = [teeth[i] * w[i] + teeth[i + 1] * w[i + 1] for i in range(len(teeth) - 1)]
    (speeds,) = sympy.linsolve([w[0] - 1, *meshes], w)
    return speeds[-1]


def with_gearpy(teeth):
    """gearpy simulates dynamics, in floats and without signs. This is its shortest run."""
    from gearpy import mechanical_objects, powertrain, solver, units, utils

    inertia = units.InertiaMoment(1, "kgm^2")
    speed, torque = units.AngularSpeed(1, "rad/s"), units.Torque(1, "Nm")
    motor = mechanical_objects.DCMotor("motor", inertia, speed, torque)
    gears = [mechanical_objects.SpurGear(f"g{i}", n, inertia) for i, n in enumerate(teeth)]
    utils.add_fixed_joint(motor, gears[0])
    for a, b in pairwise(gears):
        utils.add_gear_mating(a, b, efficiency=1)
    gears[-1].external_torque = lambda angular_position, angular_speed, time: units.Torque(0, "Nm")
    gears[-1].angular_position, gears[-1].angular_speed = units.AngularPosition(0, "rad"), speed
    steps = units.TimeInterval(1, "ms"), units.TimeInterval(2, "ms")
    solver.Solver(powertrain.Powertrain(motor)).run(*steps)
    return gears[-1].angular_speed.value / gears[0].angular_speed.value


def best_times(jobs, rounds):
    """Return the least processor time that each job took, in rounds that interleave them."""
    times = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, (way, teeth) in jobs.items():
            gc.collect()
            start = time.process_time()
            answer = way(teeth)
            times[name].append(time.process_time() - start)
            assert abs(float(answer)) == pytest.approx(teeth[0] / teeth[-1])
    return {name: min(found) for name, found in times.items()}


def test_a_chain_of_1000_gears():
    ways = [with_gearlab, with_a_bare_loop, with_linsolve, with_gearpy]
    times = best_times({way.__name__: (way, chain(1000)) for way in ways}, rounds=7)
    for name, seconds in times.items():
        print(
            f"\n{name}: {seconds * 1e3:.2f} ms, {seconds / times['with_gearlab']:.2f} of gearlab",
            end="",
        )
    assert times["with_linsolve"] >= 10 * times["with_gearlab"]


def mixed(joints):
    """Return a drive of about this many joints, shafts included, whose ratios keep cancelling."""
    rng, stages = random.Random(1), []
    teeth = [rng.randint(12, 60) for _ in range(joints // 2 + 1)]
    kinds = [gl.Belt, gl.Chain, gl.Bevel, lambda a, b: (a, b), gl.Worm]
    for a, b in pairwise(teeth):
        stages.append(rng.choice(kinds if a <= b else kinds[:-1])(a, b))
    return gl.drive(stages), teeth


def test_a_chain_of_1000_mixed_joints():
    """Only solving is timed here, since the two are built from arguments of different kinds."""
    spur, (drive, teeth) = gl.simple_train(chain(1001)), mixed(1000)
    jobs = {
        "spur": (lambda _: spur.solve().speed_ratio, chain(1001)),
        "mixed": (lambda _: drive.solve({"A": "600 rpm"}).speed_ratio, teeth),
    }
    times = best_times(jobs, rounds=30)
    print(f"\n1,000 mixed joints: {times['mixed'] / times['spur']:.2f} of 1,000 spur meshes")
    assert times["mixed"] <= 1.5 * times["spur"]


def peak_memory(teeth):
    tracemalloc.start()
    with_gearlab(teeth)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def test_growth_from_10_000_to_100_000_gears():
    small, large = chain(10_000), chain(100_000)
    # The short chain is solved ten times over, so that the machine's ups and downs meet both alike.
    jobs = {
        "small": (lambda teeth: [with_gearlab(teeth) for _ in range(10)][-1], small),
        "large": (with_gearlab, large),
    }
    gc.freeze()  # Otherwise the long chain pays for sweeping all that pytest has imported.
    times = best_times(jobs, rounds=9)
    gc.unfreeze()
    in_time = times["large"] / (times["small"] / 10)
    in_memory = peak_memory(large) / peak_memory(small)
    print(
        f"\n100,000 gears: {times['large']:.2f} s; time grew {in_time:.1f} times, memory {in_memory:.1f}"
    )
    assert max(in_time, in_memory) <= 15
