/**
 * What a pointer does on the model: a drag orbits, or pans with Shift, and a click chooses.
 *
 * The wheel and an upward finger are left to scroll the page. The wheel zooms only with Ctrl, which
 * is also how a browser tells of a pinch on a touchpad.
 */

import { Vector2 } from "three";
import type { Viewpoint } from "./viewpoint";

const PIXELS_IN_A_TURN = 900;
/** A press that moves no further than this is a click. */
const CLICK_PIXELS = 5;
const WHEEL_PIXELS_TO_DOUBLE = 250;

interface PointerTarget {
  viewpoint: Viewpoint;
  move(change: () => void): void;
  click(at: Vector2): void;
}

export function followPointer(
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
  { viewpoint, move, click }: PointerTarget,
): void {
  const placeOf = ({ offsetX, offsetY }: MouseEvent) => new Vector2(offsetX, offsetY);
  let last: Vector2 | undefined;
  let isDrag = false;
  const onDown = (event: PointerEvent) => {
    if (event.button || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    last = placeOf(event);
    isDrag = false;
  };
  const onMove = (event: PointerEvent) => {
    if (!last || !event.isPrimary) return;
    const step = placeOf(event).sub(last);
    isDrag ||= step.length() > CLICK_PIXELS;
    if (!isDrag) return;
    last.add(step);
    if (event.shiftKey) move(() => viewpoint.pan(step.x, step.y));
    else move(() => viewpoint.orbit(step.x / PIXELS_IN_A_TURN, step.y / PIXELS_IN_A_TURN));
  };
  const onUp = () => {
    last = undefined;
  };
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    move(() => viewpoint.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), placeOf(event)));
  };
  // With Shift, a notebook would take the press as the start of a selection of cells.
  const keepFromHost = (event: MouseEvent) => event.shiftKey && event.stopPropagation();
  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("mousedown", keepFromHost, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  canvas.addEventListener("lostpointercapture", onUp, { signal });
  canvas.addEventListener("click", (event) => isDrag || click(placeOf(event)), { signal });
  canvas.addEventListener("wheel", onWheel, { signal, passive: false });
}
