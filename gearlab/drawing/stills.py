"""The still picture of each thing that can be displayed."""

from base64 import b64encode
from collections.abc import Callable
from html import escape

from gearlab.common.markup import html_text, scrolling
from gearlab.drawing.core.primitives import captioned
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.svg import still_svg
from gearlab.drawing.core.viewport import DESKTOP, PHONE, Viewport
from gearlab.drawing.plan.scale import Projection
from gearlab.drawing.speed_table import html_speeds, html_table
from gearlab.drawing.train_picture import picture
from gearlab.drawing.train_view import TrainView
from gearlab.gallery.machine import Machine, labels_of, motion_of
from gearlab.model.loads import loads
from gearlab.model.loads.working import working
from gearlab.model.speeds.roles import NO_LABELS, MachineLabels
from gearlab.model.train import Motion, Train
from gearlab.model.transmission.transmission import Transmission, table_of
from gearlab.puzzles.game import state_of
from gearlab.puzzles.gearbox.game import Gearbox
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.messages import way_and_speed
from gearlab.puzzles.gearbox.picture import board_of
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of
from gearlab.puzzles.ratchet import picture as ratchet
from gearlab.puzzles.ratchet.game import Ratchet


def still(
    subject: object, projection: Projection | None = None, labels: MachineLabels = NO_LABELS
) -> str:
    """Return an SVG picture of a train, a motion, a game, a level or a verdict."""
    return still_svg(_scene(subject, DESKTOP, projection, labels))


def image(draw: Callable[[Viewport], Scene]) -> str:
    """Return a picture as an HTML image, which viewers keep where they would strip inline SVG.

    A narrow screen gets one that is drawn for it. Either scrolls, if it must, and never shrinks.
    """
    scene = narrowest = draw(DESKTOP)
    source = ""
    if scene.box.width > PHONE.width:
        narrowest = draw(PHONE)
        source = f'<source media="(max-width:600px)" srcset="{_address(narrowest)}">'
    wide = f'<img src="{_address(scene)}" alt="{escape(scene.description)}" style="max-width:none">'
    html = f"<picture>{source}{wide}</picture>"
    if narrowest.box.width > PHONE.width + 1:
        return scrolling(html)
    # One that fills a phone's width has no more to show, and the sign of more would cover its edge.
    return f'<div style="max-width:100%;overflow-x:auto">{html}</div>'


def report(subject: object, labels: MachineLabels = NO_LABELS) -> str:
    """Return a picture as HTML: a motion's with its table and sentence, a machine's with its story."""
    if isinstance(subject, Machine):
        return (
            f"<h4>{html_text(subject.title)}</h4><p>{html_text(subject.story)}</p>"
            f"{report(subject.transmission or motion_of(subject), labels_of(subject))}"
            f"<p><small>Sources. {html_text(subject.source)}</small></p>"
        )
    if isinstance(subject, Transmission):
        rows, summary = table_of(subject)
        table = scrolling(html_table(*rows)) if rows else ""
        return f"{image(lambda viewport: _scene(subject, viewport))}{table}{html_lines(summary)}"
    if isinstance(subject, loads.Loads):
        solution = loads.solution_of(subject)
        steps = "".join(f"<li>{html_text(step)}</li>" for step in working(solution))
        return f"{scrolling(html_table(*loads.table(solution)))}<ol>{steps}</ol>"
    if not isinstance(subject, Motion):
        return image(lambda viewport: _scene(subject, viewport))
    beside = "display:flex;flex-wrap:wrap;align-items:center;gap:8px 6px"
    drawn = image(
        lambda viewport: captioned(
            *picture(TrainView.of(subject, labels), viewport=viewport), viewport=viewport
        )
    )
    return (
        f'<div style="{beside}">{drawn}{scrolling(html_speeds(subject))}</div>'
        f"<p>{html_text(subject.message)}</p>"
    )


def html_lines(text: str) -> str:
    """Return each line of some text as a paragraph."""
    return "".join(f"<p>{html_text(line)}</p>" for line in text.splitlines())


def _address(scene: Scene) -> str:
    return f"data:image/svg+xml;base64,{b64encode(still_svg(scene).encode()).decode()}"


def _scene(
    subject: object,
    viewport: Viewport,
    projection: Projection | None = None,
    labels: MachineLabels = NO_LABELS,
) -> Scene:
    scene, *paragraphs = _parts(subject, viewport, projection, labels)
    return captioned(scene, *paragraphs, viewport=viewport)


def _parts(
    subject: object, viewport: Viewport, projection: Projection | None, labels: MachineLabels
) -> tuple[Scene, *tuple[str, ...]]:
    """Return a picture, and then each paragraph of its caption."""
    match subject:
        case Train():
            return picture(subject, viewport=viewport)
        case Transmission():
            return picture(TrainView.at_rest(subject), viewport=viewport)
        case Machine():
            return _parts(
                subject.transmission or motion_of(subject), viewport, projection, labels_of(subject)
            )
        case Motion():
            return *picture(
                TrainView.of(subject, labels), viewport=viewport, projection=projection
            ), subject.message
        case Ratchet():
            return ratchet.rail(subject, viewport), ratchet.summary(subject)
        case Gearbox():
            verdict, count = state_of(subject).verdict, len(subject.levels)
            progress = f"Level {subject.level_index + 1} of {count}. Score {subject.score:,}."
            board = _board(subject.level.check(subject.layout), verdict is not None, viewport)
            return (
                board,
                f"{progress} {_heading(subject.level)}",
                verdict.message if verdict else "",
            )
        case Level():
            empty = (None,) * len(subject.sockets)
            return _board(subject.check(empty), False, viewport), _heading(subject)
        case Verdict():
            return _board(subject, True, viewport), subject.message
    raise TypeError(f"There is no picture of a {type(subject).__name__}.")


def _heading(level: Level) -> str:
    title = f"{level.title}." if level.story and level.title[-1:].isalnum() else level.title
    goal = f"Goal: turn the target {way_and_speed(level.goal)}." if level.goal else ""
    return " ".join(filter(None, (title, level.story, goal)))


def _board(verdict: Verdict, tested: bool, viewport: Viewport) -> Scene:
    found = diagnosis_of(verdict)
    board = board_of(found.level, viewport)
    return board.with_rack(board.scene(verdict, tested), found.layout)
