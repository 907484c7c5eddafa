"""The reader that makes a question's spec from its arguments, whether typed or from a quiz file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from typing import Any

from gearlab.classroom import placeholders
from gearlab.classroom.answers.accuracy import read_accuracy
from gearlab.classroom.answers.mistakes import Mistake, WrongAnswer
from gearlab.classroom.asks import ask_named
from gearlab.classroom.asks.ask import Ask
from gearlab.classroom.asks.direction import Direction
from gearlab.classroom.asks.mechanical_advantage import MechanicalAdvantage
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.asks.stated_number import StatedNumber
from gearlab.classroom.asks.turns import Turns
from gearlab.classroom.authoring.drafts import PartDraft, QuestionDraft
from gearlab.classroom.authoring.sharing import settle_scenarios
from gearlab.classroom.pupil_names import printable
from gearlab.classroom.question_spec import LETTERS, PartSpec, QuestionSpec, answer_key
from gearlab.classroom.scenario import tooth_profile
from gearlab.classroom.scenario.arguments import (
    STATEMENTS,
    QuestionArguments,
    read_scenario,
    read_train,
)
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.classroom.vary import (
    MAX_OWN_NUMBERS,
    Vary,
    is_a_scenarios_key,
    read_vary,
    with_tooth_sizes,
)
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.model.builders import simple_train
from gearlab.model.teeth.pair import ToothPair, sizes_of
from gearlab.model.train import Train
from gearlab.puzzles.ratchet.game import Ratchet

MAX_MARKS = 100
MAX_MISTAKES = 8
MAX_ADVICE = 500  # Characters.

_ASK_ARGUMENTS = ("of", "unit", "answer", "direction", "choices")
_STATEMENT_IN_BRACES = re.compile(r"(?:\.speed|\.load|\{efficiency|\{distance)\}")
_UNSTATED: tuple[object, ...] = (None, {})
_NOT_TAKEN = {
    "answer": "The answer is worked out from the train, so write the train with its true sizes."
    ' Leave out answer, or use ask="number".',
    "direction": 'direction=True goes only with ask="speed".',
    "choices": 'choices= goes only with ask="choice".',
}


def read_question(draft: QuestionDraft) -> QuestionSpec:
    """Return what a draft describes, as yet with no variants, and no results of its functions."""
    subject, profile = draft.shared.train, None
    if isinstance(subject, ToothPair):
        profile = sizes_of(subject)
        subject = tooth_profile.train_of(subject)
    kinds = []
    for index, part in enumerate(draft.parts):
        with in_part(index, draft.is_lettered):
            kinds.append(ask_named(part.ask, is_of_a_pair=bool(profile)))
    is_solved = [issubclass(kind, SolvedAsk) for kind in kinds]
    train, board = _read_subject(subject, any(is_solved))
    train = train and _with_first_tooth_sizes(train, draft.vary)
    stem = read_text(draft.shared.text, "text")
    shared = draft.shared._replace(train=train, profile=profile)
    parts = []
    for index, (part, kind) in enumerate(zip(draft.parts, kinds, strict=True)):
        with in_part(index, draft.is_lettered):
            parts.append(_read_part(part, kind, shared, answer_key(index) in draft.computed))
    scenario = parts[0].scenario if not draft.is_lettered else None
    if not scenario:
        texts = [stem, *(each.text for each in parts)]
        is_placed = any(_STATEMENT_IN_BRACES.search(text or "") for text in texts)
        scenario = _read_shared_scenario(
            shared, any(is_solved) or bool(draft.computed) or is_placed
        )
    spec = QuestionSpec(
        _with_fixed_keys(parts, scenario if draft.is_lettered else None),
        scenario,
        draft.is_lettered,
        stem,
        draft.picture,
        board,
        computed=tuple(draft.computed),
    )
    _check_statements_are_used(spec)
    spec = settle_scenarios(spec)
    for index, each in enumerate(spec.parts):
        with in_part(index, draft.is_lettered):
            each.ask.check()
            _check_accuracy(each)
    return _with_vary(spec, draft)


@contextmanager
def in_part(index: int, is_lettered: bool) -> Iterator[None]:
    """Say, in any error, which part it is about."""
    try:
        yield
    except GearlabError as fault:
        if not is_lettered:
            raise
        raise GearlabError(f"Part ({LETTERS[index]}): {fault}") from fault.__cause__


def read_text(text: Any, what: str, most: int = placeholders.MAX_TEXT) -> str | None:
    """Return any of the teacher's words, without control characters."""
    if text is None:
        return None
    if not isinstance(text, str) or not 0 < len(text.strip()) <= most:
        raise GearlabError(f"{what} must have 1 to {most:,} characters, not {quoted(text)}.")
    return "\n".join(map(printable, text.strip().splitlines()))


