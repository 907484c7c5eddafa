"""The quiz file: each question as JSON, written and read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from gearlab.classroom.answers.accuracy import format_tolerance
from gearlab.classroom.asks.choice import Choice
from gearlab.classroom.asks.stated_number import StatedNumber
from gearlab.classroom.authoring.drafts import PartDraft, QuestionDraft
from gearlab.classroom.authoring.reading import MAX_MISTAKES, read_question
from gearlab.classroom.authoring.variants import with_variants
from gearlab.classroom.course import read_lesson
from gearlab.classroom.generators import generator_named
from gearlab.classroom.generators.exercise import DRAW_LIMIT, read_difficulty
from gearlab.classroom.own_picture import OwnPicture
from gearlab.classroom.pupil_names import printable
from gearlab.classroom.question import ExerciseSpec
from gearlab.classroom.question_spec import (
    MAX_PARTS,
    PartSpec,
    QuestionSpec,
    VariantPool,
    answer_key,
    mistake_key,
)
from gearlab.classroom.scenario import amounts, tooth_profile
from gearlab.classroom.scenario.arguments import STATEMENTS, QuestionArguments, statements_of
from gearlab.classroom.scenario.ratio import read_convention
from gearlab.classroom.vary import (
    MAX_OWN_NUMBERS,
    MAX_TRIED,
    Variant,
    read_own_name,
    read_own_number,
)
from gearlab.common import checks, storage, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.model import train_file
from gearlab.model.teeth.arguments import PairSizes
from gearlab.model.teeth.pair import ToothPair
from gearlab.model.train import Train
from gearlab.puzzles.ratchet.game import Ratchet

FILE = storage.FileFormat(
    "quiz",
    version=3,
    required=("title", "questions"),
    optional=("seed", "difficulty", "convention", "tolerance", "feedback", "former"),
    max_bytes=50_000_000,
    is_migrated=True,
)

QuizItem = str | ExerciseSpec | QuestionSpec
"""A kind, which is drawn for each pupil; one exercise, for them all; or a teacher's own question."""

_SHARED_KEYS = (
    *("train", "picture", "text", *STATEMENTS),
    *("vary", "values", "computed", "variants", "spare", "lesson", "doubt"),
)
_PART_KEYS = (
    *("of", "unit", "answer", "count", "direction", "choices", "text", *STATEMENTS),
    *("hint", "mistakes", "marks", "tolerance", "places", "figures"),
)
_ARGUMENT_KEYS = ("of", "unit", "answer", "direction", "choices", "text", *STATEMENTS)
# These are lists of pairs, since their order counts and that of a table's keys must not.
_ORDERED_KEYS = ("given", "loads", "efficiency")
_MARKING_KEYS = (
    *("answer", "count", "hint", "mistakes", "marks", "tolerance"),
    *("values", "computed", "variants", "spare", "lesson", "doubt"),
)
_MAX_DOUBT_LENGTH = 500  # Characters.
_MAX_COMPUTED = MAX_OWN_NUMBERS + MAX_PARTS * (1 + MAX_MISTAKES)


def item_to_json(item: QuizItem) -> Any:
    """Return an item as JSON holds it. A question without parts has its one part's keys among its own."""
    if isinstance(item, str):
        return item
    if isinstance(item, ExerciseSpec):
        return {key: value for key, value in item._asdict().items() if value is not None}
    shared = statements_of(item.scenario) if item.scenario else {}
    fields = {
        "train": _subject_to_json(item),
        "picture": item.picture and item.picture.url,
        **shared,
    }
    if item.is_lettered:
        parts = [_part_to_json(part, shared) for part in item.parts]
        fields |= {"text": item.stem, "parts": list(map(_without_empty_values, parts))}
    else:
        fields |= _part_to_json(item.parts[0], {})
    values = {key: item.own_numbers[key] for key in item.computed if key in item.own_numbers}
    fields |= {
        "vary": {key: list(map(amounts.to_stored, each)) for key, each in item.vary.items()},
        "values": _variant_to_json(values),
        "computed": list(item.computed),
        "variants": list(map(_variant_to_json, item.pool.variants)),
        "spare": list(map(_variant_to_json, item.pool.spare)),
        "lesson": item.lesson and item.lesson.file,
        "doubt": item.doubt,
    }
    return _without_empty_values(fields)


