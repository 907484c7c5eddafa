"""A second reader of the 3D view's data, which makes real solids with manifold3d and measures them.

It knows only what the page is sent.
"""

from itertools import combinations

import numpy as np
from manifold3d import CrossSection, Manifold, Mesh64, OpType

from gearlab.presenters.train import TrainPresenter

TOUCHING = 0.003  # A volume, in cubic modules, that rounding and flat facets can account for.


def rotation(turns):
    cos, sin = np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)
    return np.array([[cos, -sin, 0, 0], [sin, cos, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])


def placed(at, length=1):
    matrix = np.diag([1.0, 1, length, 1])
    matrix[:3, 3] = at
    return matrix


def repeated(points, count):
    points = np.array(points, float)
    size = points.shape[1]
    return np.concatenate([points @ rotation(n / count)[:size, :size].T for n in range(count)])


def solid_of(shape):
    if "contours" in shape:
        loops = [repeated(each["points"], each["repeat"]) for each in shape["contours"]]
        one = CrossSection.even_odd(loops)
        copies = [one.rotate(360 * n / shape["copies"]) for n in range(shape["copies"])]
        return CrossSection.batch_boolean(copies, OpType.Add).extrude(1)
    grid = np.array([repeated(row, shape["repeat"]) for row in shape["rows"]])
    a = np.arange(grid.shape[0] * grid.shape[1]).reshape(grid.shape[:2])
    b, d = np.roll(a, -1, 1), np.roll(a, -1, 0)
    c = np.roll(b, -1, 0)
    triangles = np.concatenate(
        [np.stack(each, -1).reshape(-1, 3) for each in ((a, b, c), (a, c, d))]
    )
    vertices = grid.reshape(-1, 3)
    if np.linalg.det(vertices[triangles]).sum() < 0:
        triangles = triangles[:, ::-1]
    return Manifold(Mesh64(vertices, np.ascontiguousarray(triangles, np.uint64)))


class Machine:
    """What the page would draw of a train, a transmission or a gallery's machine."""

    def __init__(self, subject):
        self.presenter = TrainPresenter(subject, "3d")
        self.shifts = list(getattr(getattr(subject, "transmission", subject), "shifts", ()))
        self.is_drawn = bool(self.state)
        if self.is_drawn:
            _, self.model = self.presenter.play("model")
            self.shapes = list(map(solid_of, self.model["shapes"]))
            assert min(shape.volume() for shape in self.shapes) > 0

    @property
    def state(self):
        return self.presenter.snapshot()["solid"]

    @property
    def motion(self):
        return self.presenter._motion

    def each_shift(self):
        """Put it in each of its shifts in turn, and yield its motion."""
        if not self.shifts:
            yield self.motion
        for shift in self.shifts:
            self.presenter.play("shift", shift)
            yield self.motion

    def frames(self, speeds, clock, apart=0):
        """Return each frame's matrix, when the clock reads so many turns."""
        matrices = []
        for frame, speed in zip(self.model["frames"], speeds, strict=True):
            fixed = placed(np.add(frame["at"], np.multiply(frame["apart"], apart)))
            fixed[:3, :3] = np.transpose([frame["x"], np.cross(frame["z"], frame["x"]), frame["z"]])
            parent = np.eye(4) if frame["parent"] is None else matrices[frame["parent"]]
            matrices.append(parent @ fixed @ rotation(speed * clock))
        return matrices

    def solids(self, clock, apart=0):
        """Return each part with its solid, and then each track with that of all its beads."""
        state = self.state
        frames = self.frames(state["speeds"], clock, apart)

        def between(pair):
            return pair[0] + apart * (pair[1] - pair[0])

        found = []
        for part in self.model["parts"]:
            slide = np.multiply(part["slide"], part["coupling"] in state["engaged"])
            own = placed(np.add(slide, (0, 0, between(part["start"]))), between(part["length"]))
            matrix = frames[part["frame"]] @ own @ rotation(part["angle"])
            found.append((part, self.shapes[part["shape"]].transform(matrix[:3])))
        for track in self.model["tracks"]:
            line = np.array(track["line"])
            along = np.cumsum([0, *np.linalg.norm(np.diff(line, axis=0), axis=1)])
            first = state["speeds"][track["driver"]] * clock * track["travel"] % track["period"]
            distances = first + track["spacing"] * np.arange(track["count"])
            beads = []
            for distance in distances[distances < along[-1]]:
                at = [np.interp(distance, along, each) for each in line.T]
                at[2] += between(track["start"]) - track["width"] / 2
                dx, dy, _ = np.diff(line, axis=0)[np.searchsorted(along, distance, "right") - 1]
                own = placed(at, track["width"]) @ rotation(np.arctan2(dy, dx) / 2 / np.pi)
                beads.append(
                    self.shapes[track["shape"]].transform((frames[track["frame"]] @ own)[:3])
                )
            found.append((track, Manifold.batch_boolean(beads, OpType.Add)))
        return found

    def collisions(self, clock, apart=0):
        """Return the names of the solids that intersect, although they are not one rigid piece."""
        pieces = self._rigid_pieces()
        solids = self.solids(clock, apart)
        boxes = [np.reshape(solid.bounding_box(), (2, 3)) for _, solid in solids]
        found = set()
        for i, j in combinations(range(len(solids)), 2):
            (a, first), (b, second) = solids[i], solids[j]
            is_near = (
                np.minimum(boxes[i][1], boxes[j][1]) > np.maximum(boxes[i][0], boxes[j][0])
            ).all()
            if not is_near or pieces[a["frame"]] == pieces[b["frame"]]:
                continue
            is_wound = "line" in b and a["member"] == b["member"] and not a.get("isWheel")
            if not is_wound and (first ^ second).volume() > TOUCHING:
                found.add((a["member"] or a.get("coupling"), b["member"] or b.get("coupling")))
        return found

    def _rigid_pieces(self):
        """Return, for each frame, the nearest one that can turn. All that cannot are the ground."""
        turning = [frame.member for frame in self.presenter._solid.model.frames]
        pieces = []
        for index, frame in enumerate(self.model["frames"]):
            fixed_to = None if frame["parent"] is None else pieces[frame["parent"]]
            pieces.append(index if turning[index] else fixed_to)
        return pieces

    def gaps(self, pairs, clock):
        """Return the least distance between the wheels of each pair of members, up to 1."""
        wheels = [
            (part["member"], solid) for part, solid in self.solids(clock) if part.get("isWheel")
        ]
        return {
            (a, b): min(
                first.min_gap(second, 1)
                for name, first in wheels
                for other, second in wheels
                if (name, other) == (a, b)
            )
            for a, b in pairs
        }

    def spins(self):
        """Yield each wheel's member, and its angular velocity for one turn of the clock."""
        spins = self._frame_spins()
        wheels = (part for part in self.model["parts"] if part["isWheel"])
        return ((part["member"], spins[part["frame"]]) for part in wheels)

    def spin_of(self, member):
        indexed = self.presenter._solid.model
        return self._frame_spins()[indexed.frames[indexed.model.frame_of(member)]]

    def _frame_spins(self):
        speeds = self.state["speeds"]
        step = 1e-7 / max(1, *map(abs, speeds))
        pairs = zip(self.frames(speeds, 0.37), self.frames(speeds, 0.37 + step), strict=True)
        turns = (after[:3, :3] @ before[:3, :3].T for before, after in pairs)
        return [np.array([each[2, 1], each[0, 2], each[1, 0]]) / step / 2 / np.pi for each in turns]
