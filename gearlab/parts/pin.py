"""The axle by which a planet rides on its carrier."""

from gearlab.parts.joint import Joint, JointWording, LineStyle


class Pin:
    """A planet's axle on its carrier. Motion passes through it, but it adds no equation."""

    stroke: LineStyle = "dashed"
    words = JointWording("planet's axle", law="", direction="")

    def __init__(self, planet: str, carrier: str) -> None:
        self.a = planet
        self.b = carrier
        self.ends = (planet, carrier)


Connection = Joint | Pin
"""A joint or a pin: what a diagram draws as a line between two members."""
