/** The explorer's train for its sliders as they stand, from snapshots fetched while one rests. */

import { Prefetcher } from "../connection/prefetch";
import type { ExplorerSnapshot } from "../snapshots";
import type { ViewContext } from "../view/widget";
import { movableSliders } from "./sliders";

/** Steps to each side, the nearest first. */
const STEPS = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((steps) => [steps, -steps]);
/** Long enough for the frame that shows the last move to be drawn first. */
const DELAY_MS = 30;

export class SliderPreview {
  readonly #prefetcher: Prefetcher<ExplorerSnapshot>;
  /** Which of the sliders that can be moved is in use. */
  #active = -1;
  #timer?: number;

  constructor(private readonly context: ViewContext<ExplorerSnapshot>) {
    this.#prefetcher = new Prefetcher(
      context,
      ({ generation }) => generation,
      () => this.#nearbySettings(),
    );
    context.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** The snapshot for the sliders as they stand, if it is at hand, or else Python's latest. */
  get shown(): ExplorerSnapshot {
    const values = movableSliders(this.context.root).map(({ value }) => value);
    return this.#prefetcher.get(values) ?? this.context.snapshot;
  }

  /** Prefetch around the slider that `target` is part of, or else the one that has just moved. */
  prefetchSoon(target?: Node): void {
    const { root, snapshot } = this.context;
    const active = movableSliders(root).findIndex(({ box, value }, index) =>
      target ? box.contains(target) : value !== snapshot.setting[index],
    );
    if (active >= 0) this.#active = active;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#prefetcher.fill(), DELAY_MS);
  }

  /** The settings on either side of the active slider, once Python has caught up with it. */
  #nearbySettings(): number[][] {
    const { root, snapshot } = this.context;
    const sliders = movableSliders(root);
    const values = sliders.map(({ value }) => value);
    const slider = sliders[this.#active];
    if (!slider || `${values}` !== `${snapshot.setting}`) return [];
    return STEPS.map((steps) => slider.value + steps)
      .filter((value) => slider.min <= value && value <= slider.max)
      .map((value) => values.map((each, index) => (index === this.#active ? value : each)));
  }
}
