/** The space for a widget's picture, which Python is told so that it draws at the size shown. */

import type { Connection } from "./connection";

/** In pixels. */
export type Viewport = [width: number, height: number];

/** A notebook's menus, tabs and status bar take this much of the window's height. */
const HOST_BARS_HEIGHT = 130;
const PAGE_MARGINS = 12;
/** What is assumed inside an iframe, whose own height grows with its content. */
const IFRAME_HEIGHT = 720;
const MIN_VISIBLE_HEIGHT = 460;
/** A side is rounded down to a multiple of this, so that not every pixel of a resize is drawn. */
const STEP = 4;
const MIN_PIXELS = 150;
const MAX_PIXELS = 4000;

/** The nearest width or height that Python accepts. */
export const clampPixels = (pixels: number) => Math.max(MIN_PIXELS, Math.min(pixels, MAX_PIXELS));

/** The height in which a whole widget can be seen. */
export function visibleHeight(isOnPage: boolean): number {
  // Unlike `innerHeight`, this stays the same as a phone's address bar comes and goes.
  const height = window === window.top ? document.documentElement.clientHeight : IFRAME_HEIGHT;
  return Math.max(height - (isOnPage ? PAGE_MARGINS : HOST_BARS_HEIGHT), MIN_VISIBLE_HEIGHT);
}

/** The views of one widget share a picture, which is drawn for the smallest of their viewports. */
export class SharedViewport {
  readonly #wanted = new Map<Connection, Viewport>();
  #lastSent = "";
  #pending?: Promise<unknown>;

  /** The promise settles once the picture fits. */
  async request(view: Connection, viewport: Viewport): Promise<void> {
    this.#wanted.set(view, viewport);
    // Only one request is out at a time, so dragging the window's edge leaves no queue behind it.
    while (this.#pending) await this.#pending;
    if (!this.#wanted.has(view)) return;
    const smallest = [0, 1].map((side) => {
      const sizes = [...this.#wanted.values()].map((each) => each[side] ?? 0);
      return clampPixels(STEP * Math.floor(Math.min(...sizes) / STEP));
    });
    if (`${smallest}` === this.#lastSent) return;
    this.#lastSent = `${smallest}`;
    this.#pending = view.sendInBackground("viewport", ...smallest);
    await this.#pending;
    this.#pending = undefined;
  }

  leave(view: Connection): void {
    this.#wanted.delete(view);
    const [other] = this.#wanted;
    if (other) this.request(...other);
  }
}
