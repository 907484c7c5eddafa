/**
 * A transmission's buttons and keys.
 *
 * The snapshot of each shift is prefetched. One that is at hand is shown at once, until Python's
 * own answer comes.
 */

import { Prefetcher } from "../connection/prefetch";
import type { NoTrain, ShifterButton, ShifterSnapshot, TrainSnapshot } from "../snapshots";
import { button } from "../view/controls";
import { h, type VNode } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import type { ViewContext } from "../view/widget";

type Snapshot = TrainSnapshot | NoTrain;

const MAX_PREFETCHED = 12;

const shifterOf = (snapshot: Snapshot) => snapshot.picture && snapshot.shifter;

export class Shifter {
  readonly prefetcher: Prefetcher<Snapshot>;
  /** The prefetched snapshot that is on show until Python answers. */
  #preview?: Snapshot;
  #moves = 0;

  constructor(private readonly context: ViewContext<Snapshot>) {
    this.prefetcher = new Prefetcher(
      context,
      (snapshot) => shifterOf(snapshot)?.generation,
      () => this.#shiftsToPrefetch(),
    );
  }

  get shown(): Snapshot {
    return this.#preview ?? this.context.snapshot;
  }

  /** Engage a clutch or a brake, or release it. */
  toggle(name?: string): void {
    this.#send("toggle", name);
  }

  draw({ headings, shifts, couplings }: ShifterSnapshot): VNode {
    const group = (label: string, buttons: ShifterButton[], press: (name: string) => void) =>
      buttons.length > 0 &&
      h(
        "div.buttons",
        { role: "group", "aria-label": label },
        h("span", { "aria-hidden": true }, label),
        buttons.map(({ name, label, tooltip, isOn }) =>
          button("", () => press(name), { "aria-pressed": isOn, title: tooltip }, label),
        ),
      );
    return h(
      "div.levers",
      {},
      group(headings[0], shifts, (name) => this.#send("shift", name, name)),
      group(headings[1], couplings, (name) => this.toggle(name)),
    );
  }

  bindings({ shifts, couplings, next, digitsAction }: ShifterSnapshot): KeyBinding[] {
    const digits = couplings.slice(0, 9).map((_, index) => `${index + 1}`);
    const isKnown = this.#preview || this.context.connection.settled;
    return [
      {
        keys: ["d", "u"],
        label: shifts.length ? "D U" : "",
        action: "shift",
        run: (index) => this.#send("change", index ? 1 : -1, isKnown ? next[index] : undefined),
      },
      {
        keys: digits,
        label: digits.length ? `1–${digits.length}` : "",
        action: digitsAction,
        run: (index) => this.toggle(couplings[index]?.name),
      },
    ];
  }

  #shiftsToPrefetch(): string[] {
    const { snapshot, connection } = this.context;
    const shifter = shifterOf(snapshot);
    if (!shifter || !connection.settled || connection.problem) return [];
    return shifter.shifts.slice(0, MAX_PREFETCHED).map(({ name }) => name);
  }

  /** Make a move. If it is known to lead to a `shift` that is at hand, show that meanwhile. */
  async #send(move: string, argument: unknown, shift?: string): Promise<void> {
    const { connection, snapshot, redraw } = this.context;
    const count = ++this.#moves;
    // A prefetched snapshot has no member chosen and no carrier ridden.
    const isPlain = snapshot.picture && !snapshot.chosen && !snapshot.riding;
    const answered = connection.send(move, argument);
    this.#preview = isPlain && shift ? this.prefetcher.get(shift) : undefined;
    if (!this.#preview) return;
    redraw();
    await answered;
    if (count !== this.#moves) return;
    this.#preview = undefined;
    redraw();
  }
}
