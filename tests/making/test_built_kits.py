"""Kits are put together from their files, and turned: see `workshop.py`.

For random trains of twelve kinds, each SVG, DXF and STL is read back by another library, and the kerf is
taken off. The parts are dropped in order onto the holes of the base. shapely then turns the model
through a whole cycle, and checks at a sample of angles that nothing overlaps, and that every mesh has
its backlash to 0.02 mm.

That cannot show friction, glue, warped sheet, a slanted cut, or an axle that leans.
"""

import random
from fractions import Fraction

import pytest

import gearlab as gl
from gearlab.making import nesting, teeth
from gearlab.making.files import sheet
from gearlab.making.structure import stack
from tests.making.trains import KINDS, planetary
from tests.making.workshop import check_kit

FORMATS = ["svg", "dxf", "zip"]
TWELVE = gl.compound_train((12, 36), (12, 48))
LEVELS = [*gl.LEVELS, *gl.CAMPAIGN]


def random_settings(rng):
    return {
        "module": rng.choice([2.5, 3, 4]),
        "bore": rng.choice([3, 4, 5]),
        "thickness": rng.choice([2, 3, 4, 6]),
        "kerf": rng.choice([0, 0.1, 0.3]),
        "backlash": rng.choice([0.1, 0.25, 0.5]),
    }


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_a_random_train_turns_with_its_backlash_and_its_ratio(kind, seed, tmp_path):
    rng = random.Random(f"{kind.__name__} {seed}")
    train = kind(rng)
    kit = gl.Kit(train, **(random_settings(rng) if seed else {}))
    suffix = FORMATS[(KINDS.index(kind) + seed) % 3]
    model = check_kit(kit, train, tmp_path / f"kit.{suffix}")
    assert len(model.meshes) >= len(train.meshes) + len(train.joints)


@pytest.mark.parametrize("suffix", FORMATS)
def test_twelve_turns_of_the_crank_make_one_of_the_pointer_in_each_file(suffix, tmp_path):
    model = check_kit(gl.Kit(TWELVE), TWELVE, tmp_path / f"kit.{suffix}", steps=40)
    assert (model.speed_ratio, model.cycle()) == (Fraction(1, 12), (0, 12))


@pytest.mark.parametrize(
    "roles", ["ring sun carrier", "sun carrier ring", "carrier ring sun", "sun ring carrier"]
)
def test_any_member_of_a_planetary_set_can_be_held(roles, tmp_path):
    train = planetary((18, 12), *roles.split())
    assert len(check_kit(gl.Kit(train), train, tmp_path / "kit.dxf").meshes) == 6


@pytest.mark.parametrize("name", ["clock", "model t", "manual gearbox", "three-speed automatic"])
def test_machines_of_the_gallery_turn(name, tmp_path):
    machine = gl.gallery.get(name)
    check_kit(gl.Kit(machine, module=3, sheet=(900, 900)), machine.train, tmp_path / "kit.dxf", 4)


def test_every_solved_level_makes_a_kit(tmp_path):
    verdicts = [level.check(level.solutions()[0]) for level in LEVELS]
    kits = [gl.Kit(verdict) for verdict in verdicts]
    for index in (4, 17, 28):
        check_kit(kits[index], verdicts[index].train, tmp_path / "kit.dxf", 4)


def test_positions_that_are_only_near_enough_are_made_exact(tmp_path):
    positions = {"A": (0, 0), "B": (96.7, 0), "C": (96.7, 111.3)}
    train = gl.Train(
        {"A": 12, "B": 36, "C": 20}, [("A", "B"), ("B", "C")], positions=positions, module=4
    )
    bench = gl.Workbench(train)
    model = check_kit(gl.Kit(bench), bench.train, tmp_path / "kit.dxf")
    a, b, c = (model.centre(axle) for axle in model.holes if axle)
    assert (abs(a - b), abs(b - c)) == pytest.approx((96, 112), abs=0.002)
    assert abs(((c - b) / (b - a)).real) < 0.02


def test_gears_that_overlap_at_their_positions_are_moved_and_the_kit_says_so(tmp_path):
    positions = {"A": (0, 0), "B": (20, 0), "C": (10, 17.32)}
    train = gl.Train(dict.fromkeys("ABC", 20), [("A", "B"), ("B", "C")], positions=positions)
    kit = gl.Kit(train)
    check_kit(kit, train, tmp_path / "kit.dxf", 4)
    assert "not at the train&#x27;s own positions" in kit._repr_html_()


def test_a_long_train_is_folded_onto_its_sheet(tmp_path):
    train = gl.simple_train(*[16] * 20)
    check_kit(gl.Kit(train, sheet="400 x 300 mm"), train, tmp_path / "kit.dxf", 3)


def test_a_long_gear_is_cut_once_for_each_layer(tmp_path):
    gears = {"A": 14, "B": 30, "C": 30}
    train = gl.Train(gears, [("A", "B"), ("A", "C")], axes=[("B", "C")])
    kit = gl.Kit(train)
    assert {"A", "A (2)"} <= set(kit.parts)
    check_kit(kit, train, tmp_path / "kit.dxf", 4)


def test_a_rims_posts_go_on_before_a_pinion_that_reaches_over_them(tmp_path):
    train = gl.Train(
        {"A": 23, "ring": 49, "C": 27, "D": 50, "E": 20, "F": 47},
        [("A", "ring"), ("C", "D"), ("E", "F")],
        internal=["ring"],
        shafts=[("D", "ring", "E")],
        driver="D",
        target="D",
    )
    check_kit(gl.Kit(train, sheet=(1200, 1200)), train, tmp_path / "kit.dxf", 3)


def test_a_held_ring_needs_no_axle_of_its_own(tmp_path):
    gears = {"sun": 22, "planet": 15, "ring": 52, "A": 22, "fixed": 41}
    meshes = [("sun", "planet", "arm"), ("planet", "ring", "arm"), ("A", "fixed")]
    train = gl.Train(
        gears,
        meshes,
        internal=["ring", "fixed"],
        shafts=[("A", "sun")],
        held=["fixed"],
        driver="arm",
        target="ring",
    )
    check_kit(gl.Kit(train), train, tmp_path / "kit.dxf", 4)


@pytest.mark.parametrize("train", [TWELVE, planetary((18, 12), "sun", "ring", "carrier")])
def test_a_kit_turns_on_a_motors_shaft(train, tmp_path):
    check_kit(gl.Kit(train, motor="5 mm"), train, tmp_path / "kit.dxf", 4)


@pytest.mark.parametrize(
    ("target", "name", "fault"),
    [
        (teeth.ToothForms, "_play", lambda self, gear: 0.05),
        (sheet, "with_kerf", lambda part, kerf: nesting.with_kerf(part, 0)),
        (stack.KitStack, "is_held_up", lambda self, piece: True),
        (stack, "_POINTER_TIP", 70),
    ],
)
def test_the_workshop_notices_a_fault(target, name, fault, monkeypatch, tmp_path):
    monkeypatch.setattr(target, name, fault)
    monkeypatch.setattr(stack, "collisions", lambda *_: iter(()))
    monkeypatch.setattr(stack.KitStack, "_room_round", lambda *_: 200)
    train = gl.simple_train(12, 36)
    with pytest.raises(AssertionError):
        check_kit(gl.Kit(train), train, tmp_path / "kit.dxf")
