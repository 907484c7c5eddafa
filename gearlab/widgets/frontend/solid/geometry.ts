/** The triangles and the edges of Python's two kinds of shape. */

import {
  BufferGeometry,
  EdgesGeometry,
  ExtrudeGeometry,
  Path,
  Shape,
  Vector2,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { ContourData, LoftData, PrismData } from "../snapshots";

export const TURN = 2 * Math.PI;
/** A fold in a loft is drawn as an edge if it is sharper than this, in degrees. */
const CREASE = 50;
/** An outline with no more corners than this has a line along each. */
const FEW_CORNERS = 6;
const Z_AXIS = new Vector3(0, 0, 1);

export interface SolidGeometry {
  faces: BufferGeometry;
  edges: BufferGeometry;
}

export function geometryOf(shape: PrismData | LoftData): SolidGeometry {
  return "rows" in shape ? loft(shape) : prism(shape);
}

/** Call a function with the angle of each of some things that stand evenly round a circle. */
function around<T>(count: number, make: (angle: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make((TURN * index) / count));
}

function corners({ points, repeat }: ContourData): Vector2[] {
  const centre = new Vector2();
  const copy = (angle: number) =>
    points.map((at) => new Vector2(...at).rotateAround(centre, angle));
  return around(repeat, copy).flat();
}

function prism({ contours, copies }: PrismData): SolidGeometry {
  const loops = contours.map(corners);
  const [outline, ...holes] = loops;
  const shape = new Shape(outline);
  shape.holes.push(...holes.map((hole) => new Path(hole)));
  const faces = new ExtrudeGeometry(shape, { depth: 1, bevelEnabled: false }).deleteAttribute("uv");
  const ends = loops.flatMap((loop) =>
    loop.flatMap(({ x, y }, index) => {
      const next = loop[(index + 1) % loop.length] as Vector2;
      const along = loop.length <= FEW_CORNERS ? [0, 1].map((z) => new Vector3(x, y, z)) : [];
      const across = [0, 1].flatMap((z) => [new Vector3(x, y, z), new Vector3(next.x, next.y, z)]);
      return [...across, ...along];
    }),
  );
  const edges = new BufferGeometry().setFromPoints(ends);
  const copied = (one: BufferGeometry) =>
    mergeGeometries(around(copies, (angle) => new BufferGeometry().copy(one).rotateZ(angle)));
  return { faces: copied(faces), edges: copied(edges) };
}

function loft({ rows, repeat }: LoftData): SolidGeometry {
  const grid = rows.map((row) => {
    const copy = (angle: number) =>
      row.map((at) => new Vector3(...at).applyAxisAngle(Z_AXIS, angle));
    return around(repeat, copy).flat();
  });
  const point = (row: number, column: number) => {
    const points = grid[row % grid.length] as Vector3[];
    return points[column % points.length] as Vector3;
  };
  const triangles: Vector3[] = [];
  let volume = 0;
  grid.forEach((points, row) => {
    points.forEach((a, column) => {
      const b = point(row, column + 1);
      const c = point(row + 1, column + 1);
      const d = point(row + 1, column);
      triangles.push(a, b, c, a, c, d);
      volume += a.dot(b.clone().cross(c)) + a.dot(c.clone().cross(d));
    });
  });
  // The rows may go either way round, and the faces must look outward.
  const faces = new BufferGeometry().setFromPoints(volume < 0 ? triangles.reverse() : triangles);
  faces.computeVertexNormals();
  return { faces, edges: new EdgesGeometry(faces, CREASE) };
}
