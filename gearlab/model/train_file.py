"""The format of a train file."""

from collections.abc import Mapping
from typing import Any

from gearlab.common import storage
from gearlab.common.errors import GearlabError
from gearlab.common.quantities import Quantity, exact_text
from gearlab.model.joints.conversion import (
    joint_specs_of,
    needs_version_3,
    spec_of_part,
    specs_from_json,
    specs_to_json,
)
from gearlab.parts.joint import Joint
from gearlab.parts.mechanism import Mechanism
from gearlab.parts.rims.rim import Rim

FILE = storage.FileFormat(
    "train",
    version=3,
    required=("gears",),
    optional=(
        "meshes",
        "diameters",
        "joints",
        "internal",
        "shafts",
        "axes",
        "held",
        "driver",
        "target",
        "positions",
        "layers",
        "module",
        "planets",
    ),
)


def format_for(mechanism: Mechanism) -> storage.FileFormat:
    """Return the format to write: version 2 if that holds the train, so that more releases open it."""
    return (
        FILE if any(map(needs_version_3, joint_specs_of(mechanism))) else FILE._replace(version=2)
    )


def fields_of(mechanism: Mechanism) -> dict[str, Any]:
    """Return the fields of a train's file."""
    parts: list[Joint | Rim] = [*mechanism.non_spur_joints, *mechanism.stated_rims.values()]
    for part in parts:
        if not spec_of_part(part):
            raise GearlabError(f"A train file cannot hold a {part.words.noun}.")
    converted = {
        "meshes": [mesh.members for mesh in mechanism.meshes],
        "diameters": {name: exact_text(size) for name, size in mechanism.diameters.items()},
        "joints": list(specs_to_json(joint_specs_of(mechanism))),
        "shafts": mechanism.shafts_argument,
        "module": _module_to_json(mechanism.module_argument),
    }
    keys = FILE.required + FILE.optional
    return {key: converted[key] if key in converted else getattr(mechanism, key) for key in keys}


def as_document(mechanism: Mechanism) -> dict[str, object]:
    """Return a whole train file, to go inside another file."""
    return storage.document(format_for(mechanism), fields_of(mechanism))


def train_arguments(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Return the arguments of the train that a file's fields describe."""
    return {**fields, "joints": specs_from_json(fields.get("joints", ()))}


def _module_to_json(module: object) -> object:
    if isinstance(module, dict):
        return {gear: _module_to_json(each) for gear, each in module.items()}
    return exact_text(module) if isinstance(module, Quantity) else module
