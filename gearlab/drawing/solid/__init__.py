"""The 3D view of a train: every solid, where it is, and what it turns with.

`model` is the way in. Each stack of parallel axles becomes an `assembly` of `layers` and `shafts`,
which add `shapes` to a list of `parts`. Only `paint` and `labels` depend on the speeds or the shift.
"""
