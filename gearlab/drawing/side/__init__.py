"""The side view of a train, as books and makers draw a gearbox.

A layout from `geometry` gets `coordinates` in pixels, then shapes on a `canvas`, and then `paint`.
"""
