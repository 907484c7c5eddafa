"""The layout of a train in space: its `stacks` of parallel axles, and the `cross_links` between them.

Lengths are in modules. A stack's axles run along z, away from whoever sees a positive speed as
clockwise. So a positive speed turns x towards y, and an angle is in turns, the same way.
"""
