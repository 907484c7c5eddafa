"""The front page of an exported course: a machine that turns, a place to start, and a card for each page."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from gearlab import gallery
from gearlab.classroom.course import LESSONS, PARTS
from gearlab.drawing.choose_view import train_picture
from gearlab.drawing.core.scene import Box, Group, Scene
from gearlab.drawing.core.svg import looping_svg, themed_svg
from gearlab.drawing.core.thumbnail import thumbnail
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.picture import Projection
from gearlab.gallery.machine import motion_of
from gearlab.model.builders import compound_train, planetary_train, simple_train
from gearlab.model.drives import drive
from gearlab.model.joints.worm import Worm
from gearlab.model.motion import Motion
from gearlab.pages import index_text
from gearlab.pages.packing import NO_WIDGETS
from gearlab.pages.page import TEMPLATES, PageContent
from gearlab.presenters.autosave import digest
from gearlab.presenters.progress import MAX_STARS
from gearlab.puzzles.gearbox.campaign import CAMPAIGN
from gearlab.puzzles.gearbox.campaign.replaced import stored_identity
from gearlab.puzzles.gearbox.level import Level
from gearlab.puzzles.gearbox.levels import LEVELS
from gearlab.puzzles.gearbox.picture.board import BoardPicture
from gearlab.puzzles.gearbox.picture.machines import drivers, targets
from gearlab.puzzles.gearbox.picture.machines.porthole import porthole
from gearlab.puzzles.gearbox.picture.machines.sketch import Drawing
from gearlab.puzzles.ratchet.game import Ratchet
from gearlab.puzzles.ratchet.picture import dial_scene, dials_of
from gearlab.widgets.bundles import script, static_styles

_CARD = Viewport(420, 300)
_WITH_NO_PLAN = ("ferguson", "longcase clock", "seven-speed hub")  # They would get a schematic.
_HERO = Level((0, 0, 16), (188, 0, 26), sockets=[(44.8, 33.6), (96, -4.8)], candidates=[12, 20])
_HERO_PACE = 0.2  # Turns a second.


class IndexCard(NamedTuple):
    """The link to one page."""

    page: str
    title: str
    line: str
    picture: str  # As SVG.


def machine_page(name: str) -> str:
    """Return the file name of the page for a machine of the gallery."""
    return f"machine-{name.replace(' ', '-')}.html"


def index_page(lessons: Mapping[str, PageContent], manual: str | None) -> PageContent:
    """Return the front page, given each notebook's content by its file name, and any link to the manual."""
    pictures = _pictures()

    def card(page: str, title: str, line: str) -> IndexCard:
        return IndexCard(page, title, line, pictures.get(page, pictures["01_two_gears.html"]))

    in_parts = {f"{lesson.file}.html": lesson for lesson in LESSONS}
    cards = {
        lesson: card(page, lesson.title, lesson.question)
        for page, lesson in in_parts.items()
        if page in lessons
    }
    parts = [(part, [cards[each] for each in part.lessons if each in cards]) for part in PARTS]
    further = [
        card(page, *index_text.FURTHER.get(page, (content.title, "")))
        for page, content in lessons.items()
        if page not in in_parts
    ]
    machines = [
        card(machine_page(name), gallery.get(name).title, index_text.MACHINES[name])
        for name in gallery.names()
    ]
    html = TEMPLATES.get_template("index.jinja").render(
        hero=_hero(),
        puzzles=[card(page, *text) for page, text in index_text.PUZZLES.items()],
        parts=parts,
        further=further,
        machines=machines,
        manual=manual,
        level_keys=" ".join(digest(*stored_identity(level)) for level in CAMPAIGN),
        stars=MAX_STARS * len(CAMPAIGN),
        style=static_styles("pages/index"),
        script=script("pages/index"),
    )
    return PageContent("gearlab", [html], NO_WIDGETS)


def _hero() -> str:
    board = BoardPicture(_HERO, Viewport(760, 460))
    scene = thumbnail(board.scene(_HERO.check(_HERO.candidates), tested=True))
    return looping_svg(scene, _HERO_PACE)


@cache
def _pictures() -> dict[str, str]:
    """Return the picture for each page."""
    machines = {name: _machine_scene(name) for name in gallery.names()}
    gearbox = BoardPicture(LEVELS[0], Viewport(352, 356))
    scenes = {
        "campaign.html": _row([_framed(targets.ride), _framed(targets.moon)]),
        "ratchet.html": _dials([1, 5, 3], [3, 5, 0]),
        "gearbox.html": gearbox.scene(LEVELS[0].check([12, None, 20]), tested=False),
        "workbench.html": _train_scene(compound_train((12, 30), (10, 24)).solve()),
        "00_start.html": _row([_dials([2], [4]), _framed(targets.fan)]),
        "01_two_gears.html": _train_scene(simple_train(12, 24).solve()),
        "02_idlers_and_loops.html": _train_scene(simple_train(18, 10, 14, 18).solve()),
        "03_ratchet_mathematics.html": _dials([4, 2], [4, 0]),
        "04_compound_trains.html": _row([_framed(drivers.minute_hand), _framed(targets.hour_hand)]),
        "04a_the_bicycle.html": machines["bicycle"],
        "changing_gear.html": machines["three-speed manual"],
        "worms_and_racks.html": _train_scene(drive(Worm(1, 20)).solve()),
        "04b_the_car.html": machines["differential"],
        "05_planetary_gears.html": _train_scene(planetary_train(18, 12, 42).solve()),
        "06_designing_a_ratio.html": _row([_framed(drivers.year), _framed(targets.moon)]),
        "07_make_your_own_puzzle.html": gearbox.scene(LEVELS[0].check([None] * 3), tested=False),
        "08_the_shape_of_a_tooth.html": _train_scene(simple_train(7, 9).solve()),
        "make_it.html": _row([_framed(drivers.handle), _framed(targets.winch)]),
        "methodology.html": _framed(targets.counter),
        **{machine_page(name): scene for name, scene in machines.items()},
    }
    return {page: themed_svg(thumbnail(scene)) for page, scene in scenes.items()}


def _train_scene(subject: Motion, projection: Projection = "plan") -> Scene:
    return train_picture(subject, viewport=_CARD, projection=projection).scene


def _machine_scene(name: str) -> Scene:
    return _train_scene(motion_of(gallery.get(name)), "side" if name in _WITH_NO_PLAN else "plan")


def _framed(machine: Drawing) -> Scene:
    return Scene(Box.around((0, 0), 70), (porthole(machine, (0, 0), 64, Fraction(0)),), "")


def _dials(values: list[int], marks: list[int]) -> Scene:
    return _row([dial_scene(dial) for dial in dials_of(Ratchet(values, marks, teeth=6))])


def _row(scenes: list[Scene]) -> Scene:
    width = scenes[0].box.width
    parts = tuple(Group(scene.parts, (index * width, 0)) for index, scene in enumerate(scenes))
    return Scene(scenes[0].box._replace(right=(len(scenes) - 0.5) * width), parts, "")
