"""The presenter of the tooth widget: a magnified mesh, with sliders and views."""

from fractions import Fraction
from typing import Any, Literal, TypedDict, get_args

from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.drawing.core.scene import Box, Label, Scene
from gearlab.drawing.core.svg import live_svg
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.teeth.close_up import ToothView, close_up
from gearlab.drawing.teeth.speed_trace import speed_range, speed_trace
from gearlab.drawing.teeth.turning import teeth_in_a_cycle
from gearlab.geometry.teeth.action import ToothAction, action_of
from gearlab.model.teeth.pair import ToothPair, as_pair, faults_of, is_jammed, mesh_of, sizes_of
from gearlab.presenters.animated_picture import AnimatedPicture, animated_picture
from gearlab.presenters.prefetch import PrefetchPresenter
from gearlab.presenters.presenter import Moves
from gearlab.presenters.tooth_sliders import SliderSteps, ToothSlider, ToothSliders

_VIEWS: tuple[ToothView, ...] = get_args(ToothView)
_NEED_INVOLUTES = ("string", "cutter")
_MAX_TRACE_WIDTH = 300
_NO_VALUE = "–"
_CAPTIONS = {
    "contact": "The teeth push each other only at the gold dots. Green marks where those go.",
    "string": "A string is pulled off one drum and onto the other. A pencil on it draws a curve on"
    " each gear, along a flank.",
    "force": "Each arrow is the push of one tooth on the other.",
    "sliding": "The dashed circles roll on each other. The longer a red arrow, the faster the flanks"
    " slide there.",
    "cutter": "A rack with straight sides rolls with a blank disc, and cuts the teeth. The dashed line"
    " is the base circle.",
}
_ONE_DRUM = "A string runs tight over the pinion's drum. A pencil on it draws a curve on each gear."


class ToothSnapshot(TypedDict):
    """All that the tooth widget shows."""

    generation: int
    picture: AnimatedPicture  # Its clock counts teeth.
    cycle: int  # The teeth that pass before it all starts again.
    trace: list[str]
    figures: dict[str, str]
    sliders: list[ToothSlider]
    views: list[str]
    view: str
    straight: bool
    caption: str
    message: str
    tone: Literal["plain", "warning", "fault"]


