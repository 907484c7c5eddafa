"""A train as linear equations in the speeds of its members."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from gearlab.parts.joint import Equation
from gearlab.parts.mechanism import Mechanism


def equations_of(mechanism: Mechanism) -> Iterator[Equation]:
    """Yield the equation of each joint, in their order. A long train's are never all held at once."""
    sizes = mechanism.sizes
    return (joint.equation(sizes) for joint in mechanism.joints)


def equations_by_member(equations: Iterable[Equation]) -> defaultdict[str, list[Equation]]:
    """Return the equations that mention each member."""
    mentioning = defaultdict(list)
    for equation in equations:
        for member in equation[0]:
            mentioning[member].append(equation)
    return mentioning


def breadth_first(equations: Iterable[Equation], starts: Iterable[str]) -> list[Equation]:
    """Return each equation once, breadth first from `starts`, then through parts not yet met."""
    mentioning = equations_by_member(equations)
    order: dict[Equation, None] = {}
    met: set[str] = set()
    for roots in (list(starts), *([member] for member in mentioning)):
        queue = [member for member in roots if member not in met]
        met.update(queue)
        for member in queue:
            for equation in mentioning[member]:
                members, _ = equation
                order[equation] = None
                queue += [other for other in members if other not in met]
                met.update(members)
    return list(order)
