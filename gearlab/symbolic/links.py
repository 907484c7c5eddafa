"""The equations that lead from a driver to a target, gathered into chains."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import sympy

from gearlab.common.errors import GearlabError
from gearlab.parts.joint import Joint
from gearlab.solving.grounds import Basis, Grounds
from gearlab.symbolic.notation import speed_of, teeth_of

MAX_LINKS = 60


class Link(NamedTuple):
    """A joint, read in the direction that the drive takes."""

    joint: Joint
    source: str

    @property
    def member(self) -> str:
        return self.joint.other(self.source)

    @property
    def carrier(self) -> str | None:
        return self.joint.carrier

    @property
    def ratio(self) -> Any:
        """The member's speed over its source's, as seen from the carrier."""
        teeth = {end: teeth_of(end) for end in self.joint.ends}
        weight = dict(zip(*self.joint.equation(teeth), strict=True))
        return -sympy.sympify(weight[self.source]) / weight[self.member]

    def reversed(self) -> "Link":
        """Return the same link, read the other way."""
        return Link(self.joint, self.member)


class Chain(NamedTuple):
    """Links end to end, all seen from one carrier or all from the frame."""

    links: tuple[Link, ...]

    @property
    def source(self) -> str:
        return self.links[0].source

    @property
    def member(self) -> str:
        return self.links[-1].member

    @property
    def geared(self) -> list[Link]:
        """The links that have a ratio of their own, unlike a shaft."""
        return [link for link in self.links if not link.joint.rigid]

    @property
    def carrier(self) -> str | None:
        return next((link.carrier for link in self.geared), None)

    @property
    def ratio(self) -> Any:
        return sympy.Mul(*(link.ratio for link in self.links))

    def reversed(self) -> "Chain":
        """Return the same chain, read from its other end."""
        return Chain(tuple(link.reversed() for link in self.links[::-1]))


def seen_from(carrier: str | None, member: str) -> Any:
    """Return a member's speed relative to a carrier, or to the frame."""
    return speed_of(member) - (speed_of(carrier) if carrier else 0)


def links_to(member: str, source: str, grounds: Grounds) -> tuple[list[Link], list[str]]:
    """Return just the links that fix a member's speed, and the known members that they need."""
    joints, known = _within_limit(grounds.widened(_within_limit(grounds.of(member))))
    return _oriented(joints, source), known


def _within_limit(basis: Basis) -> Basis:
    if len(basis.joints) > MAX_LINKS:
        raise GearlabError(
            f"The working would have {len(basis.joints):,} equations, and the limit is {MAX_LINKS}."
            " Choose a nearer target=, or use train.solve()."
        )
    return basis


def _oriented(joints: list[Joint], source: str) -> list[Link]:
    """Return the joints in order outward from the source, each pointing away from it."""
    reached, ordered, waiting = {source}, [], list(joints)
    while waiting:
        joint = next((each for each in waiting if reached.intersection(each.ends)), waiting[0])
        waiting.remove(joint)
        backward = joint.b in reached and joint.a not in reached
        ordered.append(Link(joint, joint.b if backward else joint.a))
        reached.update(joint.ends)
    return ordered


def chained(links: Iterable[Link], kept: Collection[str]) -> list[Chain]:
    """Join links through every member that only passes the drive on, and is not to be `kept`."""
    chains = [Chain((link,)) for link in links]
    while True:
        ending = defaultdict(list)
        for chain in chains:
            ending[chain.source].append(chain)
            ending[chain.member].append(chain)
        for member, (first, *others) in ending.items():
            if member in kept or len(others) != 1:
                continue
            second = others[0]
            one_frame = not first.geared or not second.geared or first.carrier == second.carrier
            before = first if first.member == member else first.reversed()
            after = second if second.source == member else second.reversed()
            if one_frame and before.source != after.member:
                chains[chains.index(first)] = Chain(before.links + after.links)
                chains.remove(second)
                break
        else:
            return chains
