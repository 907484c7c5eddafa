"""The picture of a train from the side."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from gearlab.drawing.core.scene import Box, Scene
from gearlab.drawing.core.viewport import MARGIN, Viewport
from gearlab.drawing.description import describe_view
from gearlab.drawing.picture import TOO_MANY_MEMBERS, Picture, Undrawable
from gearlab.drawing.side.canvas import Canvas
from gearlab.drawing.side.captions import Caption, caption_shapes, side_captions
from gearlab.drawing.side.key import SideKey
from gearlab.drawing.side.label_placer import PlacedLabel, SideLabelPlacer
from gearlab.drawing.side.notes import side_notes
from gearlab.drawing.side.paint import paint_canvas
from gearlab.drawing.side.sizing import fitted_canvas
from gearlab.drawing.train_view import TrainView
from gearlab.geometry.axles import Axles
from gearlab.geometry.shafts.routing import ShaftTerminals
from gearlab.geometry.side.section import Section
from gearlab.geometry.side.side_layout import SideLayout, lay_out_side_view
from gearlab.model.train import Train, mechanism_of
from gearlab.parts.mechanism import Mechanism

_MAX_GEARS = 60
_MAX_MEMBERS = 100


class SidePicture(Picture):
    """A picture that is known to be from the side."""


def side_picture(view: TrainView, moving: bool, viewport: Viewport) -> Picture | Undrawable:
    """Return the side view, or the reason why there is none."""
    section = _section_of(view.train)
    if isinstance(section, Undrawable):
        return section
    view = _with_shaft_speeds(view, section.axles)
    layout = _cached_layout(section, _fittings_of(view, section))
    captions = tuple(side_captions(view, layout, viewport))
    key = SideKey(layout, viewport)
    above_key = viewport._replace(height=viewport.height - key.height)
    canvas, places, box = _arrange(layout, above_key, captions)
    key_shapes, box = key.below(box)
    labels = [
        caption_shapes(caption, place, view)
        for caption, place in zip(captions, places, strict=True)
    ]
    scene = Scene(
        box, (*paint_canvas(canvas, view, moving), *labels, key_shapes), describe_view(view)
    )
    return SidePicture(scene, " ".join(side_notes(canvas, view)))


def has_side_view(train: Train) -> bool:
    """Return whether a train can be drawn from the side."""
    return isinstance(_section_of(train), Section)


def _with_shaft_speeds(view: TrainView, axles: Axles) -> TrainView:
    """Return the view with each speed shared along its shaft. An unsolved train has only the driver's."""
    body_speeds = {axles.body[member]: speed for member, speed in view.speeds.items()}
    shared = {
        member: body_speeds[body] for member, body in axles.body.items() if body in body_speeds
    }
    return replace(view, speeds=shared | view.speeds)


def _section_of(train: Train) -> Section | Undrawable:
    """Return the section, which every shift of a transmission shares, as it does the layout."""
    mechanism = mechanism_of(train)
    if len(mechanism.gears) > _MAX_GEARS or len(mechanism.members) > _MAX_MEMBERS:
        return TOO_MANY_MEMBERS
    section = _cached_section(mechanism.released)
    return Undrawable(section.obstacle) if section.obstacle else section


@lru_cache(maxsize=16)
def _cached_section(mechanism: Mechanism) -> Section:
    return Section(Axles(mechanism))


_cached_layout = lru_cache(maxsize=16)(lay_out_side_view)


def _fittings_of(view: TrainView, section: Section) -> ShaftTerminals:
    """Return what is to be led out: the inputs, outputs, held members, clutches and brakes."""
    axles = section.axles
    claimed_bodies: set[str] = set()

    def claim_shafts(members: Iterable[str]) -> tuple[str, ...]:
        """Return the first of these members on each shaft that is drawn, no planet's, and unclaimed."""
        available = [
            member
            for member in members
            if axles.axis[member] in section.level and axles.body[member] not in claimed_bodies
        ]
        # The shafts are ordered by their last members.
        first_on_body = {axles.body[member]: member for member in reversed(available)}
        claimed_bodies.update(first_on_body)
        return tuple(reversed(first_on_body.values()))

    held = claim_shafts([*axles.mechanism.held, *sorted(view.still - set(view.train.held))])
    inputs = claim_shafts(view.roles.inputs or [view.source])
    # A shaft also leads out to whatever else is fixed to it, such as a bevel or a wheel.
    sized = (*axles.mechanism.gears, *axles.mechanism.diameters)
    undrawn = [member for member in sized if member not in section.radius]
    targets = view.roles.outputs if view.roles.inputs else (view.target,)
    outputs = claim_shafts([*targets, *undrawn])
    couplings = tuple(
        coupling
        for coupling in mechanism_of(view.train).couplings
        if axles.axis[coupling.members[0]] in section.level
    )
    return ShaftTerminals(inputs, outputs, held, couplings)


@lru_cache(maxsize=16)
def _arrange(
    layout: SideLayout, viewport: Viewport, captions: tuple[Caption, ...]
) -> tuple[Canvas, list[PlacedLabel], Box]:
    """Return the shapes, each label's place, and the box round it all."""
    canvas = fitted_canvas(layout, viewport)
    lines = canvas.obstacles()
    extent = Box.enclosing([*lines, *map(Box.spanning, canvas.centre_lines)])
    width = max(viewport.width - 2 * MARGIN, extent.width)
    height = max(viewport.height - 2 * MARGIN, extent.height)
    placer = SideLabelPlacer(lines, Box.around(extent.centre, width / 2, height / 2))
    bars = [
        (piece.member, Box.spanning(piece.path)) for piece in canvas.pieces if piece.kind == "bar"
    ]
    places = []
    for caption in captions:
        is_gear = caption.kind == "member" and caption.subject in layout.section.radius
        other_gears = [box for gear, box in bars if is_gear and gear != caption.subject]
        anchors = canvas.label_anchors[caption.kind, caption.subject]
        places.append(placer.place(caption.sizes, anchors, other_gears))
    return canvas, places, Box.enclosing([extent, *(place.box for place in places)]).padded(MARGIN)
