"""The pictures of Ratchet: one dial, and the whole rail."""

from typing import NamedTuple

from gearlab.common import words
from gearlab.drawing.core import primitives
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.drawn_teeth import root_radius
from gearlab.drawing.core.scene import (
    Box,
    Circle,
    GearShape,
    Group,
    Label,
    Line,
    Paint,
    Scene,
    Shape,
)
from gearlab.drawing.core.still_view import StillView
from gearlab.drawing.core.viewport import DESKTOP, SMALLEST_TEXT, Viewport
from gearlab.geometry.contact import FEWEST_TRUE_TEETH
from gearlab.puzzles.game import state_of
from gearlab.puzzles.ratchet.game import Ratchet

PITCH_RADIUS = 60
# The widget may shrink a dial to this pitch diameter, or to this width, in pixels.
_MIN_PITCH_DIAMETER = 94
_MIN_WIDTH = 112
COMPACT_TEETH = range(6, 9)  # These have a compact form too, with larger numbers, for a phone.
_MIN_COMPACT_DIAMETER = 66
_MAX_DOTS = 60  # A dial with more teeth has no dots between its numbers.
_DIALS_IN_A_ROW = 6


def _tooth_depth(teeth: int) -> float:
    """Return the teeth's depth, as a share of full depth.

    Few teeth at full depth look like petals and leave no room for a dial, so they are stubs.
    """
    return min(1, 0.3 + 0.045 * teeth) if teeth >= FEWEST_TRUE_TEETH else 0.2 * teeth


def _tip_radius(teeth: int) -> float:
    return PITCH_RADIUS * (1 + 2 * _tooth_depth(teeth) / teeth)


def dial_width(teeth: int) -> float:
    """Return the width of a dial's picture."""
    return 2 * _tip_radius(teeth) + 4


def min_pitch_diameter(teeth: int, is_compact: bool) -> float:
    """Return how small the widget may make a dial, in pixels."""
    if is_compact:
        return _MIN_COMPACT_DIAMETER
    return min(_MIN_PITCH_DIAMETER, _MIN_WIDTH * 2 * PITCH_RADIUS / dial_width(teeth))


def _text_size(teeth: int, is_compact: bool) -> float:
    """Return a size of text that can still be read when the widget shrinks the dial."""
    return 0.05 + SMALLEST_TEXT * 2 * PITCH_RADIUS / min_pitch_diameter(teeth, is_compact)


def released_gap(teeth: int) -> float:
    """Return how far a released clutch parts its gears, so that their teeth plainly clear."""
    return 2 * (_tip_radius(teeth) - PITCH_RADIUS) + 5


class Dial(NamedTuple):
    """The state of one dial, which is all that its picture depends on."""

    gear: int
    unwrapped: int  # Its value, counting on past a revolution.
    mark: int
    teeth: int
    is_compact: bool


def dials_of(game: Ratchet, is_compact: bool = False) -> list[Dial]:
    """Return the state of each of a game's dials."""
    pairs = enumerate(zip(state_of(game).now.unwrapped, game.marks, strict=True))
    return [
        Dial(gear, unwrapped, mark, game.teeth, is_compact) for gear, (unwrapped, mark) in pairs
    ]


def dial_scene(state: Dial) -> Scene:
    """Return one gear with its dial. The hand turns with the gear, and the numbers stay upright."""
    gear, unwrapped, mark, teeth, is_compact = state
    value = unwrapped % teeth
    module = 2 * PITCH_RADIUS / teeth
    tone = "good" if value == mark else "still"
    # A step is one whole tooth, so teeth that interleave at one value do at all. With an odd
    # count, a gear has a gap opposite each tooth, and its neighbour needs no offset.
    offset = 0.5 if gear % 2 and teeth % 2 == 0 else 0
    body = Group(
        (GearShape(teeth, module, Paint(f"{tone}-soft", tone, 1.4), depth=_tooth_depth(teeth)),),
        angle=offset / teeth,
    )
    text_size = _text_size(teeth, is_compact)
    face_radius = max(module * root_radius(teeth, _tooth_depth(teeth)) - 4, 32)
    number_radius = 9.3 if mark < 10 else 11.5
    hub_radius = 11.5 if teeth <= 10 else 13
    ring_radius = face_radius - 10.5
    if is_compact:
        face_radius, ring_radius, number_radius, hub_radius = 48, 36.5, 11.5, 13
    reach = ring_radius - 0.75 * number_radius
    hand = Line(((0, -reach), (hub_radius / 2, -9), (-hub_radius / 2, -9)), Paint("ink"))
    value_size = max(16, text_size) if teeth <= 10 else text_size
    shapes = (
        Group((Group((body,), angle=unwrapped / teeth, role="eased"),), role="rail-wise"),
        Circle((0, 0), face_radius, Paint("paper", tone, 1)),
        Circle(
            primitives.polar(ring_radius, mark / teeth - 0.25),
            number_radius,
            Paint("good-soft", "good", 1.4),
        ),
        *_dial_numbers(teeth, ring_radius, mark, text_size),
        Group((hand,), angle=unwrapped / teeth, role="eased"),
        Circle((0, 0), hub_radius, Paint("ink")),
        Label((0, 0), str(value), value_size, "paper", bold=True),
    )
    box = Box.around((0, 0), dial_width(teeth) / 2)
    return Scene(box, shapes, f"Gear {gear + 1} shows {value}, and its mark is {mark}.")