def read_mistake_table(mistakes: Any) -> Mapping[Any, Any]:
    """Return a part's wrong answers by their advice, as they were typed."""
    if mistakes is None:
        return {}
    if not isinstance(mistakes, Mapping):
        raise GearlabError(
            'mistakes gives each wrong answer by its advice, as in {"Use radians.": 25.1}, not'
            f" {quoted(mistakes)}."
        )
    checks.ordered_items(iter(mistakes), "mistakes", MAX_MISTAKES)
    return mistakes


def _read_subject(subject: Any, is_needed: bool) -> tuple[Train | None, str | None]:
    """Return any train, and the code of any Ratchet board that stands in its place."""
    if is_needed and subject is None:
        raise GearlabError(
            'Without a train, gearlab can work nothing out. Give one, or ask for a "number", a'
            ' "choice" or a "written" answer.'
        )
    if isinstance(subject, Ratchet) and not is_needed:
        # Its train is its row of gears, with every clutch engaged.
        return simple_train([subject.teeth] * len(subject.values)), subject.code
    return None if subject is None else read_train(subject), None


def _with_first_tooth_sizes(train: Train, vary: Any) -> Train:
    """Return a train with the first value of any module or pitch that varies, and that it lacks."""
    if not isinstance(vary, Mapping):
        return train
    scenario = Scenario(train)
    keys = (key for key in vary if key == "module" or str(key).endswith(".pitch"))
    sizes = {key: vary[key] for key in keys if is_a_scenarios_key(key, scenario)}
    stated = {*scenario.tooth_sizes(), *train.members}
    values = read_vary(sizes, scenario, has_own_numbers=False)
    return with_tooth_sizes(train, {key: values[key][0] for key in values if key not in stated})


def _read_part(
    draft: PartDraft, kind: type[Ask], shared: QuestionArguments, is_formula: bool
) -> PartSpec:
    own = draft.arguments
    taken = (*kind.takes, *(STATEMENTS if issubclass(kind, SolvedAsk) else ()))
    for name in (*_ASK_ARGUMENTS, *STATEMENTS):
        value = getattr(own, name)
        if value is not None and value is not False and name not in taken:
            usual = f'ask="{kind.name}" has no use for {name}=, so leave it out.'
            raise GearlabError(_NOT_TAKEN.get(name, usual))
    text = read_text(own.text, "text")
    inherited = {
        name: getattr(shared, name) for name in STATEMENTS if getattr(own, name) in _UNSTATED
    }
    ask = kind.read(
        own._replace(train=shared.train, profile=shared.profile, text=text, **inherited)
    )
    if is_formula and isinstance(ask, StatedNumber):
        ask = ask.as_formula(gives_counts=False)
    if wrong_answers := tuple(_read_mistakes(draft.mistakes, ask)):
        ask = replace(ask, stated_mistakes=wrong_answers)
    usual_marks = 2 if ask.needs_direction else 1
    marks = usual_marks if draft.marks is None else draft.marks
    return PartSpec(
        ask,
        text,
        read_text(draft.hint, "hint"),
        checks.whole_number(marks, "marks", 1, MAX_MARKS),
        read_accuracy(draft.tolerance, draft.places, draft.figures),
    )


def _read_mistakes(mistakes: Any, ask: Ask) -> Iterator[WrongAnswer]:
    for typed_advice, wrong in read_mistake_table(mistakes).items():
        if isinstance(ask, Direction):
            raise GearlabError("A direction has only one wrong answer, so give it a hint= instead.")
        advice = printable(read_text(typed_advice, "The advice for a mistake", MAX_ADVICE) or "")
        size = ask.read_value(wrong, f"The wrong answer for {quoted(advice)}")
        yield WrongAnswer(Mistake(advice, advice, advice), size)


def _read_shared_scenario(shared: QuestionArguments, has_use: bool) -> Scenario | None:
    unused = [name for name in STATEMENTS if getattr(shared, name) is not None]
    if unused and not (shared.train and has_use):
        why = "nothing is worked out from the train" if shared.train else "there is no train"
        raise GearlabError(f"In this question, {why}. Leave out {words.listed(unused)}.")
    return read_scenario(shared) if shared.train else None


