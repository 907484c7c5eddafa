"""`gl.question`, which makes a question from a train, from a teacher's formulas, or from both."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gearlab.classroom.authoring.drafts import PartDraft, QuestionDraft
from gearlab.classroom.authoring.functions import Formula, Functions
from gearlab.classroom.authoring.pictures import read_picture
from gearlab.classroom.authoring.reading import in_part, read_question
from gearlab.classroom.authoring.variants import with_variants
from gearlab.classroom.question import Question, question_from_spec
from gearlab.classroom.question_spec import MAX_PARTS
from gearlab.classroom.scenario.arguments import QuestionArguments
from gearlab.classroom.vary import MAX_NAMES, MAX_VALUES
from gearlab.common import checks, storage, words
from gearlab.common.attribute_hints import with_argument_hints
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import Number
from gearlab.model.loads.arguments import Efficiency
from gearlab.model.teeth.pair import ToothPair
from gearlab.model.train import Train
from gearlab.puzzles.ratchet.game import Ratchet

_KEYWORD_ADVICE = {
    "seed": 'A quiz picks each pupil\'s variant: write gl.Quiz([question]).questions("Ada")[0].',
    "speeds": "Write given.",
    "units": "Write unit.",
    "load": "Write loads.",
    "image": "Write picture.",
}
_EXACT_ASKS = ("direction", "teeth", "choice", "written")


@with_argument_hints(_KEYWORD_ADVICE)
def question(
    train: Train | ToothPair | Ratchet | None = None,
    ask: str | None = None,
    *,
    parts: Iterable[PartDraft] | None = None,
    text: str | None = None,
    picture: storage.FilePath | bytes | None = None,
    given: Mapping[str, Number] | None = None,
    loads: Mapping[str, Number] | None = None,
    efficiency: Efficiency = None,
    distance: Number | None = None,
    convention: str | None = None,
    vary: Mapping[str, Iterable[Number]] | None = None,
    values: Mapping[str, Formula] | None = None,
    of: str | Sequence[str] | None = None,
    unit: str | None = None,
    marks: int | None = None,
    direction: bool = False,
    choices: Sequence[str] | None = None,
    answer: Number | Formula | None = None,
    mistakes: Mapping[str, Number | Formula] | None = None,
    hint: str | None = None,
    tolerance: str | None = None,
    places: int | None = None,
    figures: int | None = None,
) -> Question:
    """Make a question, with one answer or with parts, which marks answers and names the usual mistakes.

    A function that is given for `answer`, `mistakes` or `values` takes a variant, `v`. There `v["B"]` or
    `v["A.speed"]` is a number in the unit that it was written in: an int if it is whole, and otherwise a
    float. A speed has no sign. `v.train`, `v.motion` and `v.pair` are its gears. It is called at once
    for every variant or, past 1,000, for a sample. Only its results are kept, so no file or page holds
    your code.

    Args:
        train: The train, with its true sizes and up to 60 members. If you state every answer, it is
            only the picture, and may be a Ratchet board or left out. It may also be a `gl.ToothPair`,
            whose gears are then A and B.
        ask: What to find, if there are no `parts`.

            - "direction": it needs `given` only if the driver does not turn clockwise.
            - "speed": it needs `given`.
            - "speed_ratio", with its sign, or "reduction", its inverse without one.
            - "velocity_ratio": the distance that the driver's rim moves over the target's, if both have
              a wheel or a rack, and otherwise the reduction.
            - "mechanical_advantage": the load over the effort between the same two, as forces or else as
              torques. It may have an `efficiency`, or a load at each end.
            - "teeth" or "diameter": the size of `of`, which is hidden. The question states the ratio or,
              with `given`, the speeds. A planet's count is found from the fit.
            - "centre_distance": from the train's `module`, which is 1 mm if it has none.
            - "load": it needs `loads`.
            - "efficiency": a percentage, from a load at each end or from each joint's `efficiency`.
            - "distance": how far a rim or a rack goes for the turns in `given`, or for one of the
              driver.
            - "turns": those that take the target's rim some `distance`.
            - "number", "choice" or "written": each needs your own `text`, and the first two an `answer`.
            - Of a pair: "contact_ratio", "path", "arc", "sliding", which needs `given`, "force", which
              needs `loads`, and "diameter", which is that of a circle and hides nothing.

        parts: From 1 to 8, each from `gl.part`. They share one stem, picture and draw of numbers.
        text: Your own words, or the stem, of up to 2,000 characters, in place of those written from the
            train. Any key of `vary` or `values` in braces, such as `{B}` or `{A.speed}`, is filled with
            the question's number, and so are `{C.radius}`, `{reduction}` and `{ratio}`, which is the
            signed speed ratio or the convention's gear ratio. The number has its unit, or is given in
            one that you put after it, as in `{A.speed} rev/s`. `{definition}` defines the ratio.
        picture: A PNG, JPEG or SVG of up to 1 MB, in place of the train's: a file, its bytes, or the
            text of an SVG. It is the same for every pupil. No script in an SVG runs, and nothing that it
            links to is fetched.
        given: Speeds, as in `{"A": "30 rpm counterclockwise"}`. A bare number is a count of turns. A
            speed that follows from the others may be given too, and is checked by its size.
        loads: Torques, powers or forces, as in `{"A": "10 N m"}`. A power, whether it is given or
            asked for, needs a speed with a unit in `given`.
        efficiency: That of the whole train, as in "90%", or of each joint, as in `{("A", "B"): "90%"}`,
            which a member between the ends needs. By default nothing is lost.
        distance: How far the target's rim or rack goes, for "turns".
        convention: "driven:driver" or "driver:driven", to call a "speed_ratio" or a "reduction" the gear
            ratio, as an exam does, or for belts alone the velocity ratio. It then has no sign. 12 teeth
            driving 36 is 3:1 as "driven:driver". The ask "velocity_ratio" is never turned over.
        vary: The values from which a `Quiz` draws each pupil's numbers, up to 1,000 in a list, as in
            `{"B": range(30, 91, 5), "A.speed": [20, 30]}`. A key is a member, for its size or, by its
            values' unit, its speed or load; "A.speed"; "A.load"; "A.pitch"; "efficiency"; "distance";
            "module"; a pair's "pressure_angle", "A.shift", "A.addendum" or "centres"; or, for your
            functions, a name of your own, whose values may have any one unit.
        values: Up to 20 functions by name, each of which works out a number for the braces. It may
            give text with a unit, and may use the values before it.
        of: The member that is asked about. By default it is the target or, for "turns", the driver. A
            centre distance takes two, as in `("A", "B")`, and a ratio may. Of a pair, a "path" may be
            "approach" or "recess"; "sliding", "start" or "end", in place of the greatest; "force",
            "tangential" or "radial", in place of "normal"; and "diameter", "A base", "A tip" or "A root".
        unit: The unit of the answer. By default it is that of what is given. "m/s" asks for the speed
            of a rim, belt or rack, and "N m", "W" or "N" picks a torque, a power or a force.
        marks: Its worth in a quiz, from 1 to 100. By default it is 1, or 2 with `direction`. Without
            that, an answer gets all or none.
        direction: Whether a "speed" needs its direction too, for one of the marks.
        choices: From 2 to 8 texts, for "choice".
        answer: For "number" or "choice", the answer or a function that gives it. Write "1/4" for an
            exact one, and "2.50" to state a last figure that is 0. A function's answer has a band of 1%,
            unless it is an int with no unit. For "written", a model answer for the key. With `vary`, a
            number must come from a function, even if it is the same for all.
        mistakes: Up to 8 wrong answers, or functions that give them, each by its advice. They may go on
            any ask, and the advice is then the feedback's `mistake`.
        hint: What a wrong answer is told, if it is no known mistake. It takes braces as `text` does. By
            default it is a reminder of the method. For a "number", the key has it as the working.
        tolerance: A band round the answer, from "0%" to "50%", in place of the rules for rounding.
        places: The decimal places to ask for, from 0 to 12. An answer to that accuracy is right, however
            far it is from the value. A text that says "to one decimal place", "to 2 s.f." or
            "to the nearest rpm" needs neither this nor `figures`. By default a pupil is asked for the
            exact value or three figures.
        figures: The significant figures to ask for, from 1 to 12, in place of `places`. These last
            four go to each part that has none of its own.

    Returns:
        The question, with the train's own numbers, and the first value of each of your own.

    Raises:
        GearlabError: If a part has no answer or more than one, as the teeth of an idler do; if the loads
            would make the target drive; if a function fails, or gives no finite number, for some
            variant; or if two pupils could read the same words and need different answers.

    Notes:
        With `vary`:

        - Every number in a text or a hint must be in braces, even "two", "twice" or "a third". Write
          `{=60}` or `{=twice}` for one that is only itself. The text must have each speed or load that
          varies.
        - Vary a hidden size itself, or everyone has the same answer. A ring follows its sun and planets.
        - A variant is used only if it can be answered, reverses no stated speed, and has no fault that
          your own train or pair lacks, apart from undercut that costs no contact.
        - Tidy answers are preferred, but from 20 to 120 variants are kept if there are so many, and no
          part has one answer much more often than it must. Two pupils can draw the same one.
        - A plain question on a direction, a speed, a ratio, a size or a load may keep as few as six, and
          draws the tidiest most often. For more, write it with `parts`, even if there is only one.

        With `parts`, gearlab adds a sentence for any speed, load or efficiency that a part needs and
        your words leave out. It cannot tell once there is your own picture, or a number that is not one
        of its own in braces. So read each question once as a pupil would.

        With a pair, a size that your text does not place is written under the picture. If it is shifted
        or spread, the arc and the forces are at the circles that really roll, and the question says so.
        For a path, pupils are told to keep five figures.

    Examples:
        >>> import gearlab as gl
        >>> question = gl.question(gl.simple_train(20, 60), "speed", given={"A": "600 rpm"})
        >>> print(question.text)
        Gear A (20 teeth) drives gear B (60 teeth). A turns clockwise at 600 rpm.
        Find the speed of B, in rpm.
        >>> question.check("200 rpm").correct, question.check("1800").mistake
        (True, 'upside_down')
        >>> lever = gl.question(
        ...     text="A load of {load} is {near} from a pivot, and the effort is {far} from it.",
        ...     vary={"load": ["600 N", "800 N"], "near": ["0.3 m", "0.4 m"], "far": ["1.2 m"]},
        ...     parts=[gl.part("number", text="Find the effort.", unit="N",
        ...                    answer=lambda v: v["load"] * v["near"] / v["far"])],
        ... )
        >>> lever.check("150 N")
        Correct. It is 150 N.
    """
    if isinstance(train, str) and ask is None:
        raise GearlabError(f"With no train, write ask={quoted(train)}, with its name.")
    shared = QuestionArguments(
        train,
        given=given,
        loads=loads,
        efficiency=efficiency,
        distance=distance,
        convention=convention,
    )
    own = QuestionArguments(of=of, unit=unit, answer=answer, direction=direction, choices=choices)
    alone = PartDraft(ask, own, marks, hint, mistakes, tolerance, places, figures)
    if parts is None:
        if ask is None:
            raise GearlabError('Say what to find: ask="speed", say, or parts=[gl.part(…), …].')
        drafts = [replace(alone, arguments=own._replace(text=text))]
    else:
        shared = shared._replace(text=text)
        drafts = _read_parts(parts, alone)
    vary = _as_lists(vary)
    functions = Functions(values, parts is not None, _is_in_per_cent(shared, drafts, vary))
    draft = QuestionDraft(
        shared,
        functions.take_from(drafts),
        parts is not None,
        vary,
        None if picture is None else read_picture(picture),
        functions.value_names,
        functions.keys,
    )
    spec = read_question(draft)
    if functions.keys:
        spec = with_variants(functions.applied_to(spec), results=functions.results)
    else:
        spec = with_variants(spec)
    for each in (spec, *spec.variants()):
        for index, part in enumerate(each.parts):
            if reason := part.ask.why_misleading():
                with in_part(index, spec.is_lettered):
                    raise GearlabError(reason)
    return question_from_spec(spec)


def _read_parts(parts: Any, alone: PartDraft) -> list[PartDraft]:
    """Return the parts, each with any hint or accuracy that the question has for them all."""
    misplaced = {"ask": alone.ask, "marks": alone.marks, "mistakes": alone.mistakes}
    misplaced |= alone.arguments._asdict()
    names = [name for name, value in misplaced.items() if value is not None and value is not False]
    if names:
        raise GearlabError(
            f"With parts=, give {words.listed(names)} to each gl.part that needs it."
        )
    drafts = checks.ordered_items(parts, "parts", MAX_PARTS)
    if not drafts or not all(isinstance(each, PartDraft) for each in drafts):
        raise GearlabError(
            'parts is a list such as [gl.part("reduction"), gl.part("speed")], not'
            f" {quoted(list(drafts))}."
        )
    return [_with_defaults(each, alone) for each in drafts]


def _with_defaults(part: PartDraft, question: PartDraft) -> PartDraft:
    if part.hint is None:
        part = replace(part, hint=question.hint)
    if part.tolerance is None:
        part = replace(part, tolerance=question.tolerance)
    if part.places is None and part.figures is None and part.ask not in _EXACT_ASKS:
        part = replace(part, places=question.places, figures=question.figures)
    return part


def _as_lists(vary: Any) -> Any:
    """Return `vary` in a form that can be read twice, which a generator cannot."""
    if not isinstance(vary, Mapping):
        return vary
    names = checks.ordered_items(iter(vary), "vary", MAX_NAMES)
    return {
        name: checks.unordered_items(vary[name], f"vary[{quoted(name)}]", MAX_VALUES) or vary[name]
        for name in names
    }


def _is_in_per_cent(shared: QuestionArguments, parts: Sequence[PartDraft], vary: Any) -> bool:
    """Return whether the train's efficiency was written as a percentage."""
    varied = vary.get("efficiency", ()) if isinstance(vary, Mapping) else ()
    written = (*varied, shared.efficiency, *(part.arguments.efficiency for part in parts))
    first = next((each for each in written if each is not None), "")
    return isinstance(first, str) and first.strip().endswith(("%", "％", "cent"))
