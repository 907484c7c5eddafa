"""The kinds of `layer` along a stack's axles: spur gears, a belt, bevels, a worm, or a rim."""