def _part_to_json(part: PartSpec, shared: Mapping[str, Any]) -> dict[str, Any]:
    ask = part.ask
    own = {key: value for key, value in ask.arguments().items() if value != shared.get(key)}
    if shared.get("efficiency") and own.get("efficiency", 1) is None:  # It alone has no loss.
        own["efficiency"] = 1
    write = ask.answer_format.write_wrong if isinstance(ask, Choice) else str
    tolerance, places, figures = part.accuracy
    return {
        "ask": ask.name,
        **own,
        "text": part.text,
        "hint": part.hint,
        "mistakes": [[mistake.advice, write(size)] for mistake, size in ask.stated_mistakes],
        "marks": part.marks,
        "tolerance": None if tolerance is None else format_tolerance(tolerance),
        "places": places,
        "figures": figures,
    }


def _without_empty_values(fields: Mapping[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in fields.items() if value not in (None, [], {})}
    for key in _ORDERED_KEYS:
        if isinstance(kept.get(key), Mapping):
            kept[key] = list(kept[key].items())
    return kept


def without_marking(entry: Any) -> Any:
    """Return only what pupils are asked, of a stored item. A hand-in knows its quiz by this."""
    if not isinstance(entry, dict):
        return entry
    asked = {key: value for key, value in entry.items() if key not in _MARKING_KEYS}
    if isinstance(entry.get("train"), dict):
        asked["train"] = {key: value for key, value in entry["train"].items() if key != "version"}
    if "parts" in entry:
        asked["parts"] = list(map(without_marking, entry["parts"]))
    return asked


def item_from_json(
    entry: Any, migrate: Callable[[QuestionSpec], QuestionSpec] | None = None
) -> QuizItem:
    """Return the item that was stored, by the checks that any argument gets."""
    if isinstance(entry, str):
        return generator_named(entry).name
    if not isinstance(entry, dict):
        raise GearlabError(f"A question is a kind or a table of arguments, not {quoted(entry)}.")
    if "kind" in entry:
        _check_keys(entry, ("kind", "number"), ("difficulty", "convention"))
        return ExerciseSpec(
            generator_named(entry["kind"]).name,
            checks.whole_number(entry["number"], "An exercise's number", 0, DRAW_LIMIT),
            read_difficulty(entry.get("difficulty")),
            read_convention(entry.get("convention")),
        )
    spec = _question_from_json(entry)
    if migrate:
        return migrate(spec)
    if entry.get("doubt"):
        spec = replace(spec, doubt=printable(str(entry["doubt"]))[:_MAX_DOUBT_LENGTH])
    if "lesson" in entry:
        spec = replace(spec, lesson=read_lesson(entry["lesson"]))
    has_variants = spec.vary and ("variants" in entry or spec.computed)
    return with_variants(spec, _pool_from_json(entry, spec) if has_variants else None)


def _question_from_json(entry: dict[str, Any]) -> QuestionSpec:
    is_lettered = "parts" in entry
    if is_lettered:
        _check_keys(entry, ("parts",), _SHARED_KEYS)
        parts = checks.ordered_items(entry["parts"], "parts", MAX_PARTS) or ({},)
        for part in parts:
            _check_keys(part, ("ask",), _PART_KEYS)
    else:
        _check_keys(entry, ("ask",), (*_SHARED_KEYS, *_PART_KEYS))
        parts = ({key: value for key, value in entry.items() if key not in STATEMENTS},)
    shared = _arguments_from_json(entry, (*STATEMENTS, "text") if is_lettered else STATEMENTS)
    values = _numbers_from_json(entry.get("values", {}))
    computed = checks.ordered_items(entry.get("computed", ()), "computed", _MAX_COMPUTED)
    draft = QuestionDraft(
        shared._replace(train=_subject_from_json(entry.get("train"))),
        list(map(_part_from_json, parts)),
        is_lettered,
        entry.get("vary"),
        OwnPicture.from_url(entry["picture"]) if "picture" in entry else None,
        [read_own_name(name, "values") for name in values],
        list(map(str, computed)),
    )
    spec = read_question(draft).with_results(values)
    _check_computed(spec)
    with_counts = (
        replace(part, ask=part.ask.as_formula(gives_counts=True))
        if stored.get("count") and isinstance(part.ask, StatedNumber)
        else part
        for part, stored in zip(spec.parts, parts, strict=True)
    )
    return replace(spec, parts=tuple(with_counts))


def _check_computed(spec: QuestionSpec) -> None:
    known = spec.own_numbers.keys() - spec.vary.keys()
    is_whole = known <= set(spec.computed)
    for index, part in enumerate(spec.parts):
        known |= {mistake_key(index, n) for n in range(len(part.ask.stated_mistakes))}
        if part.scenario is None:
            known.add(answer_key(index))
    if not (is_whole and known >= set(spec.computed)):
        raise GearlabError(
            'A question\'s "computed" does not agree with its parts and its "values".'
        )


def _part_from_json(entry: Mapping[str, Any]) -> PartDraft:
    arguments = _arguments_from_json(entry, _ARGUMENT_KEYS)
    return PartDraft(
        entry["ask"],
        arguments._replace(direction=entry.get("direction", False)),
        mistakes=_table_from_json(entry.get("mistakes"), "mistakes"),
        **{key: entry.get(key) for key in ("marks", "hint", "tolerance", "places", "figures")},
    )


def _arguments_from_json(entry: Mapping[str, Any], keys: Sequence[str]) -> QuestionArguments:
    typed = {key: entry.get(key) for key in keys}
    tables = {key: _table_from_json(typed[key], key) for key in _ORDERED_KEYS}
    return QuestionArguments(**(typed | tables))


def _check_keys(entry: Any, required: tuple[str, ...], optional: tuple[str, ...]) -> None:
    keys = entry.keys() if isinstance(entry, dict) else set()
    wrong = (keys - {*required, *optional}) | (set(required) - keys)
    if wrong:
        raise GearlabError(f"A question has or lacks {words.listed(map(quoted, sorted(wrong)))}.")


def _subject_to_json(spec: QuestionSpec) -> object:
    if spec.scenario and spec.scenario.profile:
        return {"pair": tooth_profile.stored_sizes(spec.scenario.pair)}
    return spec.board or (spec.scenario and train_file.as_document(spec.scenario.mechanism))


def _subject_from_json(entry: Any) -> Train | ToothPair | Ratchet | None:
    if entry is None:
        return None
    if isinstance(entry, str):
        return Ratchet.from_code(entry)
    if isinstance(entry, dict) and entry.keys() == {"pair"}:
        _check_keys(entry["pair"], ("first", "second"), PairSizes._fields)
        options = dict(entry["pair"])
        return ToothPair(options.pop("first"), options.pop("second"), **options)
    return Train(**train_file.train_arguments(storage.document_fields(entry, train_file.FILE)))


def _table_from_json(entry: Any, what: str) -> Any:
    if not isinstance(entry, list):
        return entry
    pairs = (checks.fixed_tuple(pair, f"Each entry of {what}", "where", "value") for pair in entry)
    return {_read_key(where): value for where, value in pairs}


def _read_key(where: Any) -> object:
    return (
        where
        if isinstance(where, str)
        else tuple(map(str, checks.ordered_items(where, "A joint", 2)))
    )


def _as_text(value: amounts.Amount) -> str:
    return str(amounts.to_stored(value))


def _variant_to_json(variant: Variant) -> dict[str, str]:
    return {key: _as_text(value) for key, value in variant.items()}


def _numbers_from_json(entry: Any) -> Variant:
    if not isinstance(entry, dict) or len(entry) > _MAX_COMPUTED:
        raise GearlabError(f"A question's results are a table of numbers, not {quoted(entry)}.")
    return {key: read_own_number(value, quoted(key)) for key, value in entry.items()}


def _pool_from_json(entry: Mapping[str, Any], spec: QuestionSpec) -> VariantPool:
    # An empty list is refused, as an empty variant is.
    stored = checks.ordered_items(entry.get("variants", ()), "variants", MAX_TRIED) or ({},)
    variants = _variants_from_json(stored, spec)
    spare = _variants_from_json(
        checks.ordered_items(entry.get("spare", ()), "spare", MAX_TRIED), spec
    )
    for variant in variants:
        for part in spec.variant(variant).parts:
            _ = part.ask.value  # Refuses one that has no answer.
    for index, part in enumerate(spec.parts):
        answers = (each.get(answer_key(index), Fraction(0)) for each in (*variants, *spare))
        if isinstance(part.ask, Choice) and not set(answers) <= set(range(len(part.ask.choices))):
            raise GearlabError("A variant's answer is none of its choices.")
    return VariantPool(variants, spare=spare)


def _variants_from_json(entries: Sequence[Any], spec: QuestionSpec) -> tuple[Variant, ...]:
    known = {key: {_as_text(each): each for each in values} for key, values in spec.vary.items()}
    variants = []
    for entry in entries:
        has_each_key = isinstance(entry, dict) and entry.keys() == {*known, *spec.computed}
        if not has_each_key or any(str(entry[key]) not in known[key] for key in known):
            remedy = 'If you have changed that, delete "variants", and they will be chosen again.'
            if spec.computed:
                remedy = (
                    "The file has only the results of its functions, so make the question again."
                )
            raise GearlabError(f'The variant {quoted(entry)} does not agree with "vary". {remedy}')
        chosen = {key: known[key][str(entry[key])] for key in sorted(known)}
        results = _numbers_from_json({key: entry[key] for key in spec.computed})
        variants.append(FrozenDict({**chosen, **results}))
    return tuple(variants)
