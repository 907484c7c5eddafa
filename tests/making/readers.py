"""A kit's files, read back by libraries that did not write them."""

import io
from zipfile import ZipFile

import dxfgrabber
import manifold3d
import numpy as np
import shapely
import svgelements
from shapely import Polygon

MM_A_PIXEL = 25.4 / 96


def nested(loops):
    """Return the polygons that some closed lines make. No part lies inside another's hole."""
    discs = sorted(map(Polygon, loops), key=lambda disc: -disc.area)
    tree = shapely.STRtree(discs)
    inner, outer = tree.query(discs, predicate="within")
    holes = {index: [] for index in range(len(discs))}
    for a, b in zip(inner, outer, strict=True):
        if a != b:
            holes[b].append(discs[a].exterior)
    is_hole = set(inner[inner != outer])
    return [Polygon(discs[n].exterior, own) for n, own in holes.items() if n not in is_hole]


def svg_layers(path):
    """Return the closed lines of each layer, in millimetres with y up."""
    document = svgelements.SVG.parse(str(path), ppi=96)
    layers = {}
    for layer in document:
        loops = layers[layer.id] = []
        for shape in layer.select(lambda each: isinstance(each, svgelements.Path)):
            for line in shape.as_subpaths():
                *segments, last = svgelements.Path(line).segments()
                assert isinstance(last, svgelements.Close)
                points = [(each.end.x, document.height - each.end.y) for each in segments]
                loops.append(np.array(points) * MM_A_PIXEL)
    return layers


def dxf_layers(path):
    drawing = dxfgrabber.readfile(str(path))
    assert drawing.header["$INSUNITS"] == 4  # Millimetres.
    layers = {"cut": [], "mark": []}
    for entity in drawing.modelspace():
        if entity.dxftype != "TEXT":
            assert entity.is_closed
            layers[entity.layer].append(np.array(entity.points)[:, :2])
    return layers


def stl_solids(path):
    """Return each file's solid. manifold3d refuses one that is not closed, or has a face turned inward."""
    record = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    solids = {}
    with ZipFile(io.BytesIO(path.read_bytes())) as archive:
        for name in archive.namelist():
            if name.endswith(".stl"):
                corners = np.frombuffer(archive.read(name), record, offset=84)["corners"]
                points, faces = np.unique(corners.reshape(-1, 3), axis=0, return_inverse=True)
                faces = faces.reshape(-1, 3)
                edges = np.concatenate([faces[:, [n, (n + 1) % 3]] for n in range(3)])
                assert len(np.unique(edges, axis=0)) == len(edges), name
                solids[name] = manifold3d.Manifold(manifold3d.Mesh(points, faces.astype(np.uint32)))
                assert solids[name].status() == manifold3d.Error.NoError, name
    return solids


def read_parts(path, kerf):
    """Return the parts in a file, as they would be once cut or printed."""
    if path.suffix == ".zip":
        sections = (solid.slice(0.01).to_polygons() for solid in stl_solids(path).values())
        return [part for loops in sections for part in nested(loops)]
    layers = svg_layers(path) if path.suffix == ".svg" else dxf_layers(path)
    return [part.buffer(-kerf / 2, join_style="mitre") for part in nested(layers["cut"])]
