"""The objects that users hold: trains, their motions and loads, transmissions, and the builders.

A public class's public names are kept for good, so views add none. They read a plain value from a
function beside the class, such as `mechanism_of`, `outcome_of`, `solution_of` or `table_of`. Questions
and games do the same, with `spec_of` and `state_of`.

`Train.solve` imports `Motion` when it is called, which is the one cycle. `Train.tooth_pair` imports late
too, so that a first train starts sooner.
"""
