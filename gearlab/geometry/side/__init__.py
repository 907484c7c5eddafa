"""The layout of a side view: its `section`, and then its `side_layout`."""
