"""The kinds of `plane` along a stack's axles: spur gears, a belt, bevels, a worm, or a rim."""
