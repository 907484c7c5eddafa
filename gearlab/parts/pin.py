"""The axle by which a planet rides on its carrier."""

from typing import NamedTuple

from gearlab.parts.joint import Joint, Stroke, Words


class Pin(NamedTuple):
    """It has no law of its own, since the planet's meshes have it, but the drive passes through."""

    a: str
    """The planet."""
    b: str
    """Its carrier."""

    @property
    def ends(self) -> tuple[str, str]:
        return self.a, self.b

    @property
    def stroke(self) -> Stroke:
        return "dashed"

    @property
    def words(self) -> Words:
        return Words("planet's axle")


Connection = Joint | Pin
"""Whatever a diagram draws as a line between two members."""
