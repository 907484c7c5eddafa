/** The triangles and the edges of Python's two kinds of shape. */

import {
  BufferGeometry,
  EdgesGeometry,
  Float32BufferAttribute,
  ShapeUtils,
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

/** Its vertices are shared wherever they can be, since in software each of them costs time. */
function prism({ contours, copies }: PrismData): SolidGeometry {
  // The outline goes counterclockwise and each hole clockwise, so the solid is always to the left.
  const loops = contours
    .map(corners)
    .map((loop, index) => (ShapeUtils.isClockWise(loop) === index > 0 ? loop : loop.reverse()));
  const [outline = [], ...holes] = loops;
  const cap = ShapeUtils.triangulateShape(outline, holes).flat();
  const flat = loops.flat();
  const count = flat.length;
  const points = [0, 1].flatMap((z) => flat.map(({ x, y }) => new Vector3(x, y, z)));
  const edges = new BufferGeometry().setFromPoints(points);
  const normals = points.map(({ z }) => new Vector3(0, 0, 2 * z - 1));
  const triangles = [...cap.toReversed(), ...cap.map((index) => index + count)];
  const lines: number[] = [];
  let first = 0;
  for (const loop of loops) {
    loop.forEach((from, index) => {
      const next = (index + 1) % loop.length;
      const to = loop[next] as Vector2;
      const [a, b] = [first + index, first + next];
      triangles.push(...[0, 1, 2, 0, 2, 3].map((corner) => points.length + corner));
      for (const corner of [a, b, b + count, a + count]) {
        points.push(points[corner] as Vector3);
        normals.push(new Vector3(to.y - from.y, from.x - to.x, 0).normalize());
      }
      lines.push(a, b, a + count, b + count);
      if (loop.length <= FEW_CORNERS) lines.push(a, a + count);
    });
    first += loop.length;
  }
  const faces = new BufferGeometry().setFromPoints(points).setIndex(triangles);
  faces.setAttribute(
    "normal",
    new Float32BufferAttribute(
      normals.flatMap((each) => [...each]),
      3,
    ),
  );
  const copied = (one: BufferGeometry) =>
    mergeGeometries(around(copies, (angle) => one.clone().rotateZ(angle)));
  return { faces: copied(faces), edges: copied(edges.setIndex(lines)) };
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
