"""The geometry of a train: its axes, contact between gears, tooth phase, layouts, and whether it fits."""
