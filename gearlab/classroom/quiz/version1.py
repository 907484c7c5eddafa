"""All that only the first version of quiz files, hand-ins and stored work needs.

Version 1 let a text have numbers outside braces, and guessed which of them varied. It also knew a
quiz by a digest of its whole file. Nothing here may change, or those files would not be recognised.

It had no variants, and its hand-ins no numbers. When such a quiz is saved again, its old digest is kept
as `former`. Its texts are given braces, so that they read as they did. If one had a number whose meaning
is not certain, the question keeps that as its `doubt`, and the key and the marks say so.

A file whose `gears`, `given`, `loads` or `vary` have been put in another order no longer matches its
hand-ins of version 1, which are then reported. To correct such a quiz's key, load it, save it again, and
mend the new file.
"""

import hashlib
import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from gearlab.classroom import placeholders, wording
from gearlab.classroom.answers.unit_names import unit_at
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.authoring.variants import with_variants
from gearlab.classroom.authoring.word_checks import varying_keys
from gearlab.classroom.placeholders import Placeholders
from gearlab.classroom.question import Question, exercise_of, spec_of
from gearlab.classroom.question_spec import QuestionSpec
from gearlab.classroom.scenario import narration
from gearlab.classroom.scenario.amounts import Amount, number_of, unit_of
from gearlab.classroom.scenario.member_names import the
from gearlab.classroom.scenario.phrases import capitalise_sentence
from gearlab.classroom.scenario.scenario import Scenario
from gearlab.common import checks, storage, words
from gearlab.common.errors import GearlabError, quoted
from gearlab.common.numbers import exact
from gearlab.common.quantities import Quantity

_QUIZ = storage.FileFormat("quiz", 1, required=("title", "questions"), optional=())
_STATED_KEYS = ("train", "ask", "text", "answer", "unit", "hint", "marks")
_SOLVED_KEYS = (
    *("train", "ask", "of", "given", "unit", "loads", "efficiency"),
    *("text", "hint", "marks", "convention", "vary"),
)
_FIRST_KINDS = ("direction", "simple", "compound", "missing_gear", "planetary")
_LATER_ASKS = ("choice", "written")  # Of those that version 1 lacked, these have no number.
_VERBS = ("drives", "has", "holds", "is", "makes", "meshes", "stands", "turns")
_MAX_PAPERS = 5  # In one record of stored work.

_NUMBER = re.compile(
    r"(?<![\w.])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:[.,]\d+)?(?: ?[:/] ?\d+(?:\.\d+)?)?)"
)
_TEETH = re.compile(r"[ -]?(?:teeth|tooth|toothed|starts?|T)\b", re.I)
_TURNS = re.compile(r" ?(?:r\.?p|rev|turn|rot|times)", re.I)
_UNRELATED = re.compile(
    r"[ -]?(?:sec|min|hour|s\b|h\b|mark|decimal|sig|d\.?p|kg|deg|°|V\b|volt)", re.I
)
_LABEL = re.compile(r"(?:fig(?:ure|\.)?|question|table|gear|stage|part) ?$", re.I)
_PERCENT = re.compile(r" ?(?:%|per ?cent)")


def quiz_digest(fields: Mapping[str, Any], originals: Any = None) -> str:
    """Return what version 1 knew a quiz by, from the fields of its present file.

    `originals` are its questions as a file of version 1 had them, before `with_braces`.
    """
    entries = [_as_version_1(entry) for entry in fields["questions"]]
    for entry, original in zip(entries, originals or (), strict=False):
        if isinstance(entry, dict):
            entry.update((key, original[key]) for key in ("text", "hint") if key in entry)
    own = {key: fields[key] for key in ("title", "seed", "difficulty", "convention")}
    text = storage.as_text(_QUIZ, own | {"questions": entries})
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def with_braces(spec: QuestionSpec) -> QuestionSpec:
    """Return a question of version 1 with each number in braces, so that it reads as it did.

    Its `doubt` names any number whose meaning was guessed from too little, or was not guessed at all.
    """
    if spec.is_lettered or spec.computed or not spec.scenario:
        raise GearlabError("A quiz of version 1 has a train in each question, and no parts.")
    (part,) = spec.parts
    bare = with_variants(replace(spec, parts=(replace(part, text=None, hint=None),)))
    braces = wording.placeholders_of(spec, part)
    doubtful: list[str] = []
    text = part.text and _escape_braces(part.text, braces, bool(spec.vary), _filled_numbers(spec))
    hint = part.hint and _escape_braces(part.hint, braces, bool(spec.vary), {})
    if spec.vary:
        text = text and _brace_other_numbers(
            _brace_varying_numbers(text, bare, doubtful), braces, doubtful
        )
        hint = hint and _brace_other_numbers(hint, braces, doubtful)
    doubt = words.listed(map(quoted, dict.fromkeys(doubtful)), most=6) or None
    return replace(bare, parts=(replace(part, text=text, hint=hint),), doubt=doubt)


