/** Dragging a gear from the rack or from a socket, with a mouse or a finger. */

import type { GearboxSnapshot } from "../snapshots";
import { picture, type VNode } from "../view/dom";
import type { ViewContext } from "../view/widget";

/** A press that moves less than this many pixels is a click. */
const MIN_DRAG_PIXELS = 10;
/** A gear is dropped in the nearest socket, if that is within this many pixels. */
const REACH_PIXELS = 44;

export class GearDrag {
  /** The rack index of the gear that is being dragged, and where it is in the root. */
  #drag?: { gear: number; x: number; y: number; socket?: number };

  constructor(private readonly context: ViewContext<GearboxSnapshot>) {}

  get gear(): number | undefined {
    return this.#drag?.gear;
  }

  /** The socket in which the gear would land. */
  get socket(): number | undefined {
    return this.#drag?.socket;
  }

  /** The gear under the pointer. */
  draw(): VNode | undefined {
    const { gear = -1, x, y } = this.#drag ?? {};
    const candidate = this.context.snapshot.rack[gear];
    const style = `left:${x}px;top:${y}px;width:${candidate?.diameter}px`;
    return candidate && picture("div.dragged", candidate.art, { style, "aria-hidden": true });
  }

  /** Follow a press on a gear, which becomes a drag if it moves. */
  follow(press: PointerEvent, gear: number): void {
    if (press.button !== 0 || !press.isPrimary) return;
    const { root, connection } = this.context;
    const ended = new AbortController();
    const listening = { capture: true, signal: ended.signal };
    const onMove = ({ clientX, clientY, isPrimary }: PointerEvent): void => {
      const moved = Math.hypot(clientX - press.clientX, clientY - press.clientY);
      if (!isPrimary || (!this.#drag && moved < MIN_DRAG_PIXELS)) return;
      const { left, top } = root.getBoundingClientRect();
      const socket = this.#socketAt(clientX, clientY);
      this.#drag = { gear, x: clientX - left, y: clientY - top, socket };
      this.context.redraw();
    };
    const onEnd = ({ type, isPrimary }: PointerEvent): void => {
      if (!isPrimary) return;
      const drag = this.#drag;
      this.#drag = undefined;
      ended.abort();
      if (!drag) return;
      // The click that ends a drag is not a move of its own.
      const swallow = (click: Event) => click.stopPropagation();
      window.addEventListener("click", swallow, true);
      setTimeout(() => window.removeEventListener("click", swallow, true));
      const socket = drag.socket === undefined ? [] : [drag.socket];
      if (type === "pointerup") connection.send("drop", gear, ...socket);
      this.context.redraw();
    };
    window.addEventListener("pointermove", onMove, listening);
    window.addEventListener("pointerup", onEnd, listening);
    window.addEventListener("pointercancel", onEnd, listening);
  }

  #socketAt(x: number, y: number): number | undefined {
    const distances = [...this.context.root.querySelectorAll(".gl-socket")].map((socket) => {
      const { left, top, width } = socket.getBoundingClientRect();
      return Math.hypot(left + width / 2 - x, top + width / 2 - y);
    });
    const nearest = Math.min(...distances);
    return nearest <= REACH_PIXELS ? distances.indexOf(nearest) : undefined;
  }
}
