"""The shafts, sleeves and drums between planes of gears, for the side view and the 3D view."""
