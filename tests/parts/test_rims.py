"""A new kind of rim is one class."""

from fractions import Fraction

import pytest

import gearlab as gl
from gearlab.common.quantities import read_length
from gearlab.parts.rims.rim import PitchedRim, RimWording
from gearlab.parts.rims.travel import Travel
from tests.drawing.test_stills import texts


class Track(PitchedRim):
    words = RimWording(
        noun="track",
        moving_part="track",
        preposition="on",
        member_noun="sprocket",
        law="by one link, p, for each tooth",
        pitch="with links {} long",
    )

    def travel(self, teeth, diameters):
        return Travel(Fraction(teeth[self.member]), self.pitch)


def tank(**changes):
    track = Track("B", read_length("50 mm", "A link"))
    return gl.Train({"A": 10, "B": 20}, [("A", "B")], **{"joints": [track]} | changes)


def test_it_is_solved_and_described():
    motion = tank().solve({"A": "120 rpm"})
    assert motion.speed("B", "m/s") == -1  # A turn a second, of 20 links.
    assert "The track on B moves at 60000 mm/min." in motion.message
    assert tank() == tank() != tank(joints=[gl.Rack("B", "50 mm")])


def test_it_is_loaded_and_can_lose_power():
    loads = tank().solve({"A": "120 rpm"}).loads({"A": "100 W"}, efficiency={"B": "80%"})
    assert loads.at("B", "N") == 80
    assert "The track on B passes on 80% of the power." in str(loads)


def test_it_is_derived_and_asked_about():
    steps = gl.derive(tank().solve({"A": "120 rpm"})).steps
    assert "the track moves by one link, p, for each tooth" in steps[-1].text
    question = gl.question(tank(), "speed", given={"A": "120 rpm"}, unit="m/s")
    assert "drives a track with links 50 mm long" in question.text
    assert question.answer == Fraction(1)


def test_its_train_is_drawn_and_says_what_is_not_checked():
    assert {"A", "B"} <= set(texts(tank()))
    assert "a track on B" in tank()._repr_svg_()
    assert "A track is not checked." in repr(tank().fit())


def test_a_file_refuses_it_and_does_not_drop_it(tmp_path):
    with pytest.raises(gl.GearlabError, match="cannot hold a track"):
        tank().save(tmp_path / "tank.json")
