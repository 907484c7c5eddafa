"""The form of a tooth, and a pair of gears in contact. Lengths are in modules, and angles in radians."""
