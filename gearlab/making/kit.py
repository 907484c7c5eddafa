"""`gl.Kit`: a train as parts to cut or print."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol

from gearlab.common import words
from gearlab.common.attribute_hints import AttributeHints
from gearlab.common.numbers import Number
from gearlab.common.storage import FilePath
from gearlab.common.words import millimetres
from gearlab.making.arguments import read_sizes, read_train
from gearlab.making.extra import require_library
from gearlab.model.train import Train
from gearlab.presenters.presenter import Presenter

if TYPE_CHECKING:
    from shapely import Polygon


class HasTrain(Protocol):
    """Something that stands for a train, such as a design or a Workbench."""

    @property
    def train(self) -> Train | None: ...


class Kit(AttributeHints):
    """A train as flat parts, to cut or print and then turn by hand. It needs the `make` extra.

    It has the gears, a base, spacers, pegs, a crank on the driver and a pointer on the target, each
    marked with its name. You find the axles and some glue. It displays as its steps of assembly beside a
    3D view, with its parts, its axles and its sheets, and `gl.save_html` puts all that on a page. Any
    wheel, drum or crank of the train's own is left out.

    Each size may have a unit, and a bare number is in millimetres.

    Cut the test piece first, with `kit.save("test.svg", only="test piece")`. The kerf is half of the
    difference between its square hole and the square that fell out, whatever kerf it was cut with. Once
    that is right, `bore` is the smallest of its round holes that your rod spins in, and `axle` is the
    one that grips it.

    Args:
        train: Up to 60 spur gears, rings and racks that fit, and that one crank can turn. A design from
            a search, a Workbench or a solved level's verdict stands for its train. Of a transmission,
            give one shift: the kit is built in that, and cannot change gear.
        module: The size of the teeth, from 0.5 to 20 mm. By default it is the train's own, or 3 mm if
            that has none. Where gears differ, it is the largest, and the others keep in proportion.
            That of a level, or of a train that was built on a Workbench, is 4 mm.
        bore: The diameter of the hole on which each gear turns. The rod must be a little thinner.
        thickness: That of the sheet, as measured. The pegs' slots are this wide.
        kerf: The width that the cutter burns away, up to 1 mm. Every cut moves to the waste side by half
            of it, in an SVG or a DXF.
        backlash: The play of each pair, along the pitch circle. Each tooth is thinner by half of it, and
            the axles do not move.
        axle: The diameter of the holes that hold the axles still. By default it is the bore.
        motor: The diameter of a motor's shaft, which gives the driver a D-shaped bore. Its flat is 0.5
            mm deep, unless this is the diameter and the size across the flat, as in
            `("6 mm", "5.4 mm")`. The motor gets no mounting holes, and the kit is still not for loads.
        sheet: The size of the material, as in "300 x 200 mm" or (300, 200), from 100 to 3,000 mm. It
            may also be "A4", "A3", "A2" or "letter", which a PDF's pages then are.

    Raises:
        GearlabError: If the kit would not work. The message says what to change, and names any other
            module that would do. It refuses:

            - a train that does not fit, is jammed, or needs two inputs;
            - belts, chains, worms, bevels, reducers and screws;
            - a bore that, with its pegs, leaves less than 1 to 2 mm of material below the teeth;
            - a wheel or a ring that covers another's axle;
            - a part that is larger than the sheet, less 5 mm at each edge;
            - a pair whose contact ratio is below 1 once it is undercut, as with most pinions of under 10
              teeth;
            - a pinion that so nearly fills its ring that their tips hit;
            - a motor on a planet, or on a pinion inside a ring that turns, since its shaft comes up
              through the base;
            - planetary sets that cannot be stacked with the crank and the pointer in reach.

    Examples:
        >>> import gearlab as gl
        >>> gl.Kit(gl.compound_train((12, 36), (12, 48)), module="3 mm", kerf="0.15 mm")
        <Kit of A 12, B 36, C 12 and D 48, module 3 mm, in 26 parts>
    """

    _advice = dict.fromkeys(
        ("steps", "instructions"), 'For its steps of assembly, write gl.save_html(kit, "kit.html").'
    )

    def __init__(
        self,
        train: Train | HasTrain,
        *,
        module: Number | None = None,
        bore: Number = "6 mm",
        thickness: Number = "3 mm",
        kerf: Number = "0.15 mm",
        backlash: Number = "0.3 mm",
        axle: Number | None = None,
        motor: Number | tuple[Number, Number] | None = None,
        sheet: str | tuple[Number, Number] = "600 x 400 mm",
    ) -> None:
        require_library("shapely", "A kit")
        from gearlab.making.finished import (
            FinishedKit,  # Without the extra, `gl.Kit` still has its help.
        )

        self._train = read_train(train)
        self._sizes = read_sizes(
            self._train,
            module=module,
            bore=bore,
            axle=axle,
            thickness=thickness,
            kerf=kerf,
            backlash=backlash,
            motor=motor,
            sheet=sheet,
        )
        self._finished = FinishedKit(self._train, self._sizes)

    @property
    def parts(self) -> tuple[str, ...]:
        """The name of every part, in the order of assembly, and last the test piece.

        A gear's is its own. A second copy, such as another planet, is "planet (2)".

        Examples:
            >>> import gearlab as gl
            >>> gl.Kit(gl.simple_train(12, 36)).parts[:5]
            ('base', 'spacer 1', 'A', 'peg 1', 'peg 2')
        """
        return tuple(self._finished.by_name)

    def outline(self, name: str) -> Polygon:
        """Return the shape of a part, in millimetres and before any kerf.

        Args:
            name: One of `parts`.

        Returns:
            A shapely polygon, seen from above. A part that goes on an axle has that at its origin, and is
            at the angle at which it is put on.

        Examples:
            >>> import gearlab as gl
            >>> gear = gl.Kit(gl.simple_train(12, 36), module="3 mm").outline("A")
            >>> [round(each) for each in gear.bounds]
            [-21, -21, 21, 21]
        """
        return self._finished.part(name).outline

    def save(self, path: FilePath, *, only: int | str | Sequence[str] | None = None) -> None:
        """Write the parts to a file, at their true size.

        Marks are outlines, so they need no font. A gear has its name and its teeth, as in 36T. A name
        that is too long, or in a script that the font lacks, is marked as a number such as #4, which the
        list of parts gives. A small spacer or peg has only its own number, and a part with no room for
        letters 1 mm high has none.

        Args:
            path: The file, whose ending says what it is for. One that is already there is replaced or,
                if the save fails, left whole.

                - ".svg" or ".dxf", for a laser cutter: closed paths in mm, with the sheets one below
                  another. The layer "cut" is red, and "mark" is to be engraved. Turn off your program's
                  own kerf offset.
                - ".pdf", for card: pages to print at 100%, with a scale bar and steps for glue and pins.
                  It has no kerf, pegs or test piece. It is on A4 unless `sheet` names another paper, and
                  a larger part is spread over pages that overlap.
                - ".zip", for a 3D printer: the steps, and an STL of each part in mm, with its marks sunk
                  in and no kerf.

            only: The number of one sheet, from 1, or the names of some parts, such as "test piece". By
                default it has them all.

        Examples:
            >>> import gearlab as gl
            >>> from tempfile import TemporaryDirectory
            >>> kit = gl.Kit(gl.simple_train(12, 36))
            >>> with TemporaryDirectory() as folder:
            ...     kit.save(f"{folder}/test.svg", only="test piece")
            ...     kit.save(f"{folder}/kit.dxf")
        """
        self._finished.save(path, only)

    def __repr__(self) -> str:
        gears = words.listed(
            (f"{gear} {teeth}" for gear, teeth in self._train.gears.items()), most=6
        )
        return f"<Kit of {gears}, module {millimetres(self._sizes.module)}, in {len(self.parts)} parts>"

    def _repr_html_(self) -> str:
        return self._finished.html()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = self._finished.widget()._repr_mimebundle_(**options)
        return {**data, "text/plain": repr(self), "text/html": self._repr_html_()}, metadata

    def _as_presenter(self) -> Presenter[Any]:
        return self._finished.presenter()
