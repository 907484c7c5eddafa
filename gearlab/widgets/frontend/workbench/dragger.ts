/** Dragging gears on the Workbench. The gear follows the pointer, and Python says where it will land. */

import type { BenchGearSnapshot, SnapPoint, WorkbenchSnapshot } from "../snapshots";
import { h, type VNode } from "../view/dom";
import type { ViewContext } from "../view/widget";

interface Point {
  x: number;
  y: number;
}

/** A press that moves less than this many pixels only chooses. */
const MIN_DRAG_PIXELS = 4;

/** One drag. Its points are in the board's units, but for `from`, which is in pixels. */
interface Drag {
  gear: BenchGearSnapshot;
  from: Point;
  /** Where the pointer has put the gear, once it has moved. */
  aim?: Point;
  /** Where Python says that the gear would land. */
  snapPoint?: Point;
  dropped?: boolean;
}

export class Dragger {
  #drag?: Drag;
  #isAsking = false;

  constructor(private readonly context: ViewContext<WorkbenchSnapshot>) {}

  /** A round grip over each gear. Unlike a shape in SVG, it can stop a touch from scrolling. */
  grips(): VNode {
    const { gears } = this.context.snapshot;
    const { gear: held, snapPoint } = this.#drag ?? {};
    const grips = gears.map((gear) =>
      h("div.grip", {
        "data-gear": gear.name,
        // Of two gears on one axis, the smaller must be the one on top to be reached at all.
        style: `${this.#positionStyle(gear, gear.tipRadius)};z-index:${2000 - gear.teeth}`,
        onpointerdown: (event: PointerEvent) => this.#grab(event, gear),
        onpointermove: (event: PointerEvent) => this.#move(event),
        onpointerup: () => this.#drop(),
        onpointercancel: () => this.#finish(),
      }),
    );
    const ghost =
      held && snapPoint
        ? h("div.ghost", { style: this.#positionStyle(snapPoint, held.tipRadius) })
        : null;
    return h("div.grips", { "aria-hidden": true }, grips, ghost);
  }

  /** Shift the dragged shaft in the picture. Call after each redraw. */
  afterDraw(): void {
    const { gears, bounds, picture } = this.context.snapshot;
    const { gear, aim } = this.#drag ?? {};
    const [, , boardWidth] = bounds;
    const scale = picture.width / boardWidth;
    const shift = gear && aim && `${(aim.x - gear.x) * scale}px ${(gear.y - aim.y) * scale}px`;
    for (const group of this.context.root.querySelectorAll<SVGElement>("[data-member]")) {
      const shaft = gears.find(({ name }) => name === group.dataset.member)?.shaft;
      group.style.translate = shift && shaft === gear?.shaft ? shift : "";
    }
  }

  #positionStyle({ x, y }: Point, radius: number): string {
    const [left, top, width, height] = this.context.snapshot.bounds;
    return `left:${(100 * (x - left)) / width}%;top:${(100 * (top - y)) / height}%;width:${(200 * radius) / width}%`;
  }

  #grab(event: PointerEvent, gear: BenchGearSnapshot): void {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#drag = { gear: { ...gear }, from: { x: event.clientX, y: event.clientY } };
    this.context.connection.send("choose", gear.name);
    // This ends any typing, which a touch would not do until the next gear's size had replaced it.
    this.context.root.focus({ preventScroll: true });
  }

  #move(event: PointerEvent): void {
    const drag = this.#drag;
    if (!drag || drag.dropped || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - drag.from.x, event.clientY - drag.from.y];
    if (!drag.aim && Math.hypot(dx, dy) < MIN_DRAG_PIXELS) return;
    const [left, top, width, height] = this.context.snapshot.bounds;
    const unit = width / ((event.currentTarget as Element).parentElement?.clientWidth ?? 1);
    drag.aim = {
      x: Math.max(left, Math.min(drag.gear.x + dx * unit, left + width)),
      y: Math.max(top - height, Math.min(drag.gear.y - dy * unit, top)),
    };
    this.afterDraw();
    this.#requestSnapPoint();
  }

  /** Ask where the gear would land. Only one request is out at a time, so a fast drag leaves no queue behind it. */
  async #requestSnapPoint(): Promise<void> {
    const drag = this.#drag;
    const aim = drag?.aim;
    if (!drag || !aim || drag.dropped || this.#isAsking) return;
    this.#isAsking = true;
    const snapPoint = await this.context.connection.send("aim", drag.gear.name, aim.x, aim.y);
    this.#isAsking = false;
    drag.snapPoint = snapPoint as SnapPoint | undefined;
    this.context.redraw();
    if (this.#drag?.aim !== aim) this.#requestSnapPoint();
  }

  async #drop(): Promise<void> {
    const drag = this.#drag;
    if (drag?.aim && !drag.dropped) {
      drag.dropped = true;
      await this.context.connection.send("drop", drag.gear.name, drag.aim.x, drag.aim.y);
    }
    if (this.#drag === drag) this.#finish();
  }

  #finish(): void {
    this.#drag = undefined;
    this.context.redraw();
  }
}
