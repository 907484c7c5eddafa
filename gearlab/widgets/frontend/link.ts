/** Sending moves to Python, and saying why when it does not answer. */

import type { AnyModel } from "@anywidget/types";
import type { Reply } from "./snapshots";

export const PATIENCE_MS = 1500;

/** Running only this cell would fail, since Python has forgotten the cells above it too. */
const RUN_ALL = "choose Run ▸ Run All Cells from the menu";
const SAYINGS = {
  busy: "Python is busy with a cell. Your moves will be made when it ends.",
  away: "The connection to Python is lost. Your moves will be made if it comes back. If it does not, reload the page.",
  restarted: `Python has restarted. To go on, ${RUN_ALL}.`,
  // With no kernel, Run All Cells would start one and run only the first cell.
  stopped:
    "Python has stopped. To go on, choose Run ▸ Restart Kernel and Run All Cells… from the menu.",
  deaf: `Python does not answer this board. To go on, ${RUN_ALL}.`,
  unknown:
    "Python has not answered. If a cell is running, wait for it. If none is, run all the cells again.",
};
const RESTARTED = ["starting", "restarting", "autorestarting"];
const STOPPED = ["terminating", "dead"];

interface Signal {
  connect(slot: () => void): void;
  disconnect(slot: () => void): void;
}

/** What JupyterLab and Notebook 7 tell of their kernel. Other hosts tell nothing. */
interface Kernel {
  status: string;
  connectionStatus: string;
  isDisposed: boolean;
  statusChanged: Signal;
  connectionStatusChanged: Signal;
  disposed: Signal;
}

interface Request {
  resolve(result: unknown): void;
  /** The player made a move, and waits for it. They wait for a sequel too, but not for an aside. */
  kind: "move" | "sequel" | "aside";
}

/** One view's line to the kernel. */
export class Link {
  readonly #model: AnyModel;
  readonly #redraw: () => void;
  #refusal = "";
  #silence?: keyof typeof SAYINGS;
  readonly #name = Math.random().toString(36).slice(2);
  readonly #waiting = new Map<string, Request>();
  readonly #kernel?: Kernel;
  #sent = 0;
  #timer?: number;

  constructor(model: AnyModel, redraw: () => void, signal: AbortSignal) {
    this.#model = model;
    this.#redraw = redraw;
    const kernel = (model.widget_manager as { kernel?: Kernel } | undefined)?.kernel;
    this.#kernel = kernel?.statusChanged ? kernel : undefined;
    const { statusChanged, connectionStatusChanged, disposed } = this.#kernel ?? {};
    const signals = [statusChanged, connectionStatusChanged, disposed];
    for (const each of signals) each?.connect(this.#notice);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      for (const each of signals) each?.disconnect(this.#notice);
    });
  }

  /** What has gone wrong, in words, or nothing. */
  get trouble(): string {
    // A host that has no cells brings its own words for a slow answer.
    return this.#silence ? (this.#model.get("_slow") ?? SAYINGS[this.#silence]) : this.#refusal;
  }

  /** Whether this widget's Python is no more, so that only a new widget can go on. */
  get isLost(): boolean {
    return this.#isGone || this.#silence === "deaf";
  }

  get #isGone(): boolean {
    return this.#silence === "restarted" || this.#silence === "stopped";
  }

  /** Whether every move has been answered, so that the snapshot is the present state. */
  get settled(): boolean {
    return ![...this.#waiting.values()].some(({ kind }) => kind !== "aside");
  }

  /** Ask for a move. The promise resolves to its result, or to nothing if it was refused. */
  send(move: string, ...args: unknown[]): Promise<unknown> {
    return this.#post(move, args, "move");
  }

  /** Ask for something that follows from earlier moves. The last one's refusal stays on show. */
  follow(move: string, ...args: unknown[]): Promise<unknown> {
    return this.#post(move, args, "sequel");
  }

  /** Tell Python something that the player did not ask for, and so need not hear of. */
  tell(move: string, ...args: unknown[]): Promise<unknown> {
    return this.#post(move, args, "aside");
  }

  /** Take note of a reply, unless it is for another view of the same widget. */
  receive({ id, result, error }: Reply): void {
    const request = this.#waiting.get(id ?? "");
    if (!request && id !== undefined) return;
    // Replies come in order, so any earlier one that is still awaited was lost on the way.
    for (const [each, { resolve }] of request ? this.#waiting : []) {
      this.#waiting.delete(each);
      resolve(each === id ? result : undefined);
      if (each === id) break;
    }
    this.#silence = undefined;
    if (error || !request || request.kind === "move") this.#refusal = error ?? "";
    this.#watch();
  }

  #post(move: string, args: unknown[], kind: Request["kind"]): Promise<unknown> {
    return new Promise((resolve) => {
      const id = `${this.#name}-${this.#sent++}`;
      this.#waiting.set(id, { resolve, kind });
      if (this.#waiting.size === 1) this.#watch();
      try {
        this.#model.send({ id, move, args });
      } catch {
        this.#say(this.#isGone ? this.#silence : "restarted");
      }
    });
  }

  #watch(wasIdle = false): void {
    clearTimeout(this.#timer);
    if (this.#waiting.size) this.#timer = setTimeout(() => this.#inquire(wasIdle), PATIENCE_MS);
  }

  /** Find out why there is no answer, and go on doing so until there is one. */
  #inquire(wasIdle: boolean): void {
    const kernel = this.#kernel;
    const { settled } = this;
    if (this.#isGone) {
      this.#say(this.#silence);
      return;
    }
    const isIdle = kernel?.connectionStatus === "connected" && kernel.status !== "busy";
    if (!kernel) this.#say(settled ? undefined : "unknown");
    else if (kernel.connectionStatus !== "connected") this.#say("away");
    else if (!isIdle) this.#say(settled ? undefined : "busy");
    else if (wasIdle) this.#say("deaf");
    else {
      // A reply may only have been lost while the connection was, so ask once more.
      this.#say(undefined);
      this.tell("ping");
    }
    this.#watch(isIdle);
  }

  readonly #notice = (): void => {
    const { isDisposed, status = "" } = this.#kernel ?? {};
    if (isDisposed || STOPPED.includes(status)) this.#say("stopped");
    else if (RESTARTED.includes(status)) this.#say("restarted");
  };

  #say(silence?: keyof typeof SAYINGS): void {
    const isNew = silence !== this.#silence;
    this.#silence = silence;
    if (this.#isGone) {
      for (const { resolve } of this.#waiting.values()) resolve(undefined);
      this.#waiting.clear();
    }
    if (isNew) this.#redraw();
  }
}
