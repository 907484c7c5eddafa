"""A kit that has been designed, as its files and its display. This needs the `make` extra."""

from functools import cached_property
from html import escape
from pathlib import Path
from typing import Any

from gearlab.common import checks, storage, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.markup import html_paragraphs, html_text, svg_data_url
from gearlab.common.tables import html_table
from gearlab.drawing.core.dark_theme import LIGHT_IN_PRINT
from gearlab.making.assembled import solids_of
from gearlab.making.design import design_kit
from gearlab.making.files.dxf import dxf_bytes
from gearlab.making.files.pdf import pdf_bytes, with_marks_for_names
from gearlab.making.files.sheet import CutSheet, cut_sheets
from gearlab.making.files.stl import zip_bytes
from gearlab.making.files.svg import svg_bytes
from gearlab.making.flat_parts import FlatPart
from gearlab.making.instructions import as_text, card_parts, instructions_for
from gearlab.making.sizes import KitSizes
from gearlab.making.solid_model import model_data
from gearlab.making.stills import apart_picture, sheet_picture
from gearlab.model.train import Train
from gearlab.presenters.kit import KitContent, KitPresenter, SolidRole
from gearlab.widgets.kit import KitWidget

_FORMATS = (".svg", ".dxf", ".pdf", ".zip")


class FinishedKit:
    """All that `Kit` gives out."""

    def __init__(self, train: Train, sizes: KitSizes) -> None:
        self._sizes = sizes
        self._motion = train.solve()
        self._parts = design_kit(train, sizes)
        self.by_name = {part.name: part for part in self._parts.all}

    def part(self, name: object) -> FlatPart:
        """Return the part with a name."""
        if not isinstance(name, str) or name not in self.by_name:
            wide = [name for name in self.by_name if not name.startswith(("spacer ", "peg "))]
            raise GearlabError(
                f"The kit has no part {quoted(name)}. It has {words.listed(wide)}. See .parts for them all."
            )
        return self.by_name[name]

    def save(self, path: storage.FilePath, only: Any) -> None:
        """Write the file that a path's ending calls for."""
        suffix = Path(storage.read_path(path)).suffix.lower()
        if suffix not in _FORMATS:
            raise GearlabError(
                f"A kit is saved as .svg or .dxf for a laser cutter, .pdf for card, or .zip for a 3D printer,"
                f" and {quoted(str(path))} is none of those."
            )
        parts, sheet = self._chosen(only)
        if suffix == ".svg":
            content = svg_bytes([sheet] if sheet else cut_sheets(parts, self._sizes))
        elif suffix == ".dxf":
            content = dxf_bytes([sheet] if sheet else cut_sheets(parts, self._sizes))
        elif suffix == ".pdf":
            text = as_text(instructions_for(self._parts, self._motion, "card"))
            text = with_marks_for_names(text, self._parts.all)
            content = pdf_bytes(card_parts(parts) or parts, self._sizes.sheet, text)
        else:
            text = as_text(instructions_for(self._parts, self._motion, "printer"))
            content = zip_bytes(parts, self._sizes.thickness, text)
        storage.write(content, path)

    def presenter(self) -> KitPresenter:
        """Return a new presenter of the kit, for a page or a widget."""
        return KitPresenter(self._content)

    def widget(self) -> KitWidget:
        """Return a new widget that shows the kit."""
        return KitWidget(self.presenter())

    def html(self) -> str:
        """Return the display for where no widget can run."""
        text = self._content.instructions
        steps = "".join(f"<li>{html_text(' '.join(step))}</li>" for step in text.steps)
        sheets = (
            f"<p>{html_text(caption)}</p>{_image(url, caption)}"
            for caption, url in self._content.sheets
        )
        return (
            html_paragraphs(f"{text.summary}\n{text.settings}")
            + '<div style="display:flex;flex-wrap:wrap;gap:1em;align-items:flex-start">'
            + _image(svg_data_url(self._content.still), "The kit, pulled apart")
            + f'<ol style="flex:1 1 18em">{steps}</ol></div>'
            + html_table(("Part", "What it is"), *text.parts)
            + html_table(("To find", "Size"), *text.axles)
            + html_paragraphs(text.trial)
            + "".join(sheets)
        )

    def _chosen(self, only: Any) -> tuple[list[FlatPart], CutSheet | None]:
        """Return the parts that `only` asks for, and their sheet if it names one."""
        if only is None:
            return self._parts.all, None
        is_number = isinstance(only, str) and only.isdecimal() and only not in self.by_name
        if is_number or not isinstance(only, str | list | tuple):
            number = checks.whole_number(only, "The sheet's number", 1, len(self._sheets))
            sheet = self._sheets[number - 1]
            return [self.by_name[part.name] for part in sheet.parts], sheet
        names = [only] if isinstance(only, str) else only
        if not names:
            raise GearlabError(
                'only= has no parts. Give their names, as in ["A", "B"], or leave it out.'
            )
        return list({part.name: part for part in map(self.part, names)}.values()), None

    @cached_property
    def _sheets(self) -> list[CutSheet]:
        return cut_sheets(self._parts.all, self._sizes)

    @cached_property
    def _content(self) -> KitContent:
        solids = solids_of(self._parts, self._motion)
        count = len(self._sheets)
        sheets = [
            (f"Sheet {number} of {count}, {sheet.size}.", svg_data_url(sheet_picture(sheet)))
            for number, sheet in enumerate(self._sheets, 1)
        ]
        steps = sorted({solid.step for solid in solids})
        return KitContent(
            instructions_for(self._parts, self._motion),
            sheets,
            apart_picture(solids, self._sizes.thickness),
            model_data(solids, self._sizes.thickness),
            [
                SolidRole(each.name, each.colour, steps.index(each.step), each.is_wide)
                for each in solids
            ],
        )


def _image(url: str, description: str) -> str:
    alt = escape(description)
    return f'{LIGHT_IN_PRINT}<img src="{url}" alt="{alt}" class="gl-themed" style="max-width:100%">'
