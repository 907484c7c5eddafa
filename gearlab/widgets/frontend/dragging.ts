/** Dragging gears on the Workbench. The gear follows the pointer, and Python says where it will land. */

import { h, type Tag } from "./dom";
import type { BenchGearSnapshot, Seat, WorkbenchSnapshot } from "./snapshots";
import type { Frame } from "./view";

interface Point {
  x: number;
  y: number;
}

/** A press that moves less than this many pixels only chooses. */
const JITTER = 4;

export class Dragger {
  private drag?: {
    gear: BenchGearSnapshot;
    from: Point;
    aim?: Point;
    seat?: Point;
    dropped?: boolean;
  };
  private asking = false;

  constructor(private readonly frame: Frame<WorkbenchSnapshot>) {}

  /** A round grip over each gear. Unlike a shape in SVG, it can stop a touch from scrolling. */
  grips(): Tag {
    const { gears } = this.frame.snapshot;
    const { gear: held, seat } = this.drag ?? {};
    const grips = gears.map((gear) =>
      h("div.grip", {
        "data-gear": gear.name,
        // Of two gears on one axis, the smaller must be the one on top to be reached at all.
        style: `${this.place(gear, gear.reach)};z-index:${2000 - gear.teeth}`,
        onpointerdown: (event: PointerEvent) => this.grab(event, gear),
        onpointermove: (event: PointerEvent) => this.move(event),
        onpointerup: () => this.drop(),
        onpointercancel: () => this.finish(),
      }),
    );
    const ghost = held && seat ? h("div.ghost", { style: this.place(seat, held.reach) }) : null;
    return h("div.grips", { "aria-hidden": true }, grips, ghost);
  }

  /** Shift the dragged shaft in the picture. Call after each redraw. */
  drawn(): void {
    const { gears, frame, stage } = this.frame.snapshot;
    const { gear, aim } = this.drag ?? {};
    const scale = stage.width / frame[2];
    const shift = gear && aim && `${(aim.x - gear.x) * scale}px ${(gear.y - aim.y) * scale}px`;
    for (const group of this.frame.root.querySelectorAll<SVGElement>("[data-member]")) {
      const shaft = gears.find(({ name }) => name === group.dataset.member)?.shaft;
      group.style.translate = (shaft === gear?.shaft && shift) || "";
    }
  }

  private place({ x, y }: Point, radius: number): string {
    const [left, top, width, height] = this.frame.snapshot.frame;
    return `left:${(100 * (x - left)) / width}%;top:${(100 * (top - y)) / height}%;width:${(200 * radius) / width}%`;
  }

  private grab(event: PointerEvent, gear: BenchGearSnapshot): void {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.drag = { gear: { ...gear }, from: { x: event.clientX, y: event.clientY } };
    this.frame.link.send("choose", gear.name);
    // This ends any typing, which a touch would not do until the next gear's size had replaced it.
    this.frame.root.focus({ preventScroll: true });
  }

  private move(event: PointerEvent): void {
    const { drag } = this;
    if (!drag || drag.dropped || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - drag.from.x, event.clientY - drag.from.y];
    if (!drag.aim && Math.hypot(dx, dy) < JITTER) return;
    const [left, top, width, height] = this.frame.snapshot.frame;
    const unit = width / ((event.currentTarget as Element).parentElement?.clientWidth ?? 1);
    drag.aim = {
      x: Math.max(left, Math.min(drag.gear.x + dx * unit, left + width)),
      y: Math.max(top - height, Math.min(drag.gear.y - dy * unit, top)),
    };
    this.drawn();
    this.ask();
  }

  /** Only one question is out at a time, so a fast drag leaves no queue behind it. */
  private async ask(): Promise<void> {
    const { drag } = this;
    const aim = drag?.aim;
    if (!drag || !aim || drag.dropped || this.asking) return;
    this.asking = true;
    const seat = await this.frame.link.send("aim", drag.gear.name, aim.x, aim.y);
    this.asking = false;
    drag.seat = seat as Seat | undefined;
    this.frame.redraw();
    if (this.drag?.aim !== aim) this.ask();
  }

  private async drop(): Promise<void> {
    const { drag } = this;
    if (drag?.aim && !drag.dropped) {
      drag.dropped = true;
      await this.frame.link.send("drop", drag.gear.name, drag.aim.x, drag.aim.y);
    }
    if (this.drag === drag) this.finish();
  }

  private finish(): void {
    this.drag = undefined;
    this.frame.redraw();
  }
}
