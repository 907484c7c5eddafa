"""The picture of a question, which must not give an answer away."""

from dataclasses import replace
from fractions import Fraction

from gearlab.classroom import own_picture
from gearlab.classroom.question_spec import QuestionSpec
from gearlab.classroom.scenario.amounts import number_of
from gearlab.classroom.scenario.member_names import the
from gearlab.classroom.wording import unsaid_tooth_sizes
from gearlab.common.numbers import sign
from gearlab.drawing.choose_view import train_picture
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Box, Image, Scene
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.teeth.dimensioned import pair_scene
from gearlab.drawing.train_view import TrainView
from gearlab.puzzles.ratchet.game import Ratchet
from gearlab.puzzles.ratchet.picture import rail_scene

HEIGHT_ABOVE_PARTS = 300  # The most, in pixels, for a picture that parts stand below.
_OWN_PICTURE = Box(0, 0, 480, 320)


def has_a_drawing(spec: QuestionSpec) -> bool:
    """Return whether gearlab draws a question's picture. Otherwise it is the teacher's, or there is none."""
    return bool(spec.scenario) and not spec.picture


def question_scene(spec: QuestionSpec, viewport: Viewport) -> Scene:
    """Return a question's picture, which is empty if it has none."""
    if spec.picture:
        image = Image(_OWN_PICTURE.padded(-8), spec.picture.url)
        return Scene(_OWN_PICTURE, (image,), own_picture.DESCRIPTION)
    if not spec.scenario:
        return Scene(Box(0, 0, 480, 8), (), "A question.")
    if spec.board:
        return rail_scene(Ratchet.from_code(spec.board), viewport)
    if spec.scenario.profile:
        names = ("A", "B" if spec.scenario.profile.second else "")
        driver_way = sign(spec.scenario.motion.speeds.get("A", 1))
        scene = pair_scene(spec.scenario.pair, viewport, names, driver_way or 1)
        return with_caption(scene, unsaid_tooth_sizes(spec), viewport=viewport)
    view = replace(question_view(spec), needs_every_label=True)
    scene, note = train_picture(view, viewport=viewport)
    if not spec.solved_asks:
        return scene
    if hidden := spec.scenario.hidden:  # The picture's own note could name the hidden size.
        note = f"Do not measure {the(hidden)} from the picture."
    return with_caption(scene, note, viewport=viewport)


def question_view(spec: QuestionSpec) -> TrainView:
    """Return what the picture of a train shows. It has arrows only where the question gives the way."""
    scenario = spec.scenario
    assert scenario
    asks = spec.solved_asks
    if not (asks or scenario.given):
        return TrainView.of(scenario.train)
    driver = scenario.train.driver
    stated = {member: number_of(speed) for member, speed in scenario.stated_speeds().items()}
    arrows = {member: Fraction(sign(speed)) for member, speed in stated.items() if speed}
    stand_ins = (ask.pictured_train() for ask in asks if ask.hides_its_member)
    view = TrainView.of(next(stand_ins, scenario.train))
    outputs = [ask.of for ask in asks if ask.is_of_an_output and ask.of != driver]
    has_own_speeds = any(ask.scenario.given != scenario.given for ask in asks)
    return replace(
        view,
        target=outputs[0] if outputs and len(spec.parts) == 1 else view.target,
        speeds=arrows or ({} if has_own_speeds else {driver: Fraction(1)}),
        still=frozenset(member for member, speed in stated.items() if not speed),
        missing=scenario.hidden,
    )
