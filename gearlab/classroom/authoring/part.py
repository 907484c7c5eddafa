"""`gl.part`, which describes one part of a question."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from gearlab.classroom.authoring.drafts import PartDraft
from gearlab.classroom.authoring.functions import Formula
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.common.attribute_hints import with_argument_hints
from gearlab.common.numbers import Number
from gearlab.model.loads.arguments import Efficiency

_KEYWORD_ADVICE = {
    **{
        name: f"The parts share it, so give it to gl.question: gl.question(…, {name}=…, parts=[…])."
        for name in ("vary", "values", "picture", "train")
    },
    "units": "Write unit.",
    "load": "Write loads.",
}


@with_argument_hints(_KEYWORD_ADVICE)
def part(
    ask: str,
    *,
    text: str | None = None,
    marks: int | None = None,
    of: str | Sequence[str] | None = None,
    unit: str | None = None,
    direction: bool = False,
    choices: Sequence[str] | None = None,
    answer: Number | Formula | None = None,
    mistakes: Mapping[str, Number | Formula] | None = None,
    hint: str | None = None,
    given: Mapping[str, Number] | None = None,
    loads: Mapping[str, Number] | None = None,
    efficiency: Efficiency = None,
    distance: Number | None = None,
    convention: str | None = None,
    tolerance: str | None = None,
    places: int | None = None,
    figures: int | None = None,
) -> PartDraft:
    """Describe one part of a question, for the `parts=` of `gl.question`.

    The parts share the question's train, picture and numbers. `gl.question` says more of each argument.

    Args:
        ask: What to find, such as "reduction", "speed", "number", "choice" or "written". One size may be
            hidden, by "teeth" or "diameter", and is then hidden from every part. If your text has
            `{reduction}` or `{ratio}`, that is the clue.
        text: Your own words for this part, with braces for its numbers. By default they are written
            from the train.
        marks: Its worth, from 1 to 100. By default it is 1, or 2 with `direction`.
        of: The member that is asked about, or the two that a ratio or a centre distance is between.
        unit: The unit of the answer.
        direction: Whether a speed needs its direction too, for one of the marks. With `marks=1`, both
            are needed.
        choices: From 2 to 8, with `ask="choice"`. A pupil gives a choice's words, or its letter on the
            sheet. There are no letters if a choice names one, as "gear A" does.
        answer: The stated number or the right choice, or a function of the variant that gives it. A
            written part is yours to judge, and this is a model answer, for the key and for a box that
            asks this question alone.
        mistakes: Up to 8 wrong answers, or functions that give them, each by its advice.
        hint: What a wrong answer is told, if it is no known mistake. By default it is the question's.
        given: Speeds or turns for this part alone, in place of the question's.
        loads: Loads for this part alone.
        efficiency: An efficiency for this part alone.
        distance: How far the target's rim goes, with `ask="turns"`. Of these last four, a number
            does not vary if it differs from the one that the question or an earlier part states.
        convention: Which way up this part's gear ratio goes.
        tolerance: A band round the answer, such as "2%". By default it is the question's.
        places: The decimal places to ask for.
        figures: The significant figures to ask for.

    Returns:
        The description. Its arguments are checked by `gl.question`, whose `parts` then have numbers.

    Examples:
        >>> import gearlab as gl
        >>> question = gl.question(
        ...     gl.simple_train(20, 60),
        ...     given={"A": "600 rpm"},
        ...     text="A motor at {A.speed} has a gear of {A} teeth, which drives one of {B}.",
        ...     parts=[gl.part("reduction", text="Find the ratio."), gl.part("speed", marks=2)],
        ... )
        >>> print(question.text)
        A motor at 600 rpm has a gear of 20 teeth, which drives one of 60.
        (a) Find the ratio.
        (b) Find the speed of B, in rpm.
    """
    arguments = QuestionArguments(
        None,
        of,
        given,
        unit,
        loads,
        efficiency,
        convention,
        answer,
        text,
        distance,
        direction,
        choices,
    )
    return PartDraft(ask, arguments, marks, hint, mistakes, tolerance, places, figures)
