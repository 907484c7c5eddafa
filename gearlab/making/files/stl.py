"""Parts as solids, in a zip of STL files. A printer has no kerf, and marks are sunk into the top."""

import io
import re
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from gearlab.classroom.pupil_names import file_stem
from gearlab.making.extra import require_library
from gearlab.making.flat_parts import FlatPart
from gearlab.making.shapes import loops_of

Triangles = NDArray[np.float64]
"""Three corners for each, counterclockwise from outside."""

_MARK_DEPTH = 0.4
_GRID = (
    1 / 2048
)  # An STL's floats hold multiples of this exactly, so no corners fall together in the file.
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.I)  # Windows has no files of these names.


def zip_bytes(parts: list[FlatPart], thickness: float, read_me: str) -> bytes:
    """Return an STL of each part, in millimetres, and a text file."""
    require_library("trimesh", "An STL file")
    import trimesh

    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        archive.writestr("README.txt", read_me)
        for part, stem in zip(parts, _stems(parts), strict=True):
            corners = _solid(part, thickness).reshape(-1, 3)
            mesh = trimesh.Trimesh(corners, np.arange(len(corners)).reshape(-1, 3), process=False)
            archive.writestr(f"{stem}.stl", trimesh.exchange.stl.export_stl(mesh))
    return content.getvalue()


def _stems(parts: list[FlatPart]) -> Iterator[str]:
    taken = set()
    for number, part in enumerate(parts, 1):
        stem = file_stem(part.name, "part")
        while stem.casefold() in taken or _RESERVED.fullmatch(stem):
            stem += f"-{number}"
        taken.add(stem.casefold())
        yield stem


def _solid(part: FlatPart, thickness: float) -> Triangles:
    outline, marks = (shapely.set_precision(shape, _GRID) for shape in (part.outline, part.marks))
    floor = thickness - min(_MARK_DEPTH, thickness / 4)
    faces = [
        _face(outline, 0)[:, ::-1],
        _face(outline.difference(marks), thickness),
        _face(marks, floor),
        *_walls(outline, 0, thickness),
        *_walls(marks, thickness, floor),
    ]
    return np.concatenate(faces)


def _face(shape: BaseGeometry, z: float) -> Triangles:
    """Return a flat shape, facing up."""
    triangles = shapely.orient_polygons(shapely.constrained_delaunay_triangles(shape))
    return _at_height(shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3], z)


def _walls(shape: BaseGeometry, bottom: float, top: float) -> Iterator[Triangles]:
    """Yield a shape's sides. They face inward if the top is the lower."""
    for loop in loops_of(shape):
        following = np.roll(loop, -1, axis=0)
        a, b, c, d = (
            _at_height(*each)
            for each in ((loop, bottom), (following, bottom), (following, top), (loop, top))
        )
        yield from (np.stack(corners, axis=1) for corners in ((a, b, c), (a, c, d)))


def _at_height(points: NDArray[np.float64], z: float) -> NDArray[np.float64]:
    return np.insert(points, 2, z, axis=-1)
