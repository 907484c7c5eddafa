"""The words of a question: the teacher's with their numbers in, or else some written from the train."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set

from gearlab.classroom.asks.choice import Choice
from gearlab.classroom.asks.direction import Direction
from gearlab.classroom.asks.solved import SolvedAsk
from gearlab.classroom.asks.speed_ratio import SpeedRatio
from gearlab.classroom.asks.tooth_pair.pair_ask import PairAsk
from gearlab.classroom.placeholders import BRACES, Placeholders
from gearlab.classroom.question_spec import PartSpec, QuestionSpec
from gearlab.classroom.scenario import narration
from gearlab.classroom.scenario.amounts import Amount, number_of
from gearlab.classroom.scenario.factors import cancelled
from gearlab.classroom.scenario.phrases import capitalise_sentence
from gearlab.classroom.scenario.scenario import Scenario

_SAYS_A_HAND = re.compile(r"\b(?:left|right)[ -]hand", re.I)


def placeholders_of(spec: QuestionSpec, part: PartSpec | None = None) -> Placeholders:
    """Return what a part's words may have in braces or, with no part, what the stem may."""
    scenario = (part and part.scenario) or spec.scenario
    if not scenario:
        return Placeholders(spec.own_numbers, own=spec.own_numbers.keys())
    amounts = spec.stated_numbers()
    if part and part.scenario:
        amounts |= part.scenario.numbers()
    others = scenario.derived_lengths() | scenario.tooth_sizes()
    asks = spec.solved_asks
    if not any(isinstance(ask, SpeedRatio) and _gives_away_the_ratio(ask, spec) for ask in asks):
        others |= scenario.end_ratios()
    amounts |= {key: amount for key, amount in others.items() if key not in amounts}
    own_ask = [part.ask] if part and isinstance(part.ask, SolvedAsk) else []
    definitions = (ask.definition for ask in (*own_ask, *asks) if ask.definition)
    own = spec.own_numbers
    return Placeholders(amounts | dict(own), scenario, own.keys(), next(definitions, ""))


def _gives_away_the_ratio(ask: SpeedRatio, spec: QuestionSpec) -> bool:
    return ask.is_between_the_ends or not spec.is_lettered


def filled(text: str, spec: QuestionSpec, part: PartSpec | None = None) -> str:
    """Return some of the teacher's words, with the question's numbers in place of their braces."""
    return placeholders_of(spec, part).fill(text) if "{" in text else text


def stem_text(spec: QuestionSpec) -> str:
    """Return what goes before the parts. A question that was written without parts has nothing."""
    if not spec.is_lettered:
        return ""
    if spec.stem:
        lacking = _lacking(spec, spec.scenario, _shared_asks(spec), placed_keys(spec))
        return _with_worm_hands(f"{filled(spec.stem, spec)} {lacking}".strip(), spec)
    return _joined(spec.scenario, _setting(spec, spec.scenario)) if spec.scenario else ""


def part_text(spec: QuestionSpec, part: PartSpec) -> str:
    """Return the words of one part, which are all the words of a question that has no others."""
    ask = part.ask
    if part.text or not isinstance(ask, SolvedAsk):
        own = filled(part.text or "", spec, part)
        if not spec.is_lettered:
            return _with_worm_hands(own, spec)
        if not isinstance(ask, SolvedAsk) or not spec.scenario:
            return own
        known = (placed_keys(spec) | spec.scenario.numbers().keys()) - part.fixed
        known |= set(BRACES.findall(part.text or ""))
        return f"{_lacking(spec, ask.scenario, [ask], known)} {own}".strip()
    before = _own_statements(spec, ask) if spec.is_lettered else _setting(spec, ask.scenario)
    return _joined(ask.scenario, [*before, *ask.request()])


def shown_numbers(spec: QuestionSpec) -> dict[str, Amount]:
    """Return, by key, the numbers that say which variant a pupil has. None gives an answer away."""
    found = spec.stated_numbers()
    if spec.scenario:
        sizes = spec.scenario.tooth_sizes()
        found |= {key: sizes[key] for key in sizes if key in spec.drawn}
    if spec.own_numbers:
        placed = placed_keys(spec)
        found |= {key: amount for key, amount in spec.own_numbers.items() if key in placed}
    return found


def placed_keys(spec: QuestionSpec) -> set[str]:
    """Return the keys in the words that a pupil reads before they answer, but for a part's `fixed` ones."""
    found = set(BRACES.findall(spec.stem or ""))
    for part in spec.parts:
        texts = [part.text or "", *(part.ask.choices if isinstance(part.ask, Choice) else ())]
        found |= {key for text in texts for key in BRACES.findall(text)} - part.fixed
    return found


def narrated_keys(spec: QuestionSpec) -> set[str]:
    """Return the keys of the numbers that gearlab's own words give, wherever they are needed."""
    scenario = spec.scenario
    if not scenario:
        return set()
    found: set[str] = set()
    has_own_setting = spec.stem if spec.is_lettered else spec.parts[0].text
    if not has_own_setting:
        found = {*scenario.numbers(), *scenario.tooth_sizes()} - {"ratio", "distance"}
    for part in spec.parts:
        if isinstance(part.ask, SolvedAsk) and not part.text:
            own = part.ask.scenario.numbers().keys() - scenario.numbers().keys()
            found |= {*own, *part.ask.keys_in_request}
    return found


