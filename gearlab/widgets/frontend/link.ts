/** Sending moves to Python, and noticing when it does not answer. */

import type { AnyModel } from "@anywidget/types";
import type { Reply } from "./snapshots";

const PATIENCE_MS = 1500;
const BUSY =
  "Python is busy. Your moves will be made when it is free. If no cell is running, run this cell again.";
const GONE = "Python has stopped or restarted. Run this cell again to go on.";

/** One view's line to the kernel. */
export class Link {
  /** What has gone wrong, in words, or nothing. */
  trouble = "";
  private readonly name = Math.random().toString(36).slice(2);
  private readonly waiting = new Map<string, (result: unknown) => void>();
  private sent = 0;
  private timer?: number;

  constructor(
    private readonly model: AnyModel,
    private readonly redraw: () => void,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  /** Whether every move has been answered, so that the snapshot is the present state. */
  get settled(): boolean {
    return this.waiting.size === 0;
  }

  /** Ask for a move. The promise resolves to its result, or to nothing if it was refused. */
  send(move: string, ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve) => {
      const id = `${this.name}-${this.sent++}`;
      try {
        this.model.send({ id, move, args });
      } catch {
        this.report(GONE);
        return resolve(undefined);
      }
      if (this.settled) this.watch();
      this.waiting.set(id, resolve);
    });
  }

  /** Take note of a reply, unless it is for another view of the same widget. */
  receive({ id, result, error }: Reply): void {
    const resolve = this.waiting.get(id ?? "");
    if (!resolve && id !== undefined) return;
    this.waiting.delete(id ?? "");
    clearTimeout(this.timer);
    if (!this.settled) this.watch();
    this.trouble = error ?? "";
    resolve?.(result);
  }

  private watch(): void {
    this.timer = setTimeout(() => this.report(BUSY), PATIENCE_MS);
  }

  private report(trouble: string): void {
    this.trouble = trouble;
    this.redraw();
  }
}
