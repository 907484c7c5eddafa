"""The shafts, sleeves and drums between layers of gears, for the side view and the 3D view."""
