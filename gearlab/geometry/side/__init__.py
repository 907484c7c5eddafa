"""The layout of a side view: its `section`, then its `side_layout`, which routes each axis's `wiring`."""
