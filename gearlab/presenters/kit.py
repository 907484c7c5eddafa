"""The presenter of a kit: its steps of assembly, and a 3D view that follows them."""

from typing import NamedTuple, TypedDict

from gearlab.common import checks
from gearlab.common.markup import svg_data_url
from gearlab.drawing.core.text import truncate_name
from gearlab.presenters.presenter import Moves, Presenter
from gearlab.presenters.solid_data import ModelData
from gearlab.presenters.solid_view import LabelData, SolidSnapshot, renderer_digest, renderer_script

_HOME = (0.035, 0.075, False)


class Instructions(NamedTuple):
    """What a kit's builder reads."""

    summary: str
    settings: str
    trial: str  # How to use the test piece.
    parts: list[tuple[str, str]]  # Names, and what they are.
    axles: list[tuple[str, str]]  # Names, and their sizes.
    steps: list[list[str]]  # The sentences of each.


class SolidRole(NamedTuple):
    """What one solid of a kit's model is."""

    name: str
    colour: str
    step: int
    is_wide: bool  # Whether it is labelled when the whole kit is shown.


class KitContent(NamedTuple):
    """All that is shown of a kit, as plain values, since a page has no shapely."""

    instructions: Instructions
    sheets: list[tuple[str, str]]  # Each caption, and its picture as a data URL.
    still: str  # The kit pulled apart, as SVG.
    model: ModelData
    roles: list[SolidRole]  # Of each of the model's parts, which has the anchor of the same index.


class KitSnapshot(TypedDict):
    """A kit, at one step of its assembly or, with none, whole."""

    summary: str
    settings: str
    trial: str
    parts: list[tuple[str, str]]
    axles: list[tuple[str, str]]
    steps: list[list[str]]
    sheets: list[tuple[str, str]]
    picture: str
    step: int | None
    solid: SolidSnapshot


class KitPresenter(Presenter[KitSnapshot]):
    """A kit's display. Choosing a step labels its parts, and fades those that come later."""

    bundle = "kit"

    def __init__(self, content: KitContent) -> None:
        self._content = content
        self._step: int | None = None

    @property
    def subject(self) -> None:
        return None

    @property
    def can_show_solid(self) -> bool:
        return True

    def moves(self) -> Moves:
        return {"step": self._choose_step, "next": self._next_step, "part": self._choose_part}

    def still(self) -> str:
        return self._content.still

    def snapshot(self) -> KitSnapshot:
        content = self._content
        text = content.instructions
        return {
            "summary": text.summary,
            "settings": text.settings,
            "trial": text.trial,
            "parts": text.parts,
            "axles": text.axles,
            "steps": text.steps,
            "sheets": content.sheets,
            "picture": svg_data_url(content.still),
            "step": self._step,
            "solid": self._solid(),
        }

    def _page_moves(self) -> Moves:
        return {
            **super()._page_moves(),
            "model": lambda: (0, self._content.model),
            "renderer": renderer_script,
        }

    def _choose_step(self, step: object) -> None:
        count = len(self._content.instructions.steps)
        self._step = None if step is None else checks.index(step, "step", count)

    def _next_step(self, is_forward: object) -> None:
        """Go on or back by one step. Past either end is the whole kit."""
        steps = [None, *range(len(self._content.instructions.steps))]
        way = 1 if checks.flag(is_forward, "The direction") else -1
        self._step = steps[(steps.index(self._step) + way) % len(steps)]

    def _choose_part(self, name: object) -> None:
        """Go to the step at which a part is put on or, for anything else, show the whole kit."""
        self._step = next((role.step for role in self._content.roles if role.name == name), None)

    def _solid(self) -> SolidSnapshot:
        roles, step = self._content.roles, self._step
        labels: list[LabelData] = [
            {
                "anchor": index,
                "text": truncate_name(role.name),
                "colour": "ink",
                "name": role.name,
                "isCoupling": False,
                "isChosen": False,
                "step": None,
            }
            for index, role in sorted(enumerate(roles), key=lambda each: not each[1].is_wide)
            if (role.is_wide if step is None else role.step == step)
        ]
        shown = "The whole kit" if step is None else f"The kit at step {step + 1}"
        return {
            "renderer": renderer_digest(),
            "home": _HOME,
            "speeds": [],
            "ridden": None,
            "paints": [
                f"{r.colour} dim" if step is not None and r.step > step else r.colour for r in roles
            ],
            "bodies": [],
            "engaged": [],
            "labels": labels,
            "note": "",
            "description": f"{shown}, as a 3D model.",
        }
