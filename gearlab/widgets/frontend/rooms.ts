/** Telling Python how much room there is, so that it draws the picture at the size it is shown. */

import type { Link } from "./link";

/** A width and a height, in pixels. */
export type Room = [number, number];

/** A notebook's menus, tabs and status bar take this much of the window's height. */
const HOSTS_BARS = 130;
const STEP = 4;

/** The height in which a whole widget can be seen. A frame that grows with it says nothing. */
export function visibleHeight(): number {
  return Math.max((window === window.top ? innerHeight : 720) - HOSTS_BARS, 460);
}

/** The views of one widget share a picture, which is drawn for the least of their rooms. */
export class Rooms {
  readonly #wanted = new Map<Link, Room>();
  #told = "";
  #telling?: Promise<unknown>;

  /** The promise settles once the picture fits. */
  async want(view: Link, room: Room): Promise<void> {
    this.#wanted.set(view, room);
    // Only one request is out at a time, so dragging the window's edge leaves no queue behind it.
    while (this.#telling) await this.#telling;
    if (!this.#wanted.has(view)) return;
    const least = [0, 1].map((side) => {
      const sizes = [...this.#wanted.values()].map((each) => each[side] ?? 0);
      return Math.max(150, STEP * Math.floor(Math.min(...sizes, 4000) / STEP));
    });
    if (`${least}` === this.#told) return;
    this.#told = `${least}`;
    this.#telling = view.tell("room", ...least);
    await this.#telling;
    this.#telling = undefined;
  }

  leave(view: Link): void {
    this.#wanted.delete(view);
    const [other] = this.#wanted;
    if (other) this.want(...other);
  }
}
