"""The clutches and brakes of a transmission."""

from typing import NamedTuple


class Coupling(NamedTuple):
    """A clutch or a brake. Engaged, a clutch joins its two members, and a brake holds its one."""

    name: str
    members: tuple[str, ...]

    @property
    def is_brake(self) -> bool:
        return len(self.members) == 1

    @property
    def noun(self) -> str:
        return "brake" if self.is_brake else "clutch"

    @property
    def action(self) -> str:
        """What it does, as it follows its name in a sentence."""
        verb = "holds" if self.is_brake else "joins"
        return f"{verb} {' to '.join(self.members)}"