def stored_papers(text: Any, origin: str, count: int) -> Iterator[tuple[str, list[str]]]:
    """Yield each name and its answers, from the stored work of a quiz. The latest comes first."""
    stored = json.loads(text)
    if (stored["version"], stored["origin"]) != (1, origin):
        raise ValueError("It is the work of another quiz.")
    for record in (stored["record"], *stored.get("earlier", ())):
        for name, answers in reversed(
            checks.ordered_items(record["sittings"], "The names", _MAX_PAPERS)
        ):
            if len(answers) != count:
                raise ValueError("It has too few answers, or too many.")
            yield str(name), [str(answer) for answer in answers]


def answer_box_origin(question: Question) -> list[object]:
    """Return what the stored work of one question is known by."""
    spec = spec_of(question)
    part = spec.parts[0]
    exercise = exercise_of(question)
    if spec.is_lettered or spec.computed or not spec.scenario or part.ask.name in _LATER_ASKS:
        return [question.kind, question.text, question.answer]
    origin: list[object] = [question.kind, dict(spec.scenario.train.gears), question.answer]
    if exercise and exercise.kind in _FIRST_KINDS and not exercise.difficulty:
        if not exercise.convention or exercise.kind == "direction":
            return origin
    elif question.kind == "number":
        return origin
    ask = part.ask
    assert isinstance(ask, SolvedAsk)
    text = question.text
    ratio = ask.ratio if ask.ratio and ask.ratio.convention else None
    if not part.text:
        if ratio:  # Version 1 defined it in full, and called a belt's a gear ratio.
            text = text.replace(ratio.way_up(), ratio.definition("It"))
            text = text.replace("he velocity ratio", "he gear ratio")
        return [*origin, _as_first_worded(text, ask.scenario)]
    for sentence in reversed(
        list(narration.describe_worm_hands(ask.scenario))
    ):  # Version 1 did not add these.
        text = text.removesuffix(f" {capitalise_sentence(ask.scenario, sentence)}")
    return [*origin, f"{text} {ratio.definition('The gear ratio')}" if ratio else text]


def _as_first_worded(text: str, scenario: Scenario) -> str:
    """Return gearlab's own text with each name and planet as it was when work was first stored."""
    axles = scenario.axles
    for carrier in axles.carriers:
        unsure = axles.planets() | axles.undecided
        now = (the(gear) for gear, holder in unsure.items() if holder == carrier)
        then = (g for g, holder in axles.planets().items() if holder == carrier)
        sure = (the(gear) for gear in then if gear not in axles.doubted)
        said = rf"axles? of {re.escape(words.listed(now))}(, and turns? about one of them)?\."
        text = re.sub(said, f"axle of {words.listed(sure)}.".replace("\\", r"\\"), text)
    for member in scenario.train.members:
        if words.the(member) == f"the {member} wheel":
            text = text.replace(f"he {member} wheel", f"he {member}")
        for verb in _VERBS:
            now_written = rf"(he {re.escape(member)}(?: \([^)]*\))?) {words.verb(member, verb)}\b"
            text = re.sub(now_written, rf"\1 {verb}", text)
    return text


def _as_version_1(entry: Any) -> Any:
    if not isinstance(entry, dict) or "train" not in entry:
        return entry
    if "parts" in entry or entry["ask"] in _LATER_ASKS:
        return entry
    old = {
        key: entry[key]
        for key in (_STATED_KEYS if "answer" in entry else _SOLVED_KEYS)
        if key in entry
    }
    old.update((key, dict(old[key])) for key in ("given", "loads") if key in old)
    if isinstance(old.get("answer"), str):
        old["answer"] = Fraction(old["answer"])
    if isinstance(old["train"], dict) and _is_train_of_version_1(old["train"]):
        old["train"] = old["train"] | {"version": 1}
    return old


def _is_train_of_version_1(train: Mapping[str, Any]) -> bool:
    """Return whether a train file has nothing new to its version 2. A digest then has it as version 1."""
    has_new_keys = any(key in train for key in ("diameters", "joints", "axes", "pair"))
    has_named_shafts = isinstance(train.get("shafts"), Mapping)
    return not has_new_keys and not has_named_shafts and isinstance(train["module"], Fraction)


