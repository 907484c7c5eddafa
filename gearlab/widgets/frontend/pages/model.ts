/** As much of an anywidget model as the front ends use, over a worker in place of a kernel. */

import type { Controls } from "../snapshots";
import type { FromPython, PageHost } from "./protocol";

const SLOW = "This is taking a while. Your moves will be made in order.";

export class Model {
  controls?: Controls;
  readonly #values: Record<string, unknown>;
  readonly #listeners: [string, (value: unknown) => void][] = [];

  constructor(
    widgetId: string,
    page: PageHost,
    readonly send: (message: object) => void,
  ) {
    this.#values = { _widget_id: widgetId, _slow: SLOW, _page: page };
  }

  get(name: string): unknown {
    return this.#values[name];
  }

  on(event: string, listener: (value: unknown) => void): void {
    this.#listeners.push([event, listener]);
  }

  receive({ whole, reply, controls }: FromPython): void {
    this.controls = controls ?? undefined;
    if (whole) this.#values._snapshot = whole;
    const eventName = whole ? "change:_snapshot" : "msg:custom";
    for (const [event, listener] of this.#listeners) if (event === eventName) listener(reply);
  }
}
