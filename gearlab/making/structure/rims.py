"""The posts that join a ring's rim to its webs, to its body's other rings, or to the base."""

from collections.abc import Iterator

from gearlab.common.points import turned
from gearlab.making.sizes import GAP
from gearlab.making.structure.layout import FRAME, KitLayout
from gearlab.making.structure.pieces import Footprint, Peg, Piece, swept

POST_HEADINGS = [turned(1, turns / 12) for turns in (1, 5, 9)]
"""Where the posts stand. They leave the top of a ring free for its name."""


def join_rim(
    layout: KitLayout, joined: list[Piece], riders: list[Piece], others: list[Piece]
) -> Iterator[Piece]:
    """Peg some rings and webs together, and yield the spacers between them.

    Args:
        layout: The kit's layout.
        joined: One body's rings and webs, from the lowest up.
        riders: A crank or a pointer that stands on one of the posts, in its `heading`.
        others: Every piece so far. The posts go outside those that are on the ring's axis.
    """
    sizes = layout.sizes
    first = joined[0]
    assert first.body is not None
    low, high = 0 if first.body == FRAME else first.level, joined[-1].level
    top = max(piece.level for piece in (*joined, *riders))
    roots = (layout.forms.root_radius(piece.member) for piece in joined)
    inside = [
        swept(Footprint(piece, piece.inner, piece.outer))[2] + GAP
        for piece in others
        if first.axis in (piece.axis, piece.axis.hub)
        and low <= piece.level <= top
        and piece not in (*joined, *riders)
    ]
    post = sizes.post_radius
    radius = (
        max([*(root + sizes.wall + sizes.peg_width / 2 - post for root in roots), *inside]) + post
    )
    for piece in joined:
        piece.outer = radius + post
    for heading in POST_HEADINGS:
        on_it = [*joined, *(rider for rider in riders if rider.heading == heading)]
        peg = Peg(first.axis, first.body, radius * heading, low, max(high, on_it[-1].level))
        for piece in on_it:
            piece.pegs.append(peg)
            if piece in riders:
                piece.offset, piece.inner, piece.outer = peg.at, radius - post, radius + post
        for level in sorted(set(range(low + 1, peg.high)) - {piece.level for piece in on_it}):
            spacer = Piece(
                "post", first.member, first.axis, first.body, level, radius + post, radius - post
            )
            spacer.pegs, spacer.offset = [peg], peg.at
            yield spacer
