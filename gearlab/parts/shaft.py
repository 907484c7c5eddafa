"""Members that are fixed together."""

from collections.abc import Iterable
from dataclasses import dataclass

from gearlab.parts.joint import Joint, Words
from gearlab.parts.mesh import KEEPS


@dataclass(frozen=True, slots=True)
class Shaft(Joint):
    """Two members that turn as one."""

    sign = 1
    rigid = True
    stroke = "thick"
    words = Words("shaft", "Members on one shaft turn together.", turning=KEEPS)


def fixed_to(hub: str, members: Iterable[str]) -> list[Shaft]:
    """Return the joints that fix a shaft's members to one of them."""
    return [Shaft(hub, member) for member in members if member != hub]
