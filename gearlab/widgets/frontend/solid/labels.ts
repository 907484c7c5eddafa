/** The labels over a model. They are upright text on the page, with leaders on the canvas. */

import { type Box2, MathUtils, Vector2, Vector3 } from "three";
import type { AnchorData, LabelData } from "../snapshots";
import { h, patch } from "../view/dom";
import { TURN } from "./geometry";
import { LabelPlacer } from "./label-placer";
import type { Machine } from "./machine";
import type { Viewpoint } from "./viewpoint";

/** As in `styles/solid.css`. */
const FONT = "600 12px system-ui, sans-serif";
const HEIGHT = 16;
const PADDING = 5;
const STEP_WIDTH = 16;
const DOT_RADIUS = 1.6;
const ARROW = / [↻↺]$/;
const POINTS_ON_A_CIRCLE = 12;

export class Labels {
  readonly element = document.createElement("div");
  #tree = h("div");
  /** The place of each anchor's label, if it has one. */
  #boxes = new Map<number, Box2 | undefined>();
  /** What the places were found for. A new arrow, number or order alone does not move a label. */
  #placedFor = "";
  #placedFirst = -1;
  /** For each anchor, which of its points other parts hid when the camera last came to rest. */
  readonly #hidden = new Map<number, boolean[]>();
  #restedAt = -1;

  constructor(
    private readonly anchors: AnchorData[],
    private readonly machine: Machine,
    private readonly viewpoint: Viewpoint,
    private readonly press: (label: LabelData) => void,
  ) {}

  /** Show them for a machine that has just been posed, and return their leaders, in CSS pixels. */
  update(labels: LabelData[], apart: number, size: Vector2, isCameraMoving: boolean): Path2D {
    if (!isCameraMoving) this.#findHiddenPoints(labels, apart);
    const names = labels.map(({ text }) => text.replace(ARROW, ""));
    const subjects = labels.map(({ anchor }, index) => `${anchor} ${names[index]}`).sort();
    const placedFor = JSON.stringify([this.viewpoint.revision, this.#restedAt, subjects]);
    const first = labels[0]?.anchor ?? -1;
    const isFirstLeftOut = first !== this.#placedFirst && !this.#boxes.get(first);
    if (placedFor !== this.#placedFor || isFirstLeftOut) {
      const placer = new LabelPlacer(size, this.viewpoint.silhouettes);
      const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
      ruler.font = FONT;
      this.#boxes.clear();
      labels.forEach(({ anchor, isCoupling, step }, index) => {
        const { width } = ruler.measureText(`${names[index]}${isCoupling ? "" : " ↻"}`);
        const extra = PADDING + (step === undefined ? 0 : STEP_WIDTH);
        const box = new Vector2(2 * Math.ceil((width + extra) / 2), HEIGHT);
        this.#boxes.set(anchor, placer.place(box, this.#points(anchor, apart)));
      });
      this.#placedFor = placedFor;
      this.#placedFirst = first;
    }
    const leaders = new Path2D();
    const spans = labels.map((label) => {
      const box = this.#boxes.get(label.anchor);
      if (!box) return false;
      const width = box.max.x - box.min.x;
      const place = `left:${box.min.x + width / 2}px;top:${box.min.y}px`;
      const style = `${place};color:var(--gl-${label.colour})`;
      addLeader(leaders, box, this.#points(label.anchor, apart));
      return h(
        "span",
        { style, onclick: () => this.press(label) },
        !!label.step && h("b", {}, label.step),
        label.text,
      );
    });
    const next = h("div", { "aria-hidden": true }, spans);
    patch(this.element, this.#tree, next);
    this.#tree = next;
    return leaders;
  }

  /** The middle of what an anchor points to, in pixels. */
  middleOf(anchor: number, apart: number): Vector2 {
    const points = this.#points(anchor, apart);
    return points.reduce((sum, point) => sum.add(point), new Vector2()).divideScalar(points.length);
  }

  /** This takes too long for every frame. A planet's points go round, so they are not tried. */
  #findHiddenPoints(labels: LabelData[], apart: number): void {
    if (this.#restedAt !== this.viewpoint.revision) this.#hidden.clear();
    this.#restedAt = this.viewpoint.revision;
    const toCamera = this.viewpoint.camera.getWorldDirection(new Vector3()).negate();
    for (const { anchor, name } of labels) {
      if (this.#hidden.has(anchor)) continue;
      const [circle = [], ...others] = this.#circles(anchor, apart);
      const isHidden = (point: Vector3) => this.machine.blocks(point, toCamera, name);
      this.#hidden.set(anchor, others.length ? [] : circle.map(isHidden));
    }
  }

  #circles(index: number, apart: number): Vector3[][] {
    const { frames, start, radius } = this.anchors[index] as AnchorData;
    const z = MathUtils.lerp(...start, apart);
    return frames.map((frame) =>
      Array.from({ length: radius ? POINTS_ON_A_CIRCLE : 1 }, (_, step) => {
        const angle = (TURN * step) / POINTS_ON_A_CIRCLE;
        const point = new Vector3(radius * Math.cos(angle), radius * Math.sin(angle), z);
        return point.applyMatrix4(this.machine.matrixOf(frame));
      }),
    );
  }

  /** Return the points that a label may point to, in pixels: those in sight, if any are. */
  #points(index: number, apart: number): Vector2[] {
    const hidden = this.#hidden.get(index) ?? [];
    const points = this.#circles(index, apart).flat();
    const inSight = points.filter((_, step) => !hidden[step]);
    return (inSight.length ? inSight : points).map((point) => this.viewpoint.project(point));
  }
}

/** Add a line from a label to the nearest of some points, with a dot there. */
function addLeader(path: Path2D, box: Box2, points: Vector2[]): void {
  const middle = box.getCenter(new Vector2());
  const tip = points.reduce((a, b) => (b.distanceTo(middle) < a.distanceTo(middle) ? b : a));
  path.moveTo(middle.x, middle.y);
  path.lineTo(tip.x, tip.y);
  path.moveTo(tip.x + DOT_RADIUS, tip.y);
  path.arc(tip.x, tip.y, DOT_RADIUS, 0, TURN);
}
