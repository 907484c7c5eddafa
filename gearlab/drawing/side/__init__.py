"""The side view of a train, as books and makers draw a gearbox.

A layout from `geometry` gets `coordinates` in pixels, then shapes on a `canvas`, and then `paint`. Only
the last depends on the speeds, so a shift repeats only that.

Clockwise is as seen from the left, and a widget's dots move as the near side of each part does. The
notes name the gears that are not to scale, and any belt, worm, bevel or rack, which this view leaves
out.
"""
