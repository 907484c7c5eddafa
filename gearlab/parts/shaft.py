"""The joint between members that are fixed to one shaft."""

from collections.abc import Iterable, Mapping

from gearlab.parts.joint import Equation, Joint, JointWording, MemberSize


class Shaft(Joint):
    """A rigid joint, whose two members turn as one."""

    sign = 1
    rigid = True
    stroke = "thick"
    words = JointWording(
        "shaft", "Members on one shaft turn together.", "A shaft keeps the direction."
    )

    @property
    def phrase(self) -> str:
        return f"the shaft of {self.a} and {self.b}"

    def equation(self, sizes: Mapping[str, MemberSize]) -> Equation:
        return self.ends, (1, -1)


def shaft_joints(hub: str, members: Iterable[str]) -> list[Shaft]:
    """Return the joints that fix a shaft's members to one of them."""
    return [Shaft(hub, member) for member in members if member != hub]


def shafts_by_first_member(shafts: Iterable[Iterable[str]]) -> dict[str, list[str]]:
    """Return what is fixed to the first member of each shaft.

    >>> shafts_by_first_member([("input", "A"), ("output",), ("input", "B")])
    {'input': ['A', 'B'], 'output': []}
    """
    fixed: dict[str, list[str]] = {}
    for first, *others in shafts:
        fixed.setdefault(first, []).extend(others)
    return fixed
