/** A view's connection to Python: it sends moves, and says why when there is no answer. */

import type { AnyModel } from "@anywidget/types";
import type { Reply } from "../snapshots";

export const SILENCE_CHECK_MS = 1500;

/** Running only this cell would fail, since Python has forgotten the cells above it too. */
const RUN_ALL = "choose Run ▸ Run All Cells from the menu";
const SILENCE_MESSAGES = {
  busy: "Python is busy with a cell. Your moves will be made when it ends.",
  disconnected:
    "The connection to Python is lost. Your moves will be made if it comes back. If it does not, reload the page.",
  restarted: `Python has restarted. To go on, ${RUN_ALL}.`,
  // With no kernel, Run All Cells would start one and run only the first cell.
  stopped:
    "Python has stopped. To go on, choose Run ▸ Restart Kernel and Run All Cells… from the menu.",
  unresponsive: `Python does not answer this board. To go on, ${RUN_ALL}.`,
  unknown:
    "Python has not answered. If a cell is running, wait for it. If none is, run all the cells again.",
};
const RESTARTED = ["starting", "restarting", "autorestarting"];
const STOPPED = ["terminating", "dead"];

interface LuminoSignal {
  connect(slot: () => void): void;
  disconnect(slot: () => void): void;
}

/** What JupyterLab and Notebook 7 tell of their kernel. Other hosts tell nothing. */
interface Kernel {
  status: string;
  connectionStatus: string;
  isDisposed: boolean;
  statusChanged: LuminoSignal;
  connectionStatusChanged: LuminoSignal;
  disposed: LuminoSignal;
}

interface Request {
  resolve(result: unknown): void;
  /** The player waits for a move and for a follow-up, but not for a background request. */
  kind: "move" | "followUp" | "background";
}

export class Connection {
  readonly #model: AnyModel;
  readonly #redraw: () => void;
  /** Python's message, if it refused the last move. */
  #error = "";
  /** Why there is no answer, if one is overdue. */
  #silence?: keyof typeof SILENCE_MESSAGES;
  readonly #idPrefix = Math.random().toString(36).slice(2);
  readonly #pending = new Map<string, Request>();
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
    for (const each of signals) each?.connect(this.#onKernelStatus);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      for (const each of signals) each?.disconnect(this.#onKernelStatus);
    });
  }

  /** What has gone wrong, in words, or nothing. */
  get problem(): string {
    if (!this.#silence) return this.#error;
    // Outside a notebook, the host gives its own message for a delay.
    return this.#model.get("_slow") ?? SILENCE_MESSAGES[this.#silence];
  }

  /** Whether this widget's Python is no more, so that only a new widget can go on. */
  get isLost(): boolean {
    return this.#isKernelGone || this.#silence === "unresponsive";
  }

  get #isKernelGone(): boolean {
    return this.#silence === "restarted" || this.#silence === "stopped";
  }

  /** Whether every move has been answered, so that the snapshot is the present state. */
  get settled(): boolean {
    return ![...this.#pending.values()].some(({ kind }) => kind !== "background");
  }

  /** Ask for a move. The promise resolves to its result, or to nothing if it was refused. */
  send(move: string, ...args: unknown[]): Promise<unknown> {
    return this.#post(move, args, "move");
  }

  /** Ask for something that follows from earlier moves. The last one's refusal stays on show. */
  sendFollowUp(move: string, ...args: unknown[]): Promise<unknown> {
    return this.#post(move, args, "followUp");
  }

  /** Tell Python something that the player did not ask for, and so need not hear of. */
  sendInBackground(move: string, ...args: unknown[]): Promise<unknown> {
    return this.#post(move, args, "background");
  }

  /** Take note of a reply, unless it is for another view of the same widget. */
  receive({ id, result, error }: Reply): void {
    const request = this.#pending.get(id ?? "");
    if (!request && id !== undefined) return;
    if (request) {
      // Replies come in order, so any earlier one that is still awaited was lost on the way.
      for (const [each, { resolve }] of this.#pending) {
        this.#pending.delete(each);
        resolve(each === id ? result : undefined);
        if (each === id) break;
      }
    }
    this.#silence = undefined;
    if (error || !request || request.kind === "move") this.#error = error ?? "";
    this.#restartTimer();
  }

  #post(move: string, args: unknown[], kind: Request["kind"]): Promise<unknown> {
    return new Promise((resolve) => {
      const id = `${this.#idPrefix}-${this.#sent++}`;
      this.#pending.set(id, { resolve, kind });
      if (this.#pending.size === 1) this.#restartTimer();
      try {
        this.#model.send({ id, move, args });
      } catch {
        this.#setSilence(this.#isKernelGone ? this.#silence : "restarted");
      }
    });
  }

  #restartTimer(wasIdle = false): void {
    clearTimeout(this.#timer);
    if (this.#pending.size)
      this.#timer = setTimeout(() => this.#diagnose(wasIdle), SILENCE_CHECK_MS);
  }

  /** Find out why there is no answer, and go on doing so until there is one. */
  #diagnose(wasIdle: boolean): void {
    const kernel = this.#kernel;
    const { settled } = this;
    if (this.#isKernelGone) {
      this.#setSilence(this.#silence);
      return;
    }
    const isIdle = kernel?.connectionStatus === "connected" && kernel.status !== "busy";
    if (!kernel) this.#setSilence(settled ? undefined : "unknown");
    else if (kernel.connectionStatus !== "connected") this.#setSilence("disconnected");
    else if (!isIdle) this.#setSilence(settled ? undefined : "busy");
    else if (wasIdle) this.#setSilence("unresponsive");
    else {
      // A reply may only have been lost while the connection was, so ask once more.
      this.#setSilence(undefined);
      this.sendInBackground("ping");
    }
    this.#restartTimer(isIdle);
  }

  readonly #onKernelStatus = (): void => {
    const { isDisposed, status = "" } = this.#kernel ?? {};
    if (isDisposed || STOPPED.includes(status)) this.#setSilence("stopped");
    else if (RESTARTED.includes(status)) this.#setSilence("restarted");
  };

  #setSilence(silence?: keyof typeof SILENCE_MESSAGES): void {
    const isNew = silence !== this.#silence;
    this.#silence = silence;
    if (this.#isKernelGone) {
      for (const { resolve } of this.#pending.values()) resolve(undefined);
      this.#pending.clear();
    }
    if (isNew) this.#redraw();
  }
}
