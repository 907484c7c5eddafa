"""What Shift+Tab shows for each public name. ruff checks the style, and pytest runs the examples."""

import inspect
import re
from functools import cached_property
from importlib.metadata import version

import pytest

import gearlab as gl
from tests.test_surface import results

GIVEN = {type(result) for result in results()} | {gl.GearlabError}  # Users do not make these.


def own_bases(kind):
    return [base for base in kind.__mro__ if base.__module__.startswith("gearlab")]


def members(kind):
    """Return each public attribute of a class, as it stands in the class that defines it."""
    names = {
        name for base in own_bases(kind) for name in [*vars(base), *inspect.get_annotations(base)]
    }
    public = sorted(name for name in names if not name.startswith("_"))
    return {name: inspect.getattr_static(kind, name, None) for name in public}


def function_of(member):
    """Return the function behind a method or a property, or None for a field or a trait."""
    match member:
        case property():
            return member.fget
        case cached_property():
            return member.func
        case staticmethod() | classmethod():
            return member.__func__
    return member if inspect.isfunction(member) else None


def public_things():
    named = {f"gl.{name}": getattr(gl, name) for name in dir(gl)}
    named |= {f"gl.gallery.{name}": getattr(gl.gallery, name) for name in dir(gl.gallery)}
    found = {name: thing for name, thing in named.items() if callable(thing)}
    found |= {kind.__name__: kind for kind in GIVEN - set(found.values())}
    for kind in list(filter(inspect.isclass, found.values())):
        for name, member in members(kind).items():
            if function := function_of(member):
                found[f"{kind.__name__}.{name}"] = function
    return dict(sorted(found.items()))


def section(docstring, title):
    found = re.search(rf"^{title}:\n((?: .*\n?|\n)+)", docstring, re.MULTILINE)
    return found[1] if found else ""


def entries(docstring, title):
    return re.findall(r"^    \**(\w+): \S", section(docstring, title), re.MULTILINE)


def faults(thing):
    """Yield what the help for a class or a function lacks."""
    docstring = inspect.cleandoc(thing.__doc__ or "")
    if ">>> import gearlab as gl" not in section(docstring, "Examples"):
        yield "no example that can be pasted"
    if inspect.isclass(thing):
        fields = {name for name, member in members(thing).items() if not function_of(member)}
        described = {*entries(docstring, "Attributes"), *entries(docstring, "Args")}
        yield from (f"{name} is not described" for name in sorted(fields - described))
    if thing in GIVEN:
        return
    signature = inspect.signature(thing)
    arguments = [each for each in signature.parameters.values() if each.name not in ("self", "cls")]
    if entries(docstring, "Args") != [each.name for each in arguments]:
        yield "Args does not list the arguments in order"
    for each in arguments:
        if each.kind != each.VAR_KEYWORD and is_vague(each.annotation):
            yield f"{each.name} has no real type"
    if inspect.isfunction(thing) and signature.return_annotation not in (None, "None"):
        if is_vague(signature.return_annotation):
            yield "the result has no real type"
        is_property = not docstring.startswith("Return") and not arguments
        if not is_property and not section(docstring, "Returns"):
            yield "no Returns"


def is_vague(annotation):
    return annotation is inspect.Parameter.empty or re.search(r"\b(Any|object)\b", str(annotation))


THINGS = public_things()


@pytest.mark.parametrize("name", THINGS)
def test_help_has_every_argument_its_type_the_result_and_an_example(name):
    assert list(faults(THINGS[name])) == []


def test_poor_help_is_noticed():
    def mesh(a: object, b: int) -> int:
        """Return a mesh.

        Args:
            b: A count.
        """

    assert list(faults(mesh)) == [
        "no example that can be pasted",
        "Args does not list the arguments in order",
        "a has no real type",
        "no Returns",
    ]


def test_the_version_is_the_installed_one():
    assert gl.__version__ == version("gearlab")
