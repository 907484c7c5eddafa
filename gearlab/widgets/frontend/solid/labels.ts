/** The labels over a model. They are upright text on the page, with leaders on the canvas. */

import { type Box2, MathUtils, Vector2, Vector3 } from "three";
import type { AnchorData, LabelData } from "../snapshots";
import { h, patch } from "../view/dom";
import { TURN } from "./geometry";
import { LabelPlacer } from "./label-placer";
import type { Machine } from "./machine";
import type { Paints } from "./paints";
import type { Viewpoint } from "./viewpoint";

/** As in `styles/solid.css`. */
const FONT = "600 12px system-ui, sans-serif";
const HEIGHT = 16;
const PADDING = 5;
const ARROW = / [↻↺]$/;
const POINTS_ON_A_CIRCLE = 16;

export class Labels {
  readonly element = document.createElement("div");
  #tree = h("div");
  /** The place of each anchor's label, if it has one. */
  #boxes = new Map<number, Box2 | undefined>();
  /** What the places were found for. A new arrow alone does not move a label. */
  #placedFor = "";

  constructor(
    private readonly anchors: AnchorData[],
    private readonly machine: Machine,
    private readonly viewpoint: Viewpoint,
    private readonly press: (label: LabelData) => void,
  ) {}

  /** Draw them for a machine that has just been posed. `pen` draws in CSS pixels. */
  draw(
    labels: LabelData[],
    apart: number,
    size: Vector2,
    pen: CanvasRenderingContext2D,
    paints: Paints,
  ): void {
    const names = labels.map(({ text }) => text.replace(ARROW, ""));
    const placedFor = JSON.stringify([this.viewpoint.revision, names]);
    if (placedFor !== this.#placedFor) {
      const placer = new LabelPlacer(size, this.viewpoint.silhouettes);
      pen.font = FONT;
      this.#boxes.clear();
      labels.forEach(({ anchor, isCoupling }, index) => {
        const { width } = pen.measureText(`${names[index]}${isCoupling ? "" : " ↻"}`);
        const box = new Vector2(2 * Math.ceil((width + PADDING) / 2), HEIGHT);
        this.#boxes.set(anchor, placer.place(box, this.#points(anchor, apart)));
      });
      this.#placedFor = placedFor;
    }
    const spans = labels.map((label) => {
      const box = this.#boxes.get(label.anchor);
      if (!box) return false;
      const width = box.max.x - box.min.x;
      const place = `left:${box.min.x + width / 2}px;top:${box.min.y}px`;
      const style = `${place};color:var(--gl-${label.colour})`;
      this.#drawLeader(pen, box, this.#points(label.anchor, apart), paints);
      return h("span", { style, onclick: () => this.press(label) }, label.text);
    });
    const next = h("div", { "aria-hidden": true }, spans);
    patch(this.element, this.#tree, next);
    this.#tree = next;
  }

  /** The middle of what an anchor points to, in pixels. */
  middleOf(anchor: number, apart: number): Vector2 {
    const points = this.#points(anchor, apart);
    return points.reduce((sum, point) => sum.add(point), new Vector2()).divideScalar(points.length);
  }

  #points(index: number, apart: number): Vector2[] {
    const { frames, start, radius } = this.anchors[index] as AnchorData;
    const z = MathUtils.lerp(...start, apart);
    const circle = Array.from({ length: radius ? POINTS_ON_A_CIRCLE : 1 }, (_, step) => {
      const angle = (TURN * step) / POINTS_ON_A_CIRCLE;
      return new Vector3(radius * Math.cos(angle), radius * Math.sin(angle), z);
    });
    return frames.flatMap((frame) => {
      const matrix = this.machine.matrixOf(frame);
      return circle.map((point) => this.viewpoint.project(point.clone().applyMatrix4(matrix)));
    });
  }

  #drawLeader(pen: CanvasRenderingContext2D, box: Box2, points: Vector2[], paints: Paints): void {
    const middle = box.getCenter(new Vector2());
    const tip = points.reduce((a, b) => (b.distanceTo(middle) < a.distanceTo(middle) ? b : a));
    pen.strokeStyle = pen.fillStyle = paints.css("ink");
    pen.lineWidth = 0.8;
    pen.beginPath();
    pen.moveTo(middle.x, middle.y);
    pen.lineTo(tip.x, tip.y);
    pen.stroke();
    pen.beginPath();
    pen.arc(tip.x, tip.y, 2, 0, TURN);
    pen.fill();
  }
}