def unsaid_tooth_sizes(spec: QuestionSpec) -> str:
    """Return sentences for the sizes of a pair that an answer needs, and a teacher's words may lack."""
    if not (spec.scenario and (spec.stem if spec.is_lettered else spec.parts[0].text)):
        return ""
    asks = (ask for ask in spec.solved_asks if isinstance(ask, PairAsk))
    needed = {key: sentence for ask in asks for key, sentence in ask.statements().items()}
    placed = placed_keys(spec)
    return _joined(spec.scenario, (needed[key] for key in needed if key not in placed))


def _setting(spec: QuestionSpec, scenario: Scenario) -> Iterator[str]:
    """Yield the train, and all that is stated of it for every part."""
    asks = spec.solved_asks
    yield from narration.describe_train(scenario, _needs_worm_hands(spec))
    yield from dict.fromkeys(sentence for ask in asks for sentence in ask.module_sentences())
    shared = [ask for ask in asks if ask.scenario.given == scenario.given]
    directions = [ask for ask in shared if isinstance(ask, Direction)]
    if directions and (len(shared) == len(directions) or not scenario.inputs):
        yield from directions[0].speed_sentences()
    else:
        yield from narration.describe_speeds(scenario, scenario.stated_speeds())
    yield from narration.describe_loads(scenario, scenario.loads)
    if _states_the_losses(spec, scenario):
        yield from narration.describe_losses(scenario)


def _states_the_losses(spec: QuestionSpec, shared: Scenario) -> bool:
    """Return whether the stem can say what is lost. It must not say "nothing", if a part has a loss."""
    return bool(shared.efficiency) or not any(ask.scenario.efficiency for ask in spec.solved_asks)


def _own_statements(spec: QuestionSpec, ask: SolvedAsk) -> Iterator[str]:
    """Yield what a part states for itself alone."""
    assert spec.scenario
    own, shared = ask.scenario, spec.scenario
    if (own.given, own.implied) != (shared.given, shared.implied):
        yield from ask.speed_sentences()
    if own.loads != shared.loads:
        yield from narration.describe_loads(own, own.loads)
    is_said = (own.efficiency, bool(own.loads)) == (shared.efficiency, bool(shared.loads))
    is_of_a_load = ask.name in ("load", "mechanical_advantage", "efficiency")
    if is_of_a_load and not (is_said and _states_the_losses(spec, shared)):
        yield from narration.describe_losses(own)


def _shared_asks(spec: QuestionSpec) -> list[SolvedAsk]:
    """Return the asks that keep the question's speeds and loads."""
    return [part.ask for part in spec.parts if isinstance(part.ask, SolvedAsk) and not part.fixed]


def _lacking(
    spec: QuestionSpec, scenario: Scenario | None, asks: Sequence[SolvedAsk], known: Set[str]
) -> str:
    """Return sentences for the speeds and loads that some asks need, if nothing can be giving those."""
    if not scenario or _may_give_other_numbers(spec):
        return ""
    methods = (ask.methods[0] for ask in asks if ask.methods and not isinstance(ask, Direction))
    needed = {factor.kind for method in methods for factor in cancelled(method)}
    sentences: list[str] = []
    if "speed" in needed or (scenario.hidden and scenario.implied):
        speeds = {
            member: speed
            for member, speed in scenario.stated_speeds().items()
            # "One turn" and "held still" need no number.
            if f"{member}.speed" not in known and number_of(speed) and speed not in (1, -1)
        }
        sentences += narration.describe_speeds(scenario, speeds)
    if "load" in needed:
        loads = {m: load for m, load in scenario.loads.items() if f"{m}.load" not in known}
        sentences += narration.describe_loads(scenario, loads)
    if "efficiency" in needed and scenario.efficiency and "efficiency" not in known:
        sentences += narration.describe_losses(scenario)
    return _joined(scenario, sentences)


def _may_give_other_numbers(spec: QuestionSpec) -> bool:
    """Return whether a question shows any number of which gearlab does not know the meaning."""
    if spec.picture or spec.own_numbers:
        return True
    placeholders = placeholders_of(spec)
    texts = filter(None, (spec.stem, *(part.text for part in spec.parts)))
    return any("{=" in text or any(placeholders.numbers_outside_braces(text)) for text in texts)


def _needs_worm_hands(spec: QuestionSpec) -> bool:
    return any(ask.answer_format.sign == "needed" for ask in spec.solved_asks)


def _with_worm_hands(text: str, spec: QuestionSpec) -> str:
    """Return the teacher's text with the hand of each worm, if an answer's sign rests on that."""
    texts = (spec.stem, *(part.text for part in spec.parts))
    is_said = any(_SAYS_A_HAND.search(each or "") for each in texts)
    if not spec.scenario or is_said or not _needs_worm_hands(spec):
        return text
    hands = _joined(spec.scenario, narration.describe_worm_hands(spec.scenario))
    return f"{text} {hands}" if hands else text


def _joined(scenario: Scenario, sentences: Iterable[str]) -> str:
    return " ".join(capitalise_sentence(scenario, sentence) for sentence in sentences)
