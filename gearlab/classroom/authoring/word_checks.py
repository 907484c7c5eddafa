"""The checks that a teacher's words are true for every pupil, and give each all that they need."""

from collections.abc import Iterator

from gearlab.classroom import wording
from gearlab.classroom.asks.choice import Choice
from gearlab.classroom.asks.missing_size import MissingSize
from gearlab.classroom.asks.written import Written
from gearlab.classroom.authoring.reading import in_part
from gearlab.classroom.question_spec import PartSpec, QuestionSpec
from gearlab.classroom.scenario.amounts import Amount
from gearlab.common import words
from gearlab.common.errors import GearlabError
from gearlab.common.frozen import FrozenDict


def check_words(spec: QuestionSpec) -> None:
    """Refuse a question whose words give an answer away, or could be false or too few for some pupil."""
    if spec.stem:
        _check_text(spec.stem, "text", spec, None)
    for index, part in enumerate(spec.parts):
        with in_part(index, spec.is_lettered):
            for what, text in (("text", part.text), ("hint", part.hint)):
                if text:
                    _check_text(text, what, spec, part)
            for what, text in _other_words(part):
                wording.placeholders_of(spec, part).check_keys(text, what, bool(spec.vary))
    _check_the_clue_gives_no_direction(spec)
    if spec.vary:
        _check_gives_varying_numbers(spec)
    if spec.vary and spec.computed:
        _check_shown_numbers_fix_the_answers(spec)


def varying_keys(spec: QuestionSpec) -> list[str]:
    """Return the key of each number that is not hidden, and is not the same in every variant."""
    own = _numbers(spec)
    others = list(map(_numbers, spec.variants()))
    return [key for key in own if any(other[key] != own[key] for other in others)]


def _numbers(spec: QuestionSpec) -> dict[str, Amount]:
    sizes = spec.scenario.tooth_sizes() if spec.scenario else {}
    return {**spec.stated_numbers(), **sizes, **spec.own_numbers}


def _other_words(part: PartSpec) -> Iterator[tuple[str, str]]:
    ask = part.ask
    yield from (("advice", mistake.advice) for mistake, _ in ask.stated_mistakes)
    if isinstance(ask, Choice):
        yield from (("choice", choice) for choice in ask.choices)
    if isinstance(ask, Written):
        yield "model answer", ask.model


def _check_text(text: str, what: str, spec: QuestionSpec, part: PartSpec | None) -> None:
    placeholders = wording.placeholders_of(spec, part)
    placeholders.check_keys(text, what, bool(spec.vary))
    if spec.vary:
        placeholders.check_every_number_is_in_braces(text, what)


def _check_the_clue_gives_no_direction(spec: QuestionSpec) -> None:
    asks = spec.solved_asks
    if not any(ask.name == "direction" or ask.needs_direction for ask in asks):
        return
    for part in spec.parts:
        ask = part.ask
        if isinstance(ask, MissingSize) and not part.text and ask.ratio and ask.ratio.has_a_sign:
            raise GearlabError(
                f"The size of {ask.of} would be found from the speed ratio, whose sign gives away a"
                ' direction that is asked for. Add convention="driven:driver", or give that part your'
                " own text, with {reduction}."
            )


def _check_gives_varying_numbers(spec: QuestionSpec) -> None:
    """Refuse words that leave out a number which varies, unless the picture shows that."""
    given = wording.placed_keys(spec) | wording.narrated_keys(spec)
    given |= {key.removesuffix(".radius") for key in given}
    if "reduction" in given:
        given.add("ratio")
    if spec.scenario and not spec.picture:
        given |= spec.scenario.mechanism.sizes.keys()
    if any(key in spec.own_numbers for key in spec.computed):  # `values` may stand in for these.
        given |= spec.own_numbers.keys()
    for key in varying_keys(spec):
        if key not in given:
            raise GearlabError(
                f"Each pupil has another {{{key}}} here, but the text does not give it. Write"
                f" {{{key}}} where it goes."
            )


def _check_shown_numbers_fix_the_answers(spec: QuestionSpec) -> None:
    """Refuse a question of which two variants read the same, and yet have different answers."""
    seen: dict[object, QuestionSpec] = {}
    for variant in spec.variants():
        first = seen.setdefault(FrozenDict(wording.shown_numbers(variant)), variant)
        answers = ([part.ask.value for part in each.parts] for each in (first, variant))
        if next(answers) != next(answers):
            unseen = [key for key in spec.vary if first.drawn[key] != variant.drawn[key]]
            keys = words.listed(f"{{{key}}}" for key in unseen)
            raise GearlabError(
                f"Two pupils could read the same question and need different answers, since the text"
                f" does not give {keys}, or a value that fixes it."
            )
