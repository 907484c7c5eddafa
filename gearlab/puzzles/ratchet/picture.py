"""Ratchet's dials, and its rail, as scenes."""

from typing import NamedTuple

from gearlab.common import words
from gearlab.drawing.core import primitives
from gearlab.drawing.core.involute import root_radius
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
_LEAST_PITCH, _LEAST_WIDTH = 94, 112  # The widget shrinks a dial to one or the other, in pixels.
_MOST_DOTS = 60


def _depth(teeth: int) -> float:
    """Few teeth at full depth look like petals and leave no room for a dial, so they are stubs."""
    return min(1, 0.3 + 0.045 * teeth) if teeth >= FEWEST_TRUE_TEETH else 0.2 * teeth


def _tip_radius(teeth: int) -> float:
    return PITCH_RADIUS * (1 + 2 * _depth(teeth) / teeth)


def dial_width(teeth: int) -> float:
    """Return the width of a dial's picture."""
    return 2 * _tip_radius(teeth) + 4


def _text_size(teeth: int) -> float:
    return 0.05 + SMALLEST_TEXT * max(
        2 * PITCH_RADIUS / _LEAST_PITCH, dial_width(teeth) / _LEAST_WIDTH
    )


def released_gap(teeth: int) -> float:
    """Return how far a released clutch parts its gears, so that their teeth plainly clear."""
    return 2 * (_tip_radius(teeth) - PITCH_RADIUS) + 5


class Dial(NamedTuple):
    gear: int
    wound: int
    mark: int
    teeth: int


def dials_of(game: Ratchet) -> list[Dial]:
    """Return the state of each of a game's dials."""
    pairs = enumerate(zip(state_of(game).now.wound, game.marks, strict=True))
    return [Dial(gear, wound, mark, game.teeth) for gear, (wound, mark) in pairs]


def dial(state: Dial) -> Scene:
    """Return one gear with its dial. The hand turns with the gear, and the numbers stay upright."""
    gear, wound, mark, teeth = state
    value, module = wound % teeth, 2 * PITCH_RADIUS / teeth
    tone = "good" if value == mark else "still"
    # A step is one whole tooth, so teeth that interleave at one value do at all. With an odd
    # count, a gear has a gap opposite each tooth, and its neighbour needs no offset.
    offset = 0.5 if gear % 2 and teeth % 2 == 0 else 0
    body = Group(
        (GearShape(teeth, module, Paint(f"{tone}-soft", tone, 1.4), depth=_depth(teeth)),),
        angle=offset / teeth,
    )
    face = max(module * root_radius(teeth, _depth(teeth)) - 4, 32)
    ring = face - 10.5
    hand = Line(((0, 7 - ring), (5.5, -9), (-5.5, -9)), Paint("ink"))
    shapes = (
        Group((Group((body,), angle=wound / teeth, role="eased"),), role="rail-wise"),
        Circle((0, 0), face, Paint("paper", tone, 1)),
        Circle(
            primitives.polar(ring, mark / teeth - 0.25),
            9.3 if mark < 10 else 11.5,
            Paint("good-soft", "good", 1.4),
        ),
        *_numbers(teeth, ring, mark),
        Group((hand,), angle=wound / teeth, role="eased"),
        Circle((0, 0), 11.5 if teeth <= 10 else 13, Paint("ink")),
        Label(
            (0, 0), str(value), max(16 if teeth <= 10 else 0, _text_size(teeth)), "paper", bold=True
        ),
    )
    box = Box.around((0, 0), dial_width(teeth) / 2)
    return Scene(box, shapes, f"Gear {gear + 1} shows {value}, and its mark is {mark}.")


def _numbers(teeth: int, ring: float, mark: int) -> list[Shape]:
    """Number the dial. A crowded one numbers only some values, and keeps them clear of the mark."""
    every = 1 if teeth <= 10 else next(n for n in (2, 5, 10, 20) if teeth <= 7 * n)
    shapes: list[Shape] = []
    for value in range(teeth):
        at = primitives.polar(ring, value / teeth - 0.25)
        from_mark = min((value - mark) % teeth, (mark - value) % teeth)
        if value == mark or (value % every == 0 and min(from_mark, teeth - value) >= every):
            colour = "ink" if value == mark else "muted"
            shapes.append(Label(at, str(value), _text_size(teeth), colour, bold=value == mark))
        elif teeth <= _MOST_DOTS:
            shapes.append(
                Circle(primitives.polar(ring + 8.5, value / teeth - 0.25), 0.7, Paint("muted"))
            )
    return shapes


def summary(game: Ratchet) -> str:
    """Return the state of play in a sentence."""
    used = words.counted(game.budget - game.turns_left, "turn")
    if game.status == "won":
        at_par = game.budget - game.turns_left == game.par
        return f"Solved in {used}. " + (
            "That is par: it cannot be done in fewer." if at_par else f"Par is {game.par}."
        )
    on_mark = f"{game.on_mark} of {words.counted(len(game.marks), 'gear')} on their mark"
    if game.status == "lost":
        return f"Out of turns, with {on_mark}."
    sentence = f"{on_mark}, {words.counted(game.turns_left, 'turn')} left."
    if game.budget < game.par:
        sentence += " The budget is below par, so this board cannot be won."
    return sentence


def rail(game: Ratchet, viewport: Viewport = DESKTOP) -> Scene:
    """Return the whole board. A long rail goes on in further rows."""
    dials = list(map(dial, dials_of(game)))
    reach = dials[0].box.right
    shapes: list[Shape] = []
    boxes = []
    x = 0.0
    for gear, (scene, mark) in enumerate(zip(dials, game.marks, strict=True)):
        row, column = divmod(gear, 1 if viewport.is_narrow else 6)
        x, y = x if column else 0, row * (2 * reach + 76)
        caption = Label((x, y + reach + 12), f"gear {gear + 1}, mark {mark}", 14)
        shapes += [Group(scene.parts, (x, y)), caption]
        boxes.append(Box(x - reach, y - reach - 30, x + reach, y + reach + 22))
        if gear < len(game.clutches):
            engaged = game.clutches[gear]
            step = 2 * PITCH_RADIUS + (0 if engaged else released_gap(game.teeth))
            text, tone = ("engaged", "gold") if engaged else ("released", "muted")
            shapes.append(
                clutch := Label((x + step / 2, y - reach - 12), text, 13, tone, engaged, tone)
            )
            boxes.append(clutch.box)
            x += step
    description = " ".join(scene.description for scene in dials)
    return Scene(Box.holding(boxes).padded(10), tuple(shapes), f"Ratchet board. {description}")


class RatchetStill(StillView[Ratchet]):
    """The still view of a game: its rail of dials, and a sentence."""

    def scene(self, viewport: Viewport) -> Scene:
        game = self.subject
        return primitives.captioned(rail(game, viewport), summary(game), viewport=viewport)
