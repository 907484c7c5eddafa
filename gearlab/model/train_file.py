"""What a train file holds."""

from collections.abc import Mapping
from typing import Any

from gearlab.common import storage
from gearlab.common.errors import GearlabError
from gearlab.common.quantities import Quantity, typed
from gearlab.model.joints.arguments import as_written, restored, stages_of, stored
from gearlab.parts.mechanism import Mechanism

SPUR = storage.FileFormat(
    "train",
    version=1,
    required=("gears",),
    optional=(
        *("meshes", "internal", "shafts", "held", "driver", "target"),
        *("positions", "layers", "module", "planets"),
    ),
)
FILE = SPUR._replace(
    version=2,
    optional=("meshes", "diameters", "joints", "internal", "shafts", "axes", *SPUR.optional[3:]),
)


def written(mechanism: Mechanism) -> tuple[storage.FileFormat, dict[str, Any]]:
    """Return the oldest format that can hold a train, and its fields."""
    for joint in (joint for joint in mechanism.others if not as_written(joint)):
        raise GearlabError(f"A train file cannot hold a {joint.words.noun}.")
    own = {
        "meshes": [mesh.members for mesh in mechanism.meshes],
        "diameters": {name: typed(size) for name, size in mechanism.diameters.items()},
        "joints": list(stored(stages_of(mechanism))),
        "shafts": mechanism.typed_shafts,
        "module": _text(mechanism.typed_module),
    }
    is_new = mechanism.module_unit or mechanism.modules or mechanism.named or mechanism.axes
    form = FILE if is_new or not mechanism.is_spur else SPUR
    keys = form.required + form.optional
    return form, {key: own[key] if key in own else getattr(mechanism, key) for key in keys}


def read(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Return the arguments of the train that a file's fields describe."""
    return {**fields, "joints": restored(fields.get("joints", ()))}


def _text(module: object) -> object:
    if isinstance(module, dict):
        return {gear: _text(each) for gear, each in module.items()}
    return typed(module) if isinstance(module, Quantity) else module
