"""The picture of a train with belts, chains, worms, bevels or rims.

Belts, racks, nuts and ropes are gold. Pulleys are to scale with each other. They are to the scale of the
teeth only if a pitch or a module says how large those are, and otherwise a caption says that they are
not. A belt or a chain with `centres` is to scale. Without, its length is chosen to look clear, and
`positions` are not used. A loop of bevels is drawn as a schematic.
"""
