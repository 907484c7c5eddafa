/** The sliders for a pair's sizes, with the snapshots that are fetched for the steps near to one. */

import { Prefetcher } from "../connection/prefetch";
import type { ToothSnapshot } from "../snapshots";
import { h, type Props, type VNode } from "../view/dom";
import type { ViewContext } from "../view/widget";

/** Steps to each side, the nearest first. */
const NEARBY = [1, 2, 3, 4, 5, 6].flatMap((steps) => [steps, -steps]);
/** Long enough for the frame that shows the last move to be drawn first. */
const DELAY_MS = 30;

/** A slider, with its label and its reading above its track. */
export function slider(label: string, reading: string, props: Props): VNode {
  const input = h("input", { type: "range", "aria-label": label, ...props });
  return h("label.slider", {}, h("span", {}, label, h("b", {}, reading)), input);
}

export class SizeSliders {
  readonly #prefetcher: Prefetcher<ToothSnapshot>;
  /** Where the sliders were left, until Python has caught up. */
  #wanted?: number[];
  #isSending = false;
  /** Which slider is in use. */
  #active = -1;
  #timer?: number;

  constructor(private readonly context: ViewContext<ToothSnapshot>) {
    this.#prefetcher = new Prefetcher(
      context,
      ({ generation }) => generation,
      () => this.#nearbySettings(),
    );
    context.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** The snapshot for the sliders as they stand, if it is at hand, or else Python's latest. */
  get shown(): ToothSnapshot {
    return (this.#wanted && this.#prefetcher.get(this.#wanted)) || this.context.snapshot;
  }

  get #steps(): number[] {
    return this.#wanted ?? this.context.snapshot.sliders.map(({ step }) => step);
  }

  draw(): VNode {
    const sliders = this.shown.sliders.map(({ label, last, reading }, index) => {
      const use = () => {
        this.#active = index;
        this.prefetchSoon();
      };
      const oninput = ({ target }: Event) => {
        this.#active = index;
        this.#slide(this.#with(index, (target as HTMLInputElement).valueAsNumber));
      };
      const state = { max: last, value: `${this.#steps[index]}`, "aria-valuetext": reading };
      return slider(label, reading, { ...state, oninput, onfocus: use, onpointerenter: use });
    });
    return h("div.sliders", {}, sliders);
  }

  reset(): void {
    this.#wanted = undefined;
    this.context.connection.send("reset");
  }

  prefetchSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#prefetcher.fill(), DELAY_MS);
  }

  #with(index: number, step: number): number[] {
    return this.#steps.map((each, at) => (at === index ? step : each));
  }

  /** Only one move is out at a time, so a fast drag leaves no queue behind it. */
  async #slide(steps: number[]): Promise<void> {
    this.#wanted = steps;
    this.context.redraw();
    if (this.#isSending) return;
    this.#isSending = true;
    let sent: number[] | undefined;
    while (this.#wanted && this.#wanted !== sent) {
      sent = this.#wanted;
      await this.context.connection.send("slide", sent);
    }
    this.#wanted = undefined;
    this.#isSending = false;
    this.context.redraw();
  }

  #nearbySettings(): number[][] {
    const active = this.context.snapshot.sliders[this.#active];
    if (!active || this.#wanted) return [];
    return [0, ...NEARBY]
      .map((steps) => active.step + steps)
      .filter((step) => 0 <= step && step <= active.last)
      .map((step) => this.#with(this.#active, step));
  }
}
