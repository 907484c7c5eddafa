"""The trains that designs give, and the table that shows them."""

import re
from xml.etree import ElementTree

import pytest

from gearlab.model.builders import compound_train
from gearlab.search.trains.find_trains import find_trains


@pytest.mark.parametrize("stages", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("asked", "sign"),
    [
        ({"reduction": "2.7", "direction": "same"}, 1),
        ({"reduction": "2.7", "direction": "reversed"}, -1),
        ({"reduction": "-2.7"}, -1),
        ({"reduction": "-2.7", "direction": "reversed"}, -1),
    ],
)
def test_an_idler_is_added_only_to_set_the_direction(stages, asked, sign):
    plain = find_trains(reduction="2.7", stages=stages, teeth=range(9, 30), top=3)
    turned = find_trains(**asked, stages=stages, teeth=range(9, 30), top=3)
    for design, bare in zip(turned, plain, strict=True):
        assert bare.train == compound_train(*design.stages)
        assert design.error == bare.error
        assert design.train.solve().speed_ratio == sign / design.achieved
        assert design.train.gears.get("idler") == (None if sign == (-1) ** stages else 9)


@pytest.mark.parametrize(("stock", "idler"), [([10, 30, 45, 17], 17), ([10, 10, 30, 17], 10)])
def test_the_idler_is_the_smallest_wheel_left_in_stock(stock, idler):
    best = find_trains(reduction=3, stages=1, stock=stock, direction="same")[0]
    assert best.stages == ((10, 30),)
    assert dict(best.train.gears) == {"A": 10, "idler": idler, "B": 30}
    assert repr(best) == f"<Design 10→({idler})→30, gear ratio 3>"


def test_designs_are_a_sequence_whose_slices_are_tables_too():
    designs = find_trains(reduction="6.931")
    assert len(designs) == 10
    assert list(designs[2:4]) == [designs[2], designs[-7]]
    assert repr(designs[:1]).startswith("1 design for a gear ratio of 6.931.")
    assert repr(designs[:0]).startswith("0 designs")


def test_the_html_table_gives_wheels_value_and_error_in_the_notebooks_colours():
    html = find_trains(speed_ratio="1/6.931", teeth=range(12, 61))._repr_html_()
    head, first, *rest = (
        [cell.text for cell in row] for row in ElementTree.fromstring(html).iter("tr")
    )
    assert dict(zip(head, first, strict=True)) == {
        "#": "0",
        "Driver→driven": "16→43, 19→49",
        "Teeth": "127",
        "Speed ratio": "304/2107",
        "Decimal": "0.144280968",
        "Error": "+0.00000164",
        "ppm": "+11.4",
    }
    assert len(rest) == 9
    assert "how many times the target turns for one turn of the driver" in html
    assert not re.search("color|background|out of reach", html)


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ({"reduction": 26}, "the most that 2 stages can give here is 25. More stages would help."),
        ({"speed_ratio": "1e-100"}, "the least that 2 stages can give here is 0.04."),
        ({"reduction": 5, "max_stage": 2}, "can give here is 4. More stages would help."),
        ({"reduction": 26, "coaxial": True}, "cannot be coaxial"),
        ({"reduction": 10**9, "stages": 4}, "a search has at most 4"),
        ({"reduction": 2, "max_stage": 1}, "Every allowed stage is 1:1"),
    ],
)
def test_both_tables_say_when_a_value_is_out_of_reach(asked, said):
    designs = find_trains(teeth=range(12, 61), **asked)
    for table in (repr(designs), designs._repr_html_()):
        assert "out of reach" in table
        assert said in table


def test_a_value_in_a_gap_is_not_out_of_reach():
    designs = find_trains(reduction=3, stages=1, teeth=[10, 11, 100], top=3)
    assert max(design.achieved for design in designs) < 3
    assert "out of reach" not in repr(designs)
