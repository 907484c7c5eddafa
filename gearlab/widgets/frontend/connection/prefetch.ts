/**
 * A cache of snapshots that Python draws before they are needed.
 *
 * A trip to the kernel and back takes longer than a frame, and far longer over a network. With the
 * snapshot at hand, a step of a slider or a shift shows at once. `presenters/prefetch.py` is the
 * other half.
 */

import type { ViewContext } from "../view/widget";

/** What Python's "prefetch" move takes: the values of some sliders, or the name of a shift. */
type Setting = number[] | string;

const MAX_CACHED = 200;

export class Prefetcher<Snapshot> {
  /** A request that failed is kept as undefined, so that it is not made again. */
  readonly #cache = new Map<string, Snapshot | undefined>();
  #generation?: number;
  #isFetching = false;

  /**
   * `generationOf` reads the number that Python changes when all earlier snapshots are out of date.
   * `wanted` lists the settings to fetch, most urgent first, or none while Python has moves to make.
   */
  constructor(
    private readonly context: ViewContext<Snapshot>,
    private readonly generationOf: (snapshot: Snapshot) => number | undefined,
    private readonly wanted: () => Setting[],
  ) {}

  /** The snapshot for a setting, if it is at hand. */
  get(setting: Setting): Snapshot | undefined {
    return this.#has(setting) ? this.#cache.get(`${setting}`) : undefined;
  }

  /** Fetch what is wanted, one snapshot at a time, so that a move never waits long. */
  async fill(): Promise<void> {
    const { snapshot, connection, signal } = this.context;
    const setting = this.wanted().find((each) => !this.#has(each));
    if (setting === undefined || this.#isFetching || signal.aborted) return;
    this.#isFetching = true;
    const result = await connection.sendInBackground("prefetch", setting);
    this.#isFetching = false;
    const fetched = result as Snapshot | undefined;
    const generation = this.generationOf(fetched ?? snapshot);
    if (generation !== this.#generation || this.#cache.size >= MAX_CACHED) this.#cache.clear();
    this.#generation = generation;
    this.#cache.set(`${setting}`, fetched);
    if (fetched) this.fill();
  }

  #has(setting: Setting): boolean {
    const isCurrent = this.#generation === this.generationOf(this.context.snapshot);
    return isCurrent && this.#cache.has(`${setting}`);
  }
}
