"""The solvers for speeds and torques, and the diagnosis of a jam.

Start at `outcome.py`. It turns a mechanism into `equations`, and hands them to `solver`, which falls
back on `elimination`. If they contradict each other, `jam` finds out why. Nothing here sees a `Train`.
Units are applied on the way in and out.
"""