def _filled_numbers(spec: QuestionSpec) -> dict[str, Amount]:
    """Return the numbers that version 1 filled into a text. It filled none into a hint."""
    scenario = spec.parts[0].scenario
    return scenario.numbers() | scenario.derived_lengths() if scenario else {}


def _escape_braces(text: str, braces: Placeholders, varies: bool, filled: Collection[str]) -> str:
    """Return a text whose braces stay as they are, but for those that were `filled`.

    An empty place inside a pair keeps it from being a key, and leaves its numbers to be guessed.
    """
    special = {*braces.amounts, braces.scenario and braces.scenario.hidden, "definition"}

    def literal(place: re.Match[str]) -> str:
        key = place[1]
        is_at_risk = varies or key in special or key.startswith("=")
        return "{" + key + "{=}}" if is_at_risk and key not in filled else place[0]

    return placeholders.BRACES.sub(literal, text)


def _brace_other_numbers(text: str, braces: Placeholders, doubtful: list[str]) -> str:
    """Return a text in which each number that is still outside braces is only itself."""
    for number in reversed(list(braces.numbers_outside_braces(text))):
        doubtful.append(number[0])
        text = f"{text[: number.start()]}{{={number[0]}}}{text[number.end() :]}"
    return text


def _brace_varying_numbers(text: str, spec: QuestionSpec, doubtful: list[str]) -> str:
    """Return a text with a key for each number that version 1 took for one that varies."""
    assert spec.scenario
    known = _filled_numbers(spec)
    varying = varying_keys(spec)
    varying += [f"{key}.radius" for key in varying]
    wanted = {key for key in varying if f"{{{key}}}" not in text}
    pieces = []
    for index, piece in enumerate(placeholders.BRACES.split(text)):
        if index % 2:  # It was in braces already.
            pieces.append(f"{{{piece}}}")
            continue
        done = 0
        for number in _NUMBER.finditer(piece):
            keys, end, is_sure = _guess_meanings(number, spec.scenario, known)
            if number.start() < done or not keys:
                continue
            if keys[0] in wanted:
                place = f"{{{keys[0]}}}"
                if not is_sure:
                    doubtful.append(number[0])
            elif is_sure and not set(keys) & set(varying):
                place = f"{{={number[0]}}}"
                end = number.end()
            else:
                continue
            pieces += [piece[done : number.start()], place]
            done = end
        pieces.append(piece[done:])
    return "".join(pieces)


class _Guess(NamedTuple):
    """The meanings that a number in a text of version 1 could have."""

    keys: list[str]
    end: int  # Where the text that its placeholder would replace ends.
    is_sure: bool  # Whether a noun or a unit says what it is.


def _guess_meanings(match: re.Match[str], scenario: Scenario, known: dict[str, Amount]) -> _Guess:
    """Return the keys that a number could stand for, as version 1 guessed them."""
    text = match.string
    end = match.end()
    try:
        number = exact(re.sub(r",(?=\d{3})", "", match[0]))
    except GearlabError:
        return _Guess([], end, is_sure=False)
    equal = [key for key, amount in known.items() if abs(number_of(amount)) == number]
    equal = [key for key in equal if not key.endswith(".radius")]
    if percent_sign := _PERCENT.match(text, end):
        keys = ["efficiency"] if known.get("efficiency") == number / 100 else []
        return _Guess(keys, percent_sign.end(), is_sure=True)
    if _TEETH.match(text, end):
        return _Guess([key for key in equal if key in scenario.train.gears], end, is_sure=True)
    counts = [key for key in equal if key.endswith(".speed") and not unit_of(known[key])]
    if counts and _TURNS.match(text, end):
        return _Guess(counts, end, is_sure=False)
    unit, _ = unit_at(text, end)
    if unit:
        keys = [
            key
            for key, amount in known.items()
            if isinstance(amount, Quantity)
            and (amount.unit.kind, abs(amount.size)) == (unit.kind, number * unit.size)
        ]
        radii = [key for key in keys if key.endswith(".radius")]
        before = re.search(r"radi(?:us|i)\D{0,20}$", text[: match.start()], re.I)
        is_radius = before or re.match(r"[^\d,.]{0,16}radius", text[end:], re.I)
        if is_radius and radii:
            return _Guess(radii, end, is_sure=True)
        return _Guess([key for key in keys if key not in radii], end, is_sure=True)
    is_label = _LABEL.search(text, 0, match.start())
    is_unrelated = is_label or text[end : end + 1].isalpha() or _UNRELATED.match(text, end)
    return _Guess([] if is_unrelated else equal, end, is_sure=False)
