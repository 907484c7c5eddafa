/** Places for labels: each near what it names, clear of the others, and off the machine if it can be. */

import { Box2, Vector2 } from "three";

/** The side of a cell of the map of the machine, in pixels. */
const CELL = 6;
const GAP = 2;
/** The distances from its subject at which a label is tried, in pixels. */
const REACHES = [3, 12, 21, 32, 44, 58, 74, 92, 114, 140, 170];
const DIRECTIONS = Array.from({ length: 12 }, (_, step) =>
  new Vector2(1, 0).rotateAround(new Vector2(), (step * Math.PI) / 6),
);
/** Costs, as pixels of leader: of lying wholly on the machine, and of a leader through a label. */
const COVERING_COST = 110;
const CROSSING_COST = 70;

export class LabelPlacer {
  readonly #placed: { box: Box2; leader: Vector2[] }[] = [];
  readonly #frame: Box2;
  readonly #columns: number;
  readonly #isCovered: Uint8Array;

  /** The machine is taken to be an ellipse in each of the `silhouettes`. */
  constructor(size: Vector2, silhouettes: Box2[]) {
    this.#frame = new Box2(new Vector2(), size);
    this.#columns = Math.ceil(size.x / CELL) + 1;
    this.#isCovered = new Uint8Array(this.#columns * (Math.ceil(size.y / CELL) + 1));
    for (const box of silhouettes) {
      const centre = box.getCenter(new Vector2());
      const half = box.getSize(new Vector2()).addScalar(CELL).divideScalar(2);
      this.#eachCell(box, (index, x, y) => {
        if (Math.hypot((x - centre.x) / half.x, (y - centre.y) / half.y) < 1)
          this.#isCovered[index] = 1;
      });
    }
  }

  /** Return the box for a label that may point to any of some points, unless there is no room. */
  place(size: Vector2, points: Vector2[]): Box2 | undefined {
    const visible = points.filter((point) => this.#frame.containsPoint(point));
    let best: { box: Box2; leader: Vector2[] } | undefined;
    let least = Infinity;
    for (const reach of visible.length ? REACHES : []) {
      if (reach >= least) break;
      for (const direction of DIRECTIONS) {
        const from = visible.reduce((a, b) => (b.dot(direction) > a.dot(direction) ? b : a));
        const box = this.#boxBeside(from, direction, reach, size);
        const padded = box.clone().expandByScalar(GAP);
        if (!this.#frame.containsBox(box)) continue;
        if (this.#placed.some((other) => other.box.intersectsBox(padded))) continue;
        const leader = pointsAlong(from, box.clampPoint(from, new Vector2()));
        const cost = this.#cost(box, leader) + box.distanceToPoint(from);
        if (cost < least) {
          least = cost;
          best = { box, leader };
        }
      }
    }
    if (best) this.#placed.push(best);
    return best?.box;
  }

  /** Return a box that lies some way from a point, and is moved into the picture if it must be. */
  #boxBeside(point: Vector2, direction: Vector2, reach: number, size: Vector2): Box2 {
    const half = size.clone().divideScalar(2);
    const centre = half.clone().addScalar(reach).multiply(direction).add(point);
    centre.clamp(half, this.#frame.max.clone().sub(half)).round();
    return new Box2().setFromCenterAndSize(centre, size);
  }

  #cost(box: Box2, leader: Vector2[]): number {
    let cells = 0;
    let covered = 0;
    this.#eachCell(box, (index) => {
      cells++;
      covered += this.#isCovered[index] ?? 0;
    });
    const crossed = this.#placed.filter(
      (other) =>
        leader.some((point) => other.box.containsPoint(point)) ||
        other.leader.some((point) => box.containsPoint(point)),
    );
    return (COVERING_COST * covered) / (cells || 1) + CROSSING_COST * crossed.length;
  }

  #eachCell(box: Box2, visit: (index: number, x: number, y: number) => void): void {
    const { min, max } = box.clone().intersect(this.#frame);
    for (let row = Math.round(min.y / CELL); row <= max.y / CELL; row++) {
      for (let column = Math.round(min.x / CELL); column <= max.x / CELL; column++)
        visit(row * this.#columns + column, column * CELL, row * CELL);
    }
  }
}

function pointsAlong(from: Vector2, to: Vector2): Vector2[] {
  const count = Math.ceil(from.distanceTo(to) / 8) + 1;
  return Array.from({ length: count }, (_, step) => from.clone().lerp(to, step / count));
}
