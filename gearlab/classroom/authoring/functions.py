"""A teacher's functions of a variant. They are called as the question is made, and are not kept."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from numbers import Integral
from typing import Any, NamedTuple

from gearlab.classroom.asks.choice import Choice
from gearlab.classroom.asks.stated_number import StatedNumber
from gearlab.classroom.authoring.drafts import PartDraft
from gearlab.classroom.authoring.reading import in_part, read_mistake_table
from gearlab.classroom.question_spec import LETTERS, QuestionSpec, answer_key, mistake_key
from gearlab.classroom.scenario.amounts import Amount, format_stated, number_of, unit_of
from gearlab.classroom.scenario.tooth_profile import SHIFT_KEYS
from gearlab.classroom.vary import MAX_OWN_NUMBERS, Variant, read_own_name, read_own_number
from gearlab.common import checks, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.quantities import Quantity
from gearlab.model.motion import Motion
from gearlab.model.teeth.pair import ToothPair
from gearlab.model.train import Train

_NOISE = 1e-12  # A float that is smaller, as cos(π/2) is, stands for 0.
_FIGURES = 15  # Of a result that is not a short fraction.


class VariantNumbers(Mapping[str, Any]):
    """The `v` that a teacher's function is given: each number by name, in the unit it was written in.

    A whole number is an int, and any other a float. A speed has no sign.
    """

    def __init__(self, spec: QuestionSpec, amounts: Mapping[str, Amount]) -> None:
        self._scenario = spec.scenario
        self._amounts = amounts

    def __getitem__(self, name: str) -> Any:
        if name not in self._amounts:
            names = words.listed(map(quoted, self._amounts), most=40) or "none"
            raise _UnknownName(f"There is no v[{quoted(name)}]. Its numbers are {names}.")
        number = number_of(self._amounts[name])
        return int(number) if number.denominator == 1 else float(number)

    def __iter__(self) -> Iterator[str]:
        return iter(self._amounts)

    def __len__(self) -> int:
        return len(self._amounts)

    @property
    def train(self) -> Train:
        """The variant's train."""
        return self.motion.train

    @property
    def motion(self) -> Motion:
        """That train, solved for the speeds that are given."""
        if not self._scenario:
            raise GearlabError("This question has no train.")
        return self._scenario.motion

    @property
    def pair(self) -> ToothPair:
        """The variant's pair of gears."""
        if not (self._scenario and self._scenario.profile):
            raise GearlabError("This question is not about a gl.ToothPair.")
        return self._scenario.pair


Formula = Callable[[VariantNumbers], Any]
"""A teacher's function of a variant."""


class _UnknownName(KeyError):
    """The error for a name that a variant does not have."""

    def __str__(self) -> str:
        return str(self.args[0])


class _Function(NamedTuple):
    call: Formula
    what: str  # For an error, as in "the answer to part (a)".
    part: int | None  # The index of the part whose right or wrong answer it gives.