def _dial_numbers(teeth: int, ring_radius: float, mark: int, size: float) -> list[Shape]:
    """Number the dial. A crowded one numbers only some values, and keeps them clear of the mark."""
    interval = 1 if teeth <= 10 else next(n for n in (2, 5, 10, 20) if teeth <= 7 * n)
    shapes: list[Shape] = []
    for value in range(teeth):
        at = primitives.polar(ring_radius, value / teeth - 0.25)
        from_mark = min((value - mark) % teeth, (mark - value) % teeth)
        is_clear = min(from_mark, teeth - value) >= interval  # Of the mark, and of 0.
        if value == mark or (value % interval == 0 and is_clear):
            colour = "ink" if value == mark else "muted"
            shapes.append(Label(at, str(value), size, colour, bold=value == mark))
        elif teeth <= _MAX_DOTS:
            shapes.append(
                Circle(
                    primitives.polar(ring_radius + 8.5, value / teeth - 0.25), 0.7, Paint("muted")
                )
            )
    return shapes


def status_sentence(game: Ratchet) -> str:
    """Return the state of play in a sentence."""
    if game.status == "won":
        used = game.budget - game.turns_left
        solved = f"Solved in {words.counted(used, 'turn')}."
        if used == game.par:
            return f"{solved} That is par: it cannot be done in fewer."
        return f"{solved} Par is {game.par}."
    on_mark = f"{game.on_mark} of {words.counted(len(game.marks), 'gear')} on their mark"
    if game.status == "lost":
        return f"Out of turns, with {on_mark}."
    sentence = f"{on_mark}, {words.counted(game.turns_left, 'turn')} left."
    if game.budget < game.par:
        sentence += " The budget is below par, so this board cannot be won."
    return sentence


def rail_scene(game: Ratchet, viewport: Viewport = DESKTOP) -> Scene:
    """Return the whole board. A long rail goes on in further rows."""
    dials = list(map(dial_scene, dials_of(game)))
    radius = dials[0].box.right
    shapes: list[Shape] = []
    boxes = []
    x = 0.0
    for gear, (scene, mark) in enumerate(zip(dials, game.marks, strict=True)):
        row, column = divmod(gear, 1 if viewport.is_narrow else _DIALS_IN_A_ROW)
        if column == 0:
            x = 0
        y = row * (2 * radius + 76)
        caption = Label((x, y + radius + 12), f"gear {gear + 1}, mark {mark}", 14)
        shapes += [Group(scene.parts, (x, y)), caption]
        boxes.append(Box(x - radius, y - radius - 30, x + radius, y + radius + 22))
        if gear < len(game.clutches):
            engaged = game.clutches[gear]
            step = 2 * PITCH_RADIUS + (0 if engaged else released_gap(game.teeth))
            text = "engaged" if engaged else "released"
            tone = "gold" if engaged else "muted"
            clutch = Label(
                (x + step / 2, y - radius - 12), text, 13, tone, bold=engaged, border=tone
            )
            shapes.append(clutch)
            boxes.append(clutch.box)
            x += step
    description = " ".join(scene.description for scene in dials)
    return Scene(Box.enclosing(boxes).padded(10), tuple(shapes), f"Ratchet board. {description}")


class RatchetStill(StillView[Ratchet]):
    """The still view of a game: its rail of dials, and a sentence."""

    def scene(self, viewport: Viewport) -> Scene:
        game = self.subject
        return with_caption(rail_scene(game, viewport), status_sentence(game), viewport=viewport)
