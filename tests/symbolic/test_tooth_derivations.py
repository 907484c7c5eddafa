import pytest
import sympy

import gearlab as gl

PAIRS = [
    gl.ToothPair(20, 40, module=5),
    gl.ToothPair(12, 24, module=3, shifts=(0.6, 0.36)),
    gl.ToothPair(16, 24, module=3, shifts=(0, 0.5), internal=True),
    gl.ToothPair(30, 12, internal=True),
    gl.ToothPair(20, "rack", module=2, centres=20.3),
]


@pytest.mark.parametrize("pair", PAIRS, ids=repr)
def test_the_working_gives_the_pairs_path(pair):
    equations = (each for step in gl.derive(pair).steps for each in step.equations)
    found = {str(each.lhs): each.rhs for each in equations if each.rhs.is_Float}
    assert [found["g_a"], found["g_r"], found["g"]] == pytest.approx(
        [pair.approach, pair.recess, pair.path]
    )


@pytest.mark.parametrize(("centres", "ratio"), [(30, -sympy.S.Half), (30.5, -sympy.S.Half)])
def test_the_ratio_has_only_the_teeth_in_it(centres, ratio):
    working = gl.derive(gl.ToothPair(20, 40, centres=centres))
    assert working.speed_ratio.subs({working.teeth["A"]: 20, working.teeth["B"]: 40}) == ratio


def test_it_says_when_the_formula_overstates_the_contact():
    assert "really 1.093" in gl.derive(gl.ToothPair(10, 60)).steps[-1].text
    assert "cannot turn" in gl.derive(gl.ToothPair(20, 40, centres=29.5)).steps[-1].text
    with pytest.raises(gl.GearlabError, match="give only the pair"):
        gl.derive(PAIRS[0], method="table")
