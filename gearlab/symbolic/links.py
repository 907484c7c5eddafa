"""The equations that lead from a driver to a target, gathered into chains."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

import sympy

from gearlab.common.errors import GearlabError
from gearlab.parts.joint import Joint
from gearlab.solving.dependencies import SpeedBasis, SpeedDependencies
from gearlab.symbolic.notation import speed_symbol

MAX_LINKS = 60

Frames = tuple[str | None, str | None]
"""What the source and the member are each seen from. A bevel planet is seen from its own pin."""


class Link(NamedTuple):
    """A joint, read in the direction that the drive takes."""

    joint: Joint
    source: str
    sizes: tuple[sympy.Expr, sympy.Expr]  # The symbols for the sizes of the source and the member.

    @property
    def member(self) -> str:
        """The member that is driven."""
        return self.joint.other_end(self.source)

    @property
    def carrier(self) -> str | None:
        return self.joint.carrier

    @property
    def frames(self) -> Frames:
        return self.joint.reference_frame(self.source), self.joint.reference_frame(self.member)

    @property
    def ratio(self) -> sympy.Expr:
        """The member's speed over its source's, as seen from the carrier."""
        sizes = dict(zip((self.source, self.member), self.sizes, strict=True))
        weight = dict(zip(*self.joint.equation(sizes), strict=True))
        return -sympy.sympify(weight[self.source]) / weight[self.member]

    def reversed(self) -> "Link":
        """Return the same link, read the other way."""
        return Link(self.joint, self.member, self.sizes[::-1])


class LinkChain(NamedTuple):
    """A chain of links end to end, all seen from one carrier or all from the frame."""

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
        geared = self.geared
        return geared[0].carrier if geared else None

    @property
    def frames(self) -> Frames:
        geared = self.geared
        return (geared[0].frames[0], geared[-1].frames[1]) if geared else (None, None)

    @property
    def ratio(self) -> sympy.Expr:
        return sympy.Mul(*(link.ratio for link in self.links))

    def reversed(self) -> "LinkChain":
        """Return the same chain, read from its other end."""
        return LinkChain(tuple(link.reversed() for link in self.links[::-1]))


def relative_speed(carrier: str | None, member: str) -> sympy.Expr:
    """Return a member's speed relative to a carrier, or to the frame."""
    return speed_symbol(member) - (speed_symbol(carrier) if carrier else 0)


def links_to(
    member: str, source: str, dependencies: SpeedDependencies, symbols: Mapping[str, sympy.Expr]
) -> tuple[list[Link], list[str]]:
    """Return just the links that fix a member's speed, and the known members that they need."""
    basis = _check_size(dependencies.basis_of(member))  # Before widening too, since that is slow.
    joints, known = _check_size(dependencies.basis_for_any_teeth(basis))
    return _orient_joints(joints, source, symbols), known


def _check_size(basis: SpeedBasis) -> SpeedBasis:
    if len(basis.joints) > MAX_LINKS:
        raise GearlabError(
            f"The working would have {len(basis.joints):,} equations, and the limit is {MAX_LINKS}."
            " Choose a nearer target=, or use train.solve()."
        )
    return basis


def _orient_joints(
    joints: list[Joint], source: str, symbols: Mapping[str, sympy.Expr]
) -> list[Link]:
    """Return the joints in order outward from the source, each pointing away from it."""
    reached = {source}
    ordered = []
    waiting = list(joints)
    while waiting:
        joint = next((each for each in waiting if reached.intersection(each.ends)), waiting[0])
        waiting.remove(joint)
        backward = joint.b in reached and joint.a not in reached
        link = Link(joint, joint.a, (symbols.get(joint.a), symbols.get(joint.b)))
        ordered.append(link.reversed() if backward else link)
        reached.update(joint.ends)
    return ordered


def join_into_chains(links: Iterable[Link], keep: Collection[str]) -> list[LinkChain]:
    """Join links through every member that only passes the drive on, and is not in `keep`."""
    chains = [LinkChain((link,)) for link in links]
    while True:
        chains_ending_at = defaultdict(list)
        for chain in chains:
            chains_ending_at[chain.source].append(chain)
            chains_ending_at[chain.member].append(chain)
        for member, (first, *others) in chains_ending_at.items():
            if member in keep or len(others) != 1:
                continue
            second = others[0]
            one_frame = not first.geared or not second.geared or first.carrier == second.carrier
            before = first if first.member == member else first.reversed()
            after = second if second.source == member else second.reversed()
            if one_frame and before.source != after.member:
                chains[chains.index(first)] = LinkChain(before.links + after.links)
                chains.remove(second)
                break
        else:
            return chains
