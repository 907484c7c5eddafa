"""The still picture of each thing that can be displayed."""

from base64 import b64encode
from collections.abc import Callable
from html import escape

from gearlab.common.markup import html_text, scrolling
from gearlab.drawing import ratchet
from gearlab.drawing.gearbox import board_of
from gearlab.drawing.look import Look
from gearlab.drawing.parts import captioned
from gearlab.drawing.room import DESK, PHONE, Room
from gearlab.drawing.scale import View
from gearlab.drawing.scene import Scene
from gearlab.drawing.svg import still_svg
from gearlab.drawing.table import html_speeds, html_table
from gearlab.drawing.train import picture
from gearlab.gallery.machine import Machine, labels_of, motion_of
from gearlab.model import loads
from gearlab.model.load_working import working
from gearlab.model.roles import NO_LABELS, Labels
from gearlab.model.train import Motion, Train
from gearlab.model.transmission import Transmission, table_of
from gearlab.puzzles.game import state_of
from gearlab.puzzles.gearbox.game import Gearbox
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.messages import way_and_speed
from gearlab.puzzles.gearbox.verdict import Verdict, diagnosis_of
from gearlab.puzzles.ratchet.game import Ratchet


def still(subject: object, view: View | None = None, labels: Labels = NO_LABELS) -> str:
    """Return an SVG picture of a train, a motion, a game, a level or a verdict."""
    return still_svg(_scene(subject, DESK, view, labels))


def image(draw: Callable[[Room], Scene]) -> str:
    """Return a picture as an HTML image, which viewers keep where they would strip inline SVG.

    A narrow screen gets one that is drawn for it. Either scrolls, if it must, and never shrinks.
    """
    scene = narrowest = draw(DESK)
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


def report(subject: object, labels: Labels = NO_LABELS) -> str:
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
        return f"{image(lambda room: _scene(subject, room))}{table}{html_lines(summary)}"
    if isinstance(subject, loads.Loads):
        burden = loads.burden_of(subject)
        steps = "".join(f"<li>{html_text(step)}</li>" for step in working(burden))
        return f"{scrolling(html_table(*loads.table(burden)))}<ol>{steps}</ol>"
    if not isinstance(subject, Motion):
        return image(lambda room: _scene(subject, room))
    beside = "display:flex;flex-wrap:wrap;align-items:center;gap:8px 6px"
    drawn = image(lambda room: captioned(*picture(Look.of(subject, labels), room=room), room=room))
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
    subject: object, room: Room, view: View | None = None, labels: Labels = NO_LABELS
) -> Scene:
    scene, *paragraphs = _parts(subject, room, view, labels)
    return captioned(scene, *paragraphs, room=room)


def _parts(
    subject: object, room: Room, view: View | None, labels: Labels
) -> tuple[Scene, *tuple[str, ...]]:
    """Return a picture, and then each paragraph of its caption."""
    match subject:
        case Train():
            return picture(subject, room=room)
        case Transmission():
            return picture(Look.at_rest(subject), room=room)
        case Machine():
            return _parts(
                subject.transmission or motion_of(subject), room, view, labels_of(subject)
            )
        case Motion():
            return *picture(Look.of(subject, labels), room=room, view=view), subject.message
        case Ratchet():
            return ratchet.rail(subject, room), ratchet.summary(subject)
        case Gearbox():
            verdict, count = state_of(subject).verdict, len(subject.levels)
            progress = f"Level {subject.level_index + 1} of {count}. Score {subject.score:,}."
            board = _board(subject.level.check(subject.layout), verdict is not None, room)
            return (
                board,
                f"{progress} {_heading(subject.level)}",
                verdict.message if verdict else "",
            )
        case Level():
            empty = (None,) * len(subject.sockets)
            return _board(subject.check(empty), False, room), _heading(subject)
        case Verdict():
            return _board(subject, True, room), subject.message
    raise TypeError(f"There is no picture of a {type(subject).__name__}.")


def _heading(level: Level) -> str:
    title = f"{level.title}." if level.story and level.title[-1:].isalnum() else level.title
    goal = f"Goal: turn the target {way_and_speed(level.goal)}." if level.goal else ""
    return " ".join(filter(None, (title, level.story, goal)))


def _board(verdict: Verdict, tested: bool, room: Room) -> Scene:
    found = diagnosis_of(verdict)
    board = board_of(found.level, room)
    return board.with_rack(board.scene(verdict, tested), found.layout)
