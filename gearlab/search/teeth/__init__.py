"""The search behind `find_teeth`, for the unknown counts of any train.

1. `conditions` restates what `fit()` asks of the counts, as polynomials.
2. `formula` derives the ratio once, as one polynomial over another.
3. `plan` solves the equalities, so that some counts follow from the free ones, and orders those.
4. `space` lists the choices of the free counts that meet the other conditions.
5. `sweep` solves for the last count, and offers the shortlist the designs near the goal.
6. `design_filter` tests each of those with the user's `where`, and then with `fit()` itself.
"""
