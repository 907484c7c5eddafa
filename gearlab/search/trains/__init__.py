"""The search behind `find_trains`, for spur stages in a row.

A design's value is the product of some wheels over that of the others. Here `over` names the wheels
of the numerator, and `under` those of the denominator. Which of them drive depends on the goal.

The search meets in the middle. `methods` cuts designs into two parts, `partial_designs` lists each
part once and sorts it by value, and `matching` joins the pairs of parts that come near the goal.
"""