class Functions:
    """All the functions of one question, by the key of each one's result."""

    def __init__(self, values: Any, is_lettered: bool, is_in_per_cent: bool) -> None:
        """Start with `values`. `is_in_per_cent` says how the train's efficiency was written."""
        self._is_lettered = is_lettered
        self._is_in_per_cent = is_in_per_cent
        self._functions: dict[str, _Function] = {}
        self._gave_ints: dict[str, bool] = {}
        values = {} if values is None else values
        if not isinstance(values, Mapping):
            raise GearlabError(
                'values gives functions by name, as in {"weight": lambda v: 9.81 * v["mass"]}, not'
                f" {quoted(values)}."
            )
        for name in checks.ordered_items(iter(values), "values", MAX_OWN_NUMBERS):
            if not callable(values[name]):
                raise GearlabError(
                    f"values[{quoted(name)}] must be a function of the variant. For a number that"
                    f" never changes, put [{quoted(values[name])}] in vary."
                )
            what = f"values[{quoted(name)}]"
            self._functions[read_own_name(name, "values")] = _Function(values[name], what, None)
        self.value_names = list(self._functions)

    @property
    def keys(self) -> list[str]:
        """The key of each function's result."""
        return list(self._functions)

    def take_from(self, parts: Sequence[PartDraft]) -> list[PartDraft]:
        """Keep the functions of some parts, and return the parts with a stand-in for each."""
        found = []
        for index, part in enumerate(parts):
            with in_part(index, self._is_lettered):
                found.append(self._take_from_part(part, index))
        return found

    def _take_from_part(self, part: PartDraft, index: int) -> PartDraft:
        arguments = part.arguments
        if isinstance(arguments.choices, Iterator):  # It is read here, and again later.
            arguments = arguments._replace(
                choices=checks.ordered_items(arguments.choices, "choices", 99)
            )
        has_choices = isinstance(arguments.choices, Sequence) and arguments.choices
        stand_in = arguments.choices[0] if has_choices else 1
        whose = f" of part ({LETTERS[index]})" if self._is_lettered else ""
        if callable(arguments.answer) and part.ask in ("number", "choice"):
            function = _Function(arguments.answer, f"the answer{whose}", index)
            self._functions[answer_key(index)] = function
            arguments = arguments._replace(answer=stand_in)
        mistakes = dict(read_mistake_table(part.mistakes))
        for number, (advice, wrong) in enumerate(mistakes.items()):
            if callable(wrong):
                what = f"the mistake {quoted(advice)}{whose}"
                self._functions[mistake_key(index, number)] = _Function(wrong, what, index)
                mistakes[advice] = stand_in
        return replace(part, arguments=arguments, mistakes=mistakes)

    def applied_to(self, spec: QuestionSpec) -> QuestionSpec:
        """Return a question with the results for its own numbers. One that is an int is a count."""
        own = {key: spec.own_numbers[key] for key in spec.vary if key in spec.own_numbers}
        spec = spec.with_results(self.results(spec, own))
        parts = []
        for index, part in enumerate(spec.parts):
            is_rounded = part.accuracy.places or part.accuracy.figures
            if isinstance(part.ask, StatedNumber) and part.ask.is_formula:
                is_count = self._gave_ints[answer_key(index)] and not is_rounded
                part = replace(part, ask=part.ask.as_formula(gives_counts=is_count))
            parts.append(part)
        return replace(spec, parts=tuple(parts))

    def results(self, spec: QuestionSpec, variant: Variant) -> Variant:
        """Return each function's result, for a question that has one variant's numbers."""
        amounts = self._amounts(spec)
        numbers = VariantNumbers(spec, amounts)
        found = {}
        for key, function in self._functions.items():
            try:
                result = function.call(numbers)
            except Exception as error:
                why = str(error) if isinstance(error, _UnknownName | GearlabError) else None
                fault = f"failed {self._where(spec, variant)}. {why or f'{type(error).__name__}: {error}'}"
                raise GearlabError(f"The function for {function.what} {fault}") from error
            try:
                found[key] = _read_result(result, spec, function.part)
            except GearlabError as error:
                raise GearlabError(
                    f"The function for {function.what} gave {quoted(result)}"
                    f" {self._where(spec, variant)}. {error}"
                ) from None
            self._gave_ints[key] = isinstance(result, Integral)
            if function.part is None:
                amounts[key] = found[key]
        return found

    def _amounts(self, spec: QuestionSpec) -> dict[str, Amount]:
        """Return every number of a question, with any hidden size, but for those of `values`."""
        own = {key: each for key, each in spec.own_numbers.items() if key not in self._functions}
        scenario = spec.scenario
        if not scenario:
            return own
        whole = replace(scenario, hidden=None, states_ratio=False, implied={})
        found = {**whole.derived_lengths(), **whole.tooth_sizes(), **spec.stated_numbers()}
        found |= {member: whole.size(member) for member in whole.mechanism.sizes}
        if "ratio" not in whole.train.members:  # A quiz's convention could turn it over.
            found.pop("ratio", None)
        if self._is_in_per_cent and "efficiency" in found.keys() - whole.train.members:
            found["efficiency"] = 100 * number_of(found["efficiency"])
        signed = {
            key: number_of(found[key]) for key in found if scenario.profile and key in SHIFT_KEYS
        }
        return {key: abs(number_of(amount)) for key, amount in found.items()} | signed | own

    def _where(self, spec: QuestionSpec, variant: Variant) -> str:
        amounts = variant or spec.stated_numbers()
        numbers = (
            f"{key} = {'−' if number_of(each) < 0 else ''}{format_stated(each)}"
            for key, each in amounts.items()
        )
        return f"for {words.listed(numbers, most=40) or 'this question'}"


def _read_result(result: Any, spec: QuestionSpec, index: int | None) -> Amount:
    """Return what a function gave: a number for the text, or else a right or a wrong answer to a part."""
    ask = None if index is None else spec.parts[index].ask
    if isinstance(ask, Choice):
        return ask.read_value(result, "It")
    if isinstance(result, float) and abs(result) < _NOISE:
        result = 0
    try:
        amount = read_own_number(result, "It")
    except GearlabError:
        raise GearlabError(
            "It must give a finite number, and not one that is too large or too small to set."
        ) from None
    number = number_of(amount)
    if words.is_long(number):
        number = Fraction(words.to_figures(number, _FIGURES))
    unit = unit_of(amount)
    if not (ask and unit):
        return Quantity(number, unit) if unit else number
    wanted = ask.answer_format.unit
    if not wanted or wanted.kind != unit.kind:
        raise GearlabError("Give a bare number, in the unit of the answer.")
    return number * unit.size / wanted.size