def _with_fixed_keys(parts: Sequence[PartSpec], shared: Scenario | None) -> tuple[PartSpec, ...]:
    """Return the parts, each knowing which of its numbers differ from the stem's or an earlier part's."""
    if not shared or shared.motion.status == "jammed":
        return tuple(parts)
    first = shared.numbers()
    found = []
    for part in parts:
        own = part.scenario.numbers() if part.scenario else {}
        fixed = frozenset(
            key for key, amount in own.items() if first.setdefault(key, amount) != amount
        )
        found.append(replace(part, fixed=fixed))
    return tuple(found)


def _check_statements_are_used(spec: QuestionSpec) -> None:
    asks = spec.solved_asks
    if spec.computed or not asks:
        return
    has_a_use = any(
        ask.scenario.loads or isinstance(ask, MechanicalAdvantage) or ask.name == "efficiency"
        for ask in asks
    )
    if any(ask.scenario.efficiency for ask in asks) and not has_a_use:
        raise GearlabError(
            "An efficiency changes loads, and no speed. Give loads= too, or leave it out."
        )
    has_turns = any(isinstance(ask, Turns) for ask in asks)
    if any(ask.scenario.distance for ask in asks) and not has_turns:
        raise GearlabError('distance= goes only with ask="turns". Leave it out.')


def _check_accuracy(part: PartSpec) -> None:
    ask = part.ask
    is_formula = isinstance(ask, StatedNumber) and ask.is_formula
    is_rounded = part.accuracy.places or part.accuracy.figures
    if is_rounded and ask.answer_format.is_count and not is_formula:
        raise GearlabError(
            f"The answer is {ask.full_answer}, which must be given exactly."
            " Leave out places= and figures=."
        )


def _with_vary(spec: QuestionSpec, draft: QuestionDraft) -> QuestionSpec:
    """Return a spec with the values that may vary, and the first of each of the teacher's own numbers."""
    stated = _with_every_statement(spec)
    has_own_numbers = bool(draft.computed) or len(spec.solved_asks) < len(spec.parts)
    vary: Vary = read_vary({} if draft.vary is None else draft.vary, stated, has_own_numbers)
    own_keys = [key for key in vary if not (stated and is_a_scenarios_key(key, stated))]
    checks.ordered_items(own_keys, "The numbers of your own in vary", MAX_OWN_NUMBERS)
    for name in draft.values:
        if name in vary or (stated and is_a_scenarios_key(name, stated)):
            raise GearlabError(
                f"values has {quoted(name)}, which is already a number of this question. Choose"
                " another name."
            )
    if vary and spec.board:
        raise GearlabError("A Ratchet board cannot vary. Leave out vary.")
    for index, (part, written) in enumerate(zip(spec.parts, draft.parts, strict=True)):
        with in_part(index, spec.is_lettered):
            _check_it_can_vary(part, written, spec, vary)
    own = {key: vary[key][0] for key in own_keys} | dict.fromkeys(draft.values, Fraction(0))
    return replace(spec, vary=vary, own_numbers=FrozenDict(own))


def _check_it_can_vary(part: PartSpec, written: PartDraft, spec: QuestionSpec, vary: Vary) -> None:
    if vary and isinstance(part.ask, StatedNumber) and not part.ask.is_formula:
        raise GearlabError(
            "With vary=, a stated answer must follow each pupil's numbers. Give a function of them, as in"
            ' answer=lambda v: 2 * v["B"]. If it is the same for all, write'
            f" answer=lambda v: {words.rounded(part.ask.value, 12).replace('−', '-')}."
        )
    if not (part.scenario and spec.scenario) or written.arguments.given in _UNSTATED:
        return
    given = part.scenario.given
    if given == spec.scenario.given and any(f"{member}.speed" in vary for member in given):
        raise GearlabError(
            "Its given= is the same as the question's, which varies. To have it vary too, leave it out."
            " To keep it, give the question another."
        )


def _with_every_statement(spec: QuestionSpec) -> Scenario | None:
    """Return the shared scenario with what only a part states too. It is for reading, and is not solved."""
    found = spec.scenario
    for ask in spec.solved_asks:
        assert found
        own = ask.scenario
        found = replace(
            found,
            given=FrozenDict({**own.given, **found.given}),
            loads=FrozenDict({**own.loads, **found.loads}),
            efficiency=found.efficiency or own.efficiency,
            distance=found.distance or own.distance,
        )
    return found
