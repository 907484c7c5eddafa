"""`Designs`, the sequence that a search returns, and its table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar, TypeVar, overload

from gearlab.common import words
from gearlab.common.attribute_hints import AttributeHints
from gearlab.common.dataframes import float_column, make_dataframe
from gearlab.common.markup import html_text, scrollable
from gearlab.search import periods
from gearlab.search.design import AnyDesign, Design, ppm_of, wheel_labels
from gearlab.search.goal import SearchGoal

if TYPE_CHECKING:
    from pandas import DataFrame  # type: ignore[import-untyped, unused-ignore]

D = TypeVar("D", bound=AnyDesign)

_REDUCTION = "The gear ratio is how many times the driver turns for one turn of the target."
_SPEED_RATIO = "The speed ratio is how many times the target turns for one turn of the driver."
_ERROR = "Error is achieved minus wanted{}; ppm is that in parts per million."


@dataclass(frozen=True, repr=False)
class Designs(Sequence[D], AttributeHints):
    """The results of `gl.find_trains` or `gl.find_teeth`, best first.

    They are in order of absolute error, and then of total teeth. Further ties go by the sorted driving
    and driven wheels or, from `gl.find_teeth`, by the counts in the order of the train's gears. Index,
    slice or loop over them as you would a list. They display as a table, and so does any slice.

    Examples:
        >>> import gearlab as gl
        >>> designs = gl.find_trains(reduction=12, top=3)
        >>> len(designs), designs[0]
        (3, <Design 12→36, 12→48, gear ratio 12>)
    """

    _designs: tuple[D, ...]
    _goal: SearchGoal | None
    _warning: str
    _note: str
    _unknown: tuple[str, ...] = ()  # The gears that each have a column. Stages share one.

    _as_train = " Choose one design, as in designs[0].train."
    _advice: ClassVar = {
        name: f"It is a list: for the best design's, write [0].{name}."
        for name in ("train", "stages", "achieved", "error", "total_teeth")
    }

    def __len__(self) -> int:
        return len(self._designs)

    @overload
    def __getitem__(self, index: int) -> D: ...
    @overload
    def __getitem__(self, index: slice) -> "Designs[D]": ...
    def __getitem__(self, index: int | slice) -> "D | Designs[D]":
        if isinstance(index, slice):
            return replace(self, _designs=self._designs[index])
        return self._designs[index]

    def to_frame(self) -> "DataFrame":
        """Return the designs as a pandas DataFrame.

        Returns:
            A row for each design, with a column for each gear's count and for `total_teeth`. If a ratio
            was asked for, it also has `achieved`, `error` and `ppm` as floats, and `exact_achieved`.
            A search for a period adds `seconds_gained_a_year` and `years_to_a_turn_out`.

        Raises:
            GearlabError: If pandas is not installed.

        Examples:
            >>> import gearlab as gl
            >>> gl.find_trains(reduction=3, stages=1, top=2).to_frame()[["A", "B"]].values.tolist()
            [[12, 36], [13, 39]]
        """
        figures: dict[str, Sequence[object]] = {"total_teeth": [d.total_teeth for d in self]}
        if self._goal:
            figures |= {
                "achieved": float_column(design.achieved for design in self),
                "error": float_column(design.error for design in self),
                "ppm": float_column(map(ppm_of, self)),
                "exact_achieved": [design.achieved for design in self],
            }
        if self._goal and self._goal.period:
            drifts = [periods.PeriodDrift.of(self._goal, design.achieved) for design in self]
            figures["seconds_gained_a_year"] = float_column(d.seconds_gained_a_year for d in drifts)
            figures["years_to_a_turn_out"] = float_column(d.years_to_a_turn_out for d in drifts)
        counts: dict[str, list[int]] = {}
        for design in self:
            for name, count in self._counts(design).items():
                counts.setdefault(f"{name} (teeth)" if name in figures else name, []).append(count)
        return make_dataframe({**counts, **figures}, "design", range(len(self)))

    def __repr__(self) -> str:
        rows = self._rows()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ("  ".join(map(str.rjust, row, widths)) for row in rows)
        parts = [self._title(), self._warning, *lines, *self._notes()]
        return "\n".join(part for part in parts if part)

    def _repr_html_(self) -> str:
        # The notebook's own table style supplies every colour, so it follows the theme.
        head, *rows = ([html_text(cell) for cell in row] for row in self._rows())
        header = "".join(f'<th scope="col">{cell}</th>' for cell in head)
        body = "".join(
            f'<tr><th scope="row">{index}</th><td>{"</td><td>".join(cells)}</td></tr>'
            for index, *cells in rows
        )
        warning = f"<p><strong>{html_text(self._warning)}</strong></p>" if self._warning else ""
        table = (
            '<table style="margin-left: 0; white-space: nowrap; table-layout: auto;'
            f' font-variant-numeric: tabular-nums"><thead><tr>{header}</tr></thead>'
            f"<tbody>{body}</tbody></table>"
        )
        notes = html_text(" ".join(self._notes()))
        return f"<div><p>{html_text(self._title())}</p>{warning}{scrollable(table)}<p>{notes}</p></div>"

    def _counts(self, design: AnyDesign) -> dict[str, int]:
        if not isinstance(design, Design):
            return {gear: design.teeth[gear] for gear in self._unknown}
        return dict(design.train.gears)

    def _title(self) -> str:
        count = words.counted(len(self), "design")
        if not self._goal:
            return (
                f"{count} that {'fits' if len(self) == 1 else 'fit'}, with the fewest teeth first."
            )
        turning = {None: "", "same": ", in the same direction", "reversed": ", reversed"}
        return f"{count} for {self._goal}{turning[self._goal.direction]}."

    def _rows(self) -> list[list[str]]:
        rows = [["#", *(self._unknown or ["Driver→driven"]), "Teeth"]]
        goal = self._goal
        if goal:
            figures = periods.HEADINGS if goal.period else ("Decimal", "Error", "ppm")
            rows[0] += [words.capitalised(goal.quantity), *figures]
        for index, design in enumerate(self):
            row = [str(index)]
            if self._unknown:
                row += map(str, self._counts(design).values())
            else:
                row.append(", ".join(wheel_labels(design)))
            row.append(str(design.total_teeth))
            if goal and (value := design.achieved):
                row.append(str(value).replace("-", "−"))
                if goal.period:
                    row += periods.PeriodDrift.of(goal, value).cells()
                else:
                    row += words.rounded(value, 9), _signed(design.error), _signed(ppm_of(design))
            rows.append(row)
        return rows

    def _notes(self) -> list[str]:
        if not self._goal:
            return [self._note]
        is_signed = self._unknown and not self._goal.is_reduction
        error = _ERROR.format("" if is_signed else ", ignoring direction")
        notes = [
            _REDUCTION if self._goal.is_reduction else _SPEED_RATIO,
            periods.NOTE if self._goal.period else error,
        ]
        return [*notes, self._note] if self._note else notes


def _signed(value: Fraction) -> str:
    return f"+{words.rounded(value, 3)}" if value > 0 else words.rounded(value, 3)
