"""The length of a pair's contact: as a path, as an arc, and in pitches."""

import math
from collections.abc import Iterator

from gearlab.classroom.answers import answer_format, mistakes
from gearlab.classroom.answers.answer_format import AnswerFormat
from gearlab.classroom.answers.intervals import Interval
from gearlab.classroom.answers.mistakes import WrongAnswer
from gearlab.classroom.asks.tooth_pair.pair_ask import PairAsk
from gearlab.classroom.asks.tooth_pair.sums import PairSums
from gearlab.common import words

_DIAMETERS_FOR_RADII = mistakes.RADIUS._replace(
    advice="You have used diameters where the sums need radii."
)
_WRONG_PITCH = mistakes.PROJECTION._replace(
    advice="Divide the arc of contact by the circular pitch, or else the path of contact by the base"
    " pitch. You have mixed the two."
)


class ContactPath(PairAsk):
    """The path of contact, or one of its two stretches."""

    name = "path"
    choices = ("path", "approach", "recess")
    unit_kinds = ("length",)

    def _figure(self) -> float:
        return float(getattr(self.pair, self.which))

    def _worked(self, sums: PairSums) -> Interval:
        return {"path": sums.path, "approach": sums.approach, "recess": sums.recess}[self.which]()

    def _own_wrong_answers(self) -> Iterator[WrongAnswer]:
        pair, own = self.pair, self._figure()
        yield from self._in_its_place(mistakes.STRETCH, pair.approach, pair.recess, pair.path)
        yield from self._in_its_place(mistakes.PROJECTION, own * pair.arc / pair.path)
        yield from self._in_its_place(_DIAMETERS_FOR_RADII, 2 * own)

    @property
    def _phrase(self) -> str:
        return f"the length of the path of {'contact' if self.which == 'path' else self.which}"


class ContactArc(PairAsk):
    """The arc of contact."""

    name = "arc"
    takes = ("unit",)
    choices = ("arc",)
    unit_kinds = ("length",)

    def _figure(self) -> float:
        return self.pair.arc

    def _worked(self, sums: PairSums) -> Interval:
        return sums.arc()

    def _on_the_pitch_circle(self) -> float:
        return self.pair.path / math.cos(math.radians(self.pair.pressure_angle))

    def _own_wrong_answers(self) -> Iterator[WrongAnswer]:
        pair = self.pair
        cosine = pair.path / pair.arc
        yield from self._in_its_place(mistakes.PROJECTION, pair.path, pair.path * cosine)
        yield from self._in_its_place(
            mistakes.STRETCH, pair.approach / cosine, pair.recess / cosine
        )
        yield from self._in_its_place(_DIAMETERS_FOR_RADII, 2 * pair.arc)

    @property
    def _phrase(self) -> str:
        return "the length of the arc of contact"


class ContactRatio(PairAsk):
    """The average number of pairs of teeth in contact."""

    name = "contact_ratio"
    takes = ()
    choices = ("contact_ratio",)
    own_unit = None

    def _figure(self) -> float:
        return self.pair.contact_ratio

    def _worked(self, sums: PairSums) -> Interval:
        return sums.contact_ratio()

    @property
    def answer_format(self) -> AnswerFormat:
        return answer_format.NUMBER._replace(
            how_to_type="Type one number, such as 1.25.",
            write_brief=words.decimal,
            write_full=words.decimal,
            sign="none",
        )

    def _own_wrong_answers(self) -> Iterator[WrongAnswer]:
        pair = self.pair
        ratio, cosine = pair.contact_ratio, math.cos(math.radians(pair.working_angle))
        stretches = (ratio * each / pair.path for each in (pair.approach, pair.recess))
        yield from self._in_its_place(_WRONG_PITCH, ratio * cosine, ratio / cosine)
        yield from self._in_its_place(mistakes.STRETCH, *stretches)
        yield from self._in_its_place(_DIAMETERS_FOR_RADII, 2 * ratio)

    @property
    def _phrase(self) -> str:
        return "the contact ratio"
