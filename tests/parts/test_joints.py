"""Every part of the engine asks the joint, so a kind that it has never met works throughout."""

import random
from fractions import Fraction as F

import matplotlib.pyplot as plt
import pytest
import sympy

import gearlab as gl
from gearlab.drawing.choose_view import train_picture
from gearlab.parts.joint import Joint, JointWording
from gearlab.parts.mesh import Mesh, RingMesh
from gearlab.parts.shaft import Shaft


class Strap(Joint):
    sign = 1
    words = JointWording("strap", "A strap passes both wheels at one rate.", "A strap keeps it.")


class Twisted(Strap):
    """Its option is not a field, as a hurried author might write it."""

    def __init__(self, a, b, sign):
        super().__init__(a, b)
        self.sign = sign


TEETH = {"A": 40, "B": 20, "C": 10, "D": 30}
STRAPPED = gl.Train(TEETH, [Strap("A", "B"), ("C", "D")], shafts=[("B", "C")])


@pytest.mark.parametrize(
    ("joint", "speeds"),
    [
        (Mesh("A", "B"), {"A": 1, "B": -2}),
        (Mesh("A", "B", "arm"), {"A": 6, "B": 3, "arm": 5}),
        (RingMesh("B", "A"), {"A": 1, "B": 2}),
        (RingMesh("A", "B", "arm", ring_first=True), {"A": 6, "B": 7, "arm": 5}),
        (Shaft("A", "B"), {"A": 3, "B": 3}),
    ],
)
def test_a_joint_allows_the_speeds_that_its_law_gives_and_no_others(joint, speeds):
    def residue(speeds):
        return sum(speeds[name] * n for name, n in zip(*joint.equation(TEETH), strict=True))

    assert set(joint.members) == speeds.keys()
    assert residue(speeds) == 0
    assert all(residue(speeds | {name: 99}) for name in speeds)


def test_joints_of_different_kinds_are_different_values():
    assert len({Mesh("A", "B"), Mesh("A", "B"), RingMesh("A", "B"), Shaft("A", "B")}) == 3
    assert gl.Train(TEETH, [("A", "B"), ("C", "D")], shafts=[("B", "C")]) != STRAPPED


def test_meshes_read_back_as_the_tuples_that_were_given():
    meshes = (("ring", "planet", "arm"), ("planet", "sun", "arm"), ("sun", "motor"))
    train = gl.Train({"motor": 9, "sun": 18, "planet": 12, "ring": 42}, meshes, internal="ring")
    assert train.meshes == meshes
    assert {type(mesh) for mesh in train.meshes} == {tuple}


def test_random_trains_with_a_new_joint_agree_with_linsolve():
    for seed in range(40):
        rng = random.Random(seed)
        teeth = {name: rng.randint(9, 40) for name in "ABCDE"}
        w = {name: sympy.Symbol(name) for name in [*teeth, "arm"]}
        joints, laws = [], [w["A"] - 1, w["arm"] - 3]
        for a, b in ["AB", "BC", "CD", "DE"]:
            sign, carrier = rng.choice([1, -1]), "arm" if a == "A" or rng.random() < 0.3 else None
            joints.append((Strap if sign > 0 else Mesh)(a, b, carrier))
            frame = w[carrier] if carrier else 0
            laws.append((w[b] - frame) * teeth[b] - sign * (w[a] - frame) * teeth[a])
        motion = gl.Train(teeth, joints).solve({"A": 1, "arm": 3})
        (expected,) = sympy.linsolve(laws, list(w.values()))
        assert motion.speeds == dict(zip(w, expected, strict=True))
        working = gl.derive(motion)
        counts = {symbol: teeth[gear] for gear, symbol in working.teeth.items()}
        assert working.speed_ratio.subs(counts) == motion.speed_ratio


def test_a_new_joint_is_derived_in_its_own_words():
    assert "A strap passes both wheels at one rate." in str(gl.derive(STRAPPED))
    assert "A strap keeps it." in str(gl.derive_parity(STRAPPED))
    assert gl.derive_parity(STRAPPED).sign == -1


def test_a_new_joint_can_jam():
    train = gl.Train({"A": 20, "B": 20}, [Strap("A", "B"), ("A", "B")])
    assert train.solve().jam == ("A", "B")
    assert "directions clash" in train.solve().message
    assert "A strap keeps it." in str(gl.derive_parity(train))


def test_a_new_joint_is_drawn_plotted_and_explored():
    scene, note = train_picture(STRAPPED)
    assert "a gold line a strap" in note
    assert "a strap from A to B" in scene.description
    legend = gl.plot_speeds(STRAPPED).get_legend()
    plt.close("all")
    assert [text.get_text() for text in legend.get_texts()] == ["mesh", "same shaft", "strap"]
    explorer = gl.RatioExplorer(STRAPPED)
    explorer.children[1].children[0].value += 20
    assert explorer.train.solve().speed_ratio == F(-60, 20) * F(10, 30)


def test_what_cannot_hold_a_new_joint_says_so(tmp_path):
    assert "A strap is not checked." in repr(STRAPPED.fit())
    with pytest.raises(gl.GearlabError, match="It has a strap"):
        gl.Workbench(STRAPPED)
    with pytest.raises(gl.GearlabError, match="cannot hold a strap"):
        STRAPPED.save(tmp_path / "train.json")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (("A", "X"), 'Strap \\("A", "X"\\) names "X", which is not a gear'),
        (("A", "A"), "two different gears"),
        (("A", "B", "A"), "its own carrier"),
        (("A", "B", True), "A name must be text"),
    ],
)
def test_a_new_joint_is_checked_as_a_mesh_is(names, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        gl.Train(TEETH, [Strap(*names)])


def test_a_joint_keeps_its_options_and_means_the_same_from_either_end():
    plain, twisted = (gl.Train(TEETH, [Twisted("A", "B", sign)]) for sign in (1, -1))
    assert (plain.solve().speeds["B"], twisted.solve().speeds["B"]) == (2, -2)
    assert plain != twisted == gl.Train(TEETH, [Twisted("B", "A", -1)])
