"""The train widget's 3D view: a model that is built when it is first shown, and its state.

A snapshot has only speeds, paints, labels, and which members are fixed together, so the page lights a
choice without waiting for Python. The page asks for the solids once for each train, and for the renderer
once for all its widgets, so a flat view costs neither.
"""

import hashlib
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypedDict

from gearlab.common.errors import GearlabError
from gearlab.drawing.core.svg import MAX_ANIMATED_SPEED
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.description import describe_view
from gearlab.drawing.picture import Undrawable, join_notes
from gearlab.drawing.solid.colour_key import colour_key
from gearlab.drawing.solid.home_view import home_view
from gearlab.drawing.solid.labels import solid_labels
from gearlab.drawing.solid.model import solid_model, why_no_model
from gearlab.drawing.solid.paint import every_speed, part_paints, rigid_bodies
from gearlab.drawing.train_view import TrainView
from gearlab.model.motion import Motion
from gearlab.model.train import mechanism_of
from gearlab.presenters.solid_data import IndexedModel, ModelData

RENDERER = "widgets/static/solid/renderer.js"
"""The script that draws a model, with three.js in it, from gearlab's own folder."""


class LabelData(TypedDict):
    """A label, which points to one of the model's anchors."""

    anchor: int
    text: str
    colour: str
    name: str  # Of the member, the clutch or the brake.
    isCoupling: bool
    isChosen: bool
    step: int | None  # As in `SolidLabel`.


class SolidSnapshot(TypedDict):
    """The state of a model. The page asks for the model itself, and for the renderer, only once."""

    renderer: str  # A digest, by which widgets can tell that they need the same script.
    home: tuple[float, float, bool]  # As in `HomeView`.
    speeds: list[float]  # Of each frame in its parent, for one turn of the page's clock.
    ridden: int | None  # The frame that the camera turns with.
    paints: list[str]  # Of each part, and then of each track.
    bodies: list[list[str]]  # The members that are lit together, once one of them is chosen.
    engaged: list[str]
    labels: list[LabelData]
    note: str
    description: str


@cache
def renderer_script() -> str:
    """Return the script that draws a model."""
    return (Path(__file__).parents[1] / RENDERER).read_text(encoding="utf-8")


@cache
def renderer_digest() -> str:
    """Return a short name for that script, which changes whenever it does."""
    return hashlib.sha256(renderer_script().encode()).hexdigest()[:12]


class SolidView:
    """The 3D view of one train. `first` is how it is first shown, which settles its inputs and outputs."""

    def __init__(self, first: TrainView) -> None:
        self._first = first

    def __getstate__(self) -> dict[str, Any]:
        return {"_first": self._first}

    @cached_property
    def obstacle(self) -> Undrawable | None:
        """The reason why there is no model, as far as is known without building it."""
        return why_no_model(self._first)

    @cached_property
    def model(self) -> IndexedModel | Undrawable:
        """The model, or the reason why there is none."""
        built = self.obstacle or solid_model(self._first)
        return built if isinstance(built, Undrawable) else IndexedModel(built)

    def _require_model(self) -> IndexedModel:
        if isinstance(self.model, Undrawable):
            raise GearlabError(f"There is no 3D view: {self.model.reason}")
        return self.model

    def data(self) -> ModelData:
        """Return every solid, and where it is."""
        return self._require_model().data

    def snapshot(
        self,
        motion: Motion,
        view: TrainView,
        clock_speed: Fraction,
        chosen: str | None,
        riding: str | None,
        viewport: Viewport,
    ) -> SolidSnapshot:
        """Return the model's state. `view` is as seen from the carrier `riding`, if there is one."""
        indexed = self._require_model()
        model = indexed.model
        view = view.with_held_stopped()
        speeds = view.speeds if view.jam else every_speed(mechanism_of(motion.train), motion.speeds)
        home = home_view(model, viewport)
        return {
            "renderer": renderer_digest(),
            "home": (home.yaw, home.pitch, home.is_upright),
            "speeds": [_rate(speeds, f.member, f.carrier, clock_speed) for f in indexed.frames],
            "ridden": indexed.frames[model.frame_of(riding)] if riding else None,
            "paints": list(part_paints(model, view)),
            "bodies": rigid_bodies(view),
            "engaged": view.engaged,
            "labels": [
                {
                    "anchor": indexed.anchors.index(anchor),
                    "text": text,
                    "colour": colour,
                    "name": anchor.name,
                    "isCoupling": anchor.kind == "coupling",
                    "isChosen": member == chosen,
                    "step": step,
                }
                for anchor, text, colour, member, step in solid_labels(
                    model, view, chosen, viewport.is_narrow
                )
            ],
            "note": join_notes([colour_key(model, view, home), model.note]),
            "description": f"A 3D model. {describe_view(view)}",
        }


def _rate(
    speeds: Mapping[str, Fraction], member: str | None, carrier: str | None, clock_speed: Fraction
) -> float:
    """Return a member's turns on its carrier, for one of the clock. One past all measure is a blur."""
    rate = (speeds.get(member or "", 0) - speeds.get(carrier or "", 0)) / clock_speed
    return float(rate) if abs(rate) < MAX_ANIMATED_SPEED else 0