class ToothPresenter(PrefetchPresenter[ToothSnapshot]):
    """A pair of gears, whose sizes the sliders change."""

    bundle = "tooth"
    _view: ToothView = "contact"
    _is_straight = False

    def __init__(self, pair: Any, view: Any) -> None:
        self.pair = pair
        self.view = view

    @property
    def subject(self) -> ToothPair:
        return self._pair

    @property
    def pair(self) -> ToothPair:
        """The pair on the sliders or, if they give none, the last that they gave."""
        return self._pair

    @pair.setter
    def pair(self, pair: Any) -> None:
        self._sliders = ToothSliders(as_pair(pair, "ToothWidget"))
        self._pair: ToothPair = pair
        self._steps = self._sliders.start
        self._changed()

    @property
    def view(self) -> str:
        return self._view

    @view.setter
    def view(self, view: Any) -> None:
        if not isinstance(view, str) or view not in _VIEWS:
            choices = words.listed(map(quoted, _VIEWS), "or")
            raise GearlabError(f"There is no view {quoted(view)}. Choose {choices}.")
        self._view = _VIEWS[_VIEWS.index(view)]
        self._is_straight &= view not in _NEED_INVOLUTES
        self._changed()

    def moves(self) -> Moves:
        return {
            "slide": self._slide,
            "view": lambda view: setattr(self, "view", view),
            "straight": self._set_straight,
            "reset": lambda: self._slide(self._sliders.start),
        }

    def snapshot(self) -> ToothSnapshot:
        return self._snapshot_at(self._steps)

    def _changed(self) -> None:
        self._start_generation()
        self._notify()

    def _set_straight(self, straight: object) -> None:
        self._is_straight = checks.flag(straight, "straight")
        if straight and self._view in _NEED_INVOLUTES:
            self._view = "contact"
        self._changed()

    def _slide(self, steps: object) -> None:
        self._steps = self._sliders.read(steps)
        self._pair = self._pair_at(self._steps)[0] or self._pair

    def _prefetch(self, setting: object) -> ToothSnapshot:
        return self._snapshot_at(self._sliders.read(setting))

    def _pair_at(self, steps: SliderSteps) -> tuple[ToothPair | None, str]:
        """Return the pair for some steps, or else the reason that there is none."""
        try:
            return self._sliders.pair(steps), ""
        except GearlabError as error:
            return None, str(error)

    def _snapshot_at(self, steps: SliderSteps) -> ToothSnapshot:
        pair, message = self._pair_at(steps)
        scene, cycle, action = _empty_scene(self._viewport), 1, None
        tone: Literal["plain", "warning", "fault"] = "fault"
        if pair:
            action = action_of(mesh_of(pair), self._is_straight)
            scene = close_up(pair, action, self._view, self._viewport)
            cycle = teeth_in_a_cycle(mesh_of(pair), shows_string=self._view == "string")
            kinds = {fault.kind for fault in faults_of(pair)}
            if not kinds & {"jam", "contact"}:
                tone = "warning" if kinds or self._is_straight else "plain"
            message = self._message(pair, action)
            action = None if is_jammed(pair) else action
        picture = animated_picture(None, scene)
        picture["jammed"] = not (action or (pair and self._view == "cutter"))
        trace_width = min(self._viewport.width, _MAX_TRACE_WIDTH)
        return {
            "generation": self._generation,
            "picture": picture,
            "cycle": cycle,
            "trace": live_svg(speed_trace(action, cycle, trace_width, _speed_sentence(action))),
            "figures": self._figures(pair),
            "sliders": self._sliders.sliders(steps, pair),
            "views": list(_VIEWS),
            "view": self._view,
            "straight": self._is_straight,
            "caption": self._caption(),
            "message": message,
            "tone": tone,
        }

    def _caption(self) -> str:
        """Return what the picture shows. No slider changes it, or the sliders below would move."""
        sizes = sizes_of(self._pair)
        if self._view == "string" and (sizes.internal or not sizes.second):
            return _ONE_DRUM
        return _CAPTIONS[self._view]

    def _message(self, pair: ToothPair, action: ToothAction) -> str:
        if is_jammed(pair):
            return pair.faults[0]
        if self._is_straight:
            return f"With straight sides, a corner scrapes along a flank. {_speed_sentence(action)}"
        news = _speed_sentence(action)
        if self._view == "force" and pair.usable_contact_ratio >= 1:
            news = f"The push always points the same way, at {pair.working_angle:.3g}°."
        if self._view == "cutter":
            is_undercut = mesh_of(pair).teeth[sizes_of(pair).pinion].is_undercut
            news = (
                "Red marks what is cut from the roots." if is_undercut else "The roots are whole."
            )
        return " ".join((news, *pair.faults))

    def _figures(self, pair: ToothPair | None) -> dict[str, str]:
        figures = dict.fromkeys(("Gear ratio", "Contact ratio", "Backlash"), _NO_VALUE)
        if not pair:
            return figures
        first, second = sizes_of(pair).teeth
        if second:
            figures["Gear ratio"] = words.with_colon(Fraction(second, first))
        if not (is_jammed(pair) or self._is_straight):
            figures["Contact ratio"] = f"{pair.usable_contact_ratio:.2f}"
            figures["Backlash"] = f"{words.rounded(max(pair.backlash, 0), 2)} mm"
        return figures


def _speed_sentence(action: ToothAction | None) -> str:
    if not action:
        return "The driven gear does not turn."
    least, greatest = speed_range(action)
    if f"{least:.0%}" == f"{greatest:.0%}":
        return "The driven gear's speed is steady."
    return f"The driven gear's speed wobbles, from {least:.1%} to {greatest:.1%} of its average."


def _empty_scene(viewport: Viewport) -> Scene:
    text = "No gears have these sizes."
    box = Box.around((0, 0), viewport.width / 2, viewport.height / 2)
    return Scene(box, (Label((0, 0), text, 13, "muted"),), text)
