"""A printable sheet for each pupil, and one answer key."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gearlab.classroom.exercises import exercise
from gearlab.classroom.folder import write_all
from gearlab.classroom.kind import Kind, Problem
from gearlab.classroom.kinds import kind_called
from gearlab.classroom.marking import right_value
from gearlab.classroom.mathml import mathml
from gearlab.classroom.question import Question, problem_of, scene_of
from gearlab.classroom.roster import Pupil, one_line, roster
from gearlab.common import checks, storage
from gearlab.common.chance import Dice, Seed
from gearlab.common.errors import GearlabError
from gearlab.common.numbers import sign
from gearlab.drawing.svg import still_svg

KEY = "answer-key.html"
MAX_QUESTIONS = 20
USUAL_KINDS = ("direction", "simple", "compound", "missing_gear", "planetary")
"""Further kinds do not join these, so that a class keeps the sheets that it had."""


class _Task(NamedTuple):
    seed: str
    kind: Kind
    question: Question

    @property
    def problem(self) -> Problem:
        return problem_of(self.question)

    @property
    def picture(self) -> Markup:
        return Markup(still_svg(scene_of(self.question, self.kind.printed)))

    @property
    def likely_slips(self) -> str:
        """The likeliest wrong answer that each mistake leads to, for someone marking by hand."""
        kind, likeliest = self.kind, dict[str, str]()
        sense = sign(right_value(kind, self.problem))
        for mistake, size in kind.slips(self.problem):
            likeliest.setdefault(
                mistake.name, f"{kind.form.wrong(sense * size)} ({mistake.called})"
            )
        return ", ".join(likeliest.values())


def worksheet(
    names: Iterable[str],
    folder: storage.FilePath,
    *,
    kinds: Sequence[str] = USUAL_KINDS,
    seed: Seed = None,
    overwrite: bool = False,
) -> list[Path]:
    """Write an HTML sheet for each pupil and one answer key. Return their paths, the key's last.

    A sheet has a question for each of `kinds`, seeded by the pupil's name. A `seed` such as "week 2"
    gives everyone new questions. Blank names are left out, and repeated ones are numbered. If any
    of the files exists, nothing is written unless `overwrite` is True.
    """
    pupils = roster(names)
    path = Path(storage.read_path(folder, "folder"))
    asked = [kind_called(kind) for kind in checks.items(kinds, "kinds", MAX_QUESTIONS)]
    if not asked:
        raise GearlabError('A sheet needs at least one question, as in kinds=["simple"].')
    Dice(seed)  # Refuses what is not a seed.
    edition = "" if seed is None else one_line(str(seed), "A worksheet's seed")
    files = [*(pupil.file for pupil in pupils), KEY]
    pages = _pages(pupils, asked, edition)
    return write_all(path, files, pages, checks.flag(overwrite, "overwrite"))


def _pages(pupils: Sequence[Pupil], kinds: Sequence[Kind], edition: str) -> Iterator[str]:
    sheet, key = map(_templates().get_template, ("sheet.jinja", "key.jinja"))
    papers = {pupil: list(_tasks(pupil, kinds, edition)) for pupil in pupils}
    for pupil, tasks in papers.items():
        yield sheet.render(pupil=pupil, tasks=tasks, edition=edition)
    yield key.render(papers=papers, kinds=kinds, edition=edition)


def _tasks(pupil: Pupil, kinds: Sequence[Kind], edition: str) -> Iterator[_Task]:
    tries: Counter[str] = Counter()
    asked: list[Question] = []
    for kind in kinds:
        while True:
            tries[kind.name] += 1
            repeat = f"#{tries[kind.name]}" if tries[kind.name] > 1 else ""
            seed = " ".join(filter(None, (pupil.label, edition, repeat)))
            if (question := exercise(kind.name, seed)) not in asked:
                break
        asked.append(question)
        yield _Task(seed, kind, question)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("gearlab.classroom"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["mathml"] = lambda formula: Markup(mathml(formula))
    return templates
