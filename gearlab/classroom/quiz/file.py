"""The quiz file: each question as JSON, written and read."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from gearlab.classroom.answers.accuracy import format_tolerance, read_accuracy
from gearlab.classroom.asks.ask import QuestionArguments
from gearlab.classroom.generators import generator_named
from gearlab.classroom.generators.exercise import DRAW_LIMIT, read_difficulty
from gearlab.classroom.pupil_names import printable
from gearlab.classroom.question import ExerciseSpec, read_spec
from gearlab.classroom.question_spec import QuestionSpec
from gearlab.classroom.scenario import amounts
from gearlab.classroom.scenario.ratio import read_convention
from gearlab.classroom.variants import MAX_TRIED, VariantPool
from gearlab.common import checks, storage, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.frozen import FrozenDict
from gearlab.model import train_file
from gearlab.model.train import Train, mechanism_of
from gearlab.puzzles.ratchet.game import Ratchet

FILE = storage.FileFormat(
    "quiz",
    version=2,
    required=("title", "questions"),
    optional=("seed", "difficulty", "convention", "tolerance", "feedback", "former"),
    max_bytes=5_000_000,
    is_migrated=True,
)

QuizItem = str | ExerciseSpec | QuestionSpec
"""A kind, which is drawn for each pupil; one exercise, for them all; or a teacher's own question."""

_OPTIONAL_KEYS = (
    *("of", "given", "unit", "loads", "efficiency", "convention", "answer"),
    *("text", "hint", "marks", "tolerance", "places", "figures", "vary", "variants", "doubt"),
)
# These are lists of pairs, since their order counts and that of a table's keys must not.
_ORDERED_KEYS = ("given", "loads", "efficiency")
_MARKING_KEYS = ("answer", "hint", "marks", "tolerance", "variants", "doubt")
_MAX_DOUBT_LENGTH = 500  # Characters.


def item_to_json(item: QuizItem) -> Any:
    """Return an item as JSON holds it."""
    if isinstance(item, str):
        return item
    if isinstance(item, ExerciseSpec):
        return {key: value for key, value in item._asdict().items() if value is not None}
    fields = {"ask": item.ask.name, **item.ask.arguments()}
    for key in _ORDERED_KEYS:
        if isinstance(fields.get(key), Mapping):
            fields[key] = list(fields[key].items())
    tolerance, places, figures = item.accuracy
    fields |= {
        "train": _picture_to_json(fields["train"]),
        "text": item.text,
        "hint": item.hint,
        "marks": item.marks,
        "tolerance": None if tolerance is None else format_tolerance(tolerance),
        "places": places,
        "figures": figures,
        "vary": {key: list(map(amounts.to_stored, values)) for key, values in item.vary.items()},
        "variants": [
            {key: _as_text(value) for key, value in variant.items()}
            for variant in item.pool.variants
        ],
        "doubt": item.doubt,
    }
    return {key: value for key, value in fields.items() if value not in (None, [], {})}


def without_marking(entry: Any) -> Any:
    """Return only what pupils are asked, of a stored item. A hand-in knows its quiz by this."""
    if not isinstance(entry, dict) or "train" not in entry:
        return entry
    asked = {key: value for key, value in entry.items() if key not in _MARKING_KEYS}
    if isinstance(entry["train"], dict):
        asked["train"] = {key: value for key, value in entry["train"].items() if key != "version"}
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
    _check_keys(entry, ("train", "ask"), _OPTIONAL_KEYS)
    typed: dict[str, Any] = {
        key: entry.get(key) for key in QuestionArguments._fields if key in _OPTIONAL_KEYS
    }
    typed |= {key: _table_from_json(typed[key], key) for key in _ORDERED_KEYS}
    spec = read_spec(
        entry["ask"],
        QuestionArguments(_picture_from_json(entry["train"]), **typed),
        entry.get("text"),
        entry.get("hint"),
        entry.get("marks", 1),
        read_accuracy(entry.get("tolerance"), entry.get("places"), entry.get("figures")),
        entry.get("vary"),
    )
    if migrate:
        return migrate(spec)
    if entry.get("doubt"):
        spec = replace(spec, doubt=printable(str(entry["doubt"]))[:_MAX_DOUBT_LENGTH])
    has_variants = spec.vary and "variants" in entry
    return spec.with_variants(
        _variants_from_json(entry["variants"], spec) if has_variants else None
    )


def _check_keys(
    entry: dict[str, Any], required: tuple[str, ...], optional: tuple[str, ...]
) -> None:
    unknown = entry.keys() - {*required, *optional}
    missing = set(required) - entry.keys()
    wrong = unknown | missing
    if wrong:
        raise GearlabError(f"A question has or lacks {words.listed(map(quoted, sorted(wrong)))}.")


def _picture_to_json(pictured: Train | Ratchet) -> object:
    if isinstance(pictured, Ratchet):
        return pictured.code
    return train_file.as_document(mechanism_of(pictured))


def _picture_from_json(entry: Any) -> Train | Ratchet:
    if isinstance(entry, str):
        return Ratchet.from_code(entry)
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


def _variants_from_json(entries: Any, spec: QuestionSpec) -> VariantPool:
    known = {key: {_as_text(each): each for each in values} for key, values in spec.vary.items()}
    variants = []
    # An empty list is refused, as an empty variant is.
    for entry in checks.ordered_items(entries, "variants", MAX_TRIED) or ({},):
        has_each_key = isinstance(entry, dict) and entry.keys() == known.keys()
        if not has_each_key or any(str(entry[key]) not in known[key] for key in known):
            raise GearlabError(
                f'The variant {quoted(entry)} does not agree with "vary". If you have changed that,'
                ' delete "variants", and they will be chosen again.'
            )
        variants.append(FrozenDict((key, known[key][str(entry[key])]) for key in sorted(known)))
    for variant in variants:
        _ = spec.variant(variant).ask.value  # Refuses one that has no answer.
    return VariantPool(tuple(variants))
