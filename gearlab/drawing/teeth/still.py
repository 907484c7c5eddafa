"""The still view of a pair of gears: its picture, its table, and its faults."""

import math

from gearlab.common import words
from gearlab.common.markup import html_paragraphs, scrollable
from gearlab.common.tables import html_table
from gearlab.common.words import millimetres
from gearlab.drawing.core.caption import with_caption
from gearlab.drawing.core.scene import Scene
from gearlab.drawing.core.still_view import StillView, html_image
from gearlab.drawing.core.viewport import Viewport
from gearlab.drawing.teeth.dimensioned import pair_scene
from gearlab.model.teeth.pair import ToothPair, is_jammed, loses_contact, sizes_of


class PairStill(StillView[ToothPair]):
    """The still view of a pair. As HTML it also has its figures."""

    def scene(self, viewport: Viewport) -> Scene:
        pair = self.subject
        return with_caption(pair_scene(pair, viewport), *_verdict(pair), viewport=viewport)

    def html(self) -> str:
        pair = self.subject
        tables = (
            scrollable(html_table(*rows(pair), plain=True)) for rows in (_gear_rows, _contact_rows)
        )
        return (
            html_image(lambda viewport: pair_scene(pair, viewport))
            + html_paragraphs("\n".join(_verdict(pair)))
            + f'<div style="display:flex;flex-wrap:wrap;gap:8px 12px">{"".join(tables)}</div>'
        )


def _verdict(pair: ToothPair) -> tuple[str, ...]:
    ratio = f"The contact ratio is {pair.usable_contact_ratio:.2f}."
    return pair.faults or (f"The teeth are whole, and run smoothly. {ratio}",)


def _gear_rows(pair: ToothPair) -> list[list[str]]:
    figures = {
        "Shift": pair.shifts,
        "Addendum, mm": pair.addenda,
        "Pitch ⌀, mm": pair.pitch_diameters,
        "Base ⌀, mm": pair.base_diameters,
        "Tip ⌀, mm": pair.tip_diameters,
        "Root ⌀, mm": pair.root_diameters,
    }
    rows = [["Gear", *map(words.capitalised, sizes_of(pair).names)]]
    rows.append(["Teeth", *("–" if teeth == "rack" else str(teeth) for teeth in pair.teeth)])
    for name, both in figures.items():
        rows.append([name, *("–" if each == math.inf else words.rounded(each, 5) for each in both)])
    return rows


def _contact_rows(pair: ToothPair) -> list[list[str]]:
    rows = [
        ["Pair", "Value"],
        ["Module", millimetres(pair.module)],
        ["Pressure angle", f"{pair.pressure_angle:.4g}°"],
        ["Centre distance", f"{words.rounded(pair.centre_distance, 5)} mm"],
        ["Working angle", f"{pair.working_angle:.4g}°"],
        ["Backlash", f"{words.rounded(round(pair.backlash / pair.module, 4) * pair.module, 3)} mm"],
    ]
    if is_jammed(pair):
        return rows
    share = pair.usable_contact_ratio / pair.contact_ratio
    rows.append(["Path of contact", millimetres(share * pair.path)])
    rows.append(["Arc of contact", millimetres(share * pair.arc)])
    rows.append(["Contact ratio", f"{pair.usable_contact_ratio:.3f}"])
    if loses_contact(pair):
        rows.append(["By the tip circles alone", f"{pair.contact_ratio:.3f}"])
    rows.append(["Interference", "yes, cut away" if pair.interferes else "none"])
    return rows
