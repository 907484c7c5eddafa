"""The axle by which a planet rides on its carrier."""

from gearlab.parts.joint import Joint, JointWording, LineStyle


class Pin:
    """It has no law of its own, since the planet's meshes have it, but the drive passes through."""

    stroke: LineStyle = "dashed"
    words = JointWording("planet's axle", law="", turning="")

    def __init__(self, planet: str, carrier: str) -> None:
        self.a, self.b = self.ends = planet, carrier


Connection = Joint | Pin
"""Whatever a diagram draws as a line between two members."""
