from decimal import Decimal
from fractions import Fraction as F

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

import gearlab as gl

TYPED = {
    "4:1": 4,
    "1 : 4": F(1, 4),
    ".74:1": F(37, 50),
    "1/3.2": F(5, 16),
    "1/2:3": F(1, 6),
    "3/-4": F(-3, 4),
    "2 3/4": F(11, 4),
    "-1 1/2": F(-3, 2),
    "2½": F(5, 2),
    "−½": F(-1, 2),
    "2,5": F(5, 2),
    "0,125": F(1, 8),
    "1234,567": F(1234567, 1000),
    "1E-3": F(1, 1000),
    "1e−3": F(1, 1000),
    "1e100": 10**100,
    "−5": -5,
    "– 5": -5,
    "+5.": 5,
    "\u00a02\u00a03/4\u00a0": F(11, 4),
    "21\u202f600": 21600,
    "21 600/60": 360,
    "1,234,567": 1234567,
    "1,234.5": F(2469, 2),
    "1.234,5": F(2469, 2),
    "21.600": F(108, 5),
    "１２": 12,
    "12\r\n": 12,
}


@pytest.mark.parametrize(("text", "value"), TYPED.items())
def test_text_is_read_as_people_type_it(text, value):
    assert gl.exact(text) == value


@pytest.mark.parametrize(
    ("number", "value"),
    [
        (1 / 3, F(1, 3)),
        (0.1, F(1, 10)),
        (0.1 + 0.2, F(3, 10)),
        (1e23, 10**23),
        (123456789.1, F(1234567891, 10)),
        (Decimal("2.50"), F(5, 2)),
        (np.int8(100), 100),
        (np.float64(1 / 7), F(1, 7)),
        (np.float32(0.1), F(1, 10)),
        (np.float32(1 / 3), F(1, 3)),
        (sympy.Rational(-5, 18), F(-5, 18)),
        (sympy.Integer(4), 4),
        (sympy.Float(0.1), F(1, 10)),
    ],
)
def test_numbers_become_plain_fractions(number, value):
    read = gl.exact(number)
    assert (read, type(read), type(read.numerator)) == (value, F, int)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("21,600", "ambiguous. Type 21600 or 21.600"),
        ("1/21,600", "ambiguous"),
        ("29 499/940", "ambiguous. Type 27759/940"),
        ("", "empty"),
        (" \u00a0", "empty"),
        ("1/0", "divides by zero"),
        ("3:0", "divides by zero"),
        ("9e888888888", "exponent"),
        ("1e-101", "exponent"),
        (1e200, "exponent"),
        (Decimal("9e888888"), "exponent"),
        (sympy.Float("1e-400"), "exponent"),
        ("1" * 101, "100 characters"),
        *((text, "not a number") for text in ["nan", "inf", "∞", "10²", "1 2", "1 3/2", "1:2:3"]),
        *((text, "not a number") for text in ["--1", "1/", "1,2,3", "__import__('os')", "2*3"]),
        (float("nan"), "finite"),
        (float("-inf"), "finite"),
        *((value, "not an exact number") for value in [True, np.True_, None, 1j, [1], sympy.pi]),
    ],
)
def test_what_is_not_one_number_is_refused_with_the_cause(bad, cause):
    with pytest.raises(gl.GearlabError, match=cause):
        gl.exact(bad)


@given(st.fractions(-1000, 1000, max_denominator=10**6))
def test_a_fraction_survives_being_a_float_or_text(value):
    assert gl.exact(float(value)) == gl.exact(str(value)) == value


@given(st.text("0123456789 .,:/-+eE½−x", max_size=12))
def test_any_text_gives_a_fraction_or_a_gearlab_error(text):
    try:
        outcome = gl.exact(text)
    except gl.GearlabError as error:
        outcome = error
    assert isinstance(outcome, F | gl.GearlabError)


@pytest.mark.parametrize(("typed", "top", "bottom"), [("1 000/3", 1000, 3), ("1 050/60", 1050, 60)])
def test_a_numerator_in_groups_is_not_a_mixed_number(typed, top, bottom):
    assert gl.exact(typed) * bottom == top


def test_a_numerator_that_could_be_either_is_ambiguous():
    with pytest.raises(gl.GearlabError, match="ambiguous.*21600/3600"):
        gl.exact("21 600/3600")


def test_a_float_within_a_few_roundings_of_a_simple_fraction_is_that_fraction():
    assert gl.exact(1.5 / (25.4 / 8)) == F(60, 127)
    assert gl.exact(sum([0.1] * 10)) == 1
    for pitch in (F(n, 20) for n in range(4, 121)):
        for threads in range(2, 41):
            assert gl.exact(float(pitch) / (25.4 / threads)) == pitch * threads / F("25.4")


def test_other_floats_are_not_taken_for_simple_fractions():
    for value in (2**0.5, 3.141592653589793, 0.333333333333, 1 + 1e-13, 0.1 + 0.2 - 0.3):
        assert gl.exact(value) == F(repr(value))
