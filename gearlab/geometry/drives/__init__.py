"""The layout of a drive with belts, worms or bevels: its panels, and the cones of its bevels."""
