/**
 * Having Python draw the trains on either side of a slider, while it rests.
 *
 * A trip to the kernel and back takes longer than a frame, and far longer over a network. With those
 * at hand, a step or a drag shows its train at once.
 */

import { movable } from "./sliders";
import type { ExplorerSnapshot } from "./snapshots";
import type { Frame } from "./view";

/** Steps to each side, the nearest first. */
const STEPS = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((steps) => [steps, -steps]);
const MOST_KEPT = 200;
/** Long enough for the frame that shows the last move to be drawn first. */
const REST_MS = 30;

export class Ahead {
  private readonly drawn = new Map<string, ExplorerSnapshot>();
  /** Which of the sliders that can be moved is in use. */
  private index = -1;
  private timer?: number;
  private asking = false;

  constructor(private readonly frame: Frame<ExplorerSnapshot>) {
    frame.signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  /** The train for the sliders as they stand, if it is at hand, or else Python's latest. */
  get shown(): ExplorerSnapshot {
    const values = movable(this.frame.root).map(({ value }) => value);
    return this.drawn.get(this.keyOf(values)) ?? this.frame.snapshot;
  }

  /** Take note of the slider that has just moved, or else of any that `target` is part of. */
  attend(target?: Node): void {
    const { root, snapshot } = this.frame;
    const index = movable(root).findIndex(({ box, value }, place) =>
      target ? box.contains(target) : value !== snapshot.setting[place],
    );
    if (index >= 0) this.index = index;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ask(), REST_MS);
  }

  private keyOf(setting: number[], series = this.frame.snapshot.series): string {
    return `${series}:${setting}`;
  }

  /** One at a time, and only once Python has caught up, so that a move never waits long. */
  private async ask(): Promise<void> {
    const { root, snapshot, link, signal } = this.frame;
    const sliders = movable(root);
    const [values, slider] = [sliders.map(({ value }) => value), sliders[this.index]];
    if (!slider || this.asking || signal.aborted || `${values}` !== `${snapshot.setting}`) return;
    const wanted = STEPS.map((steps) => slider.value + steps)
      .filter((value) => slider.least <= value && value <= slider.most)
      .map((value) => values.map((each, place) => (place === this.index ? value : each)))
      .find((setting) => !this.drawn.has(this.keyOf(setting)));
    if (!wanted) return;
    this.asking = true;
    const found = (await link.tell("ahead", wanted)) as ExplorerSnapshot | undefined;
    this.asking = false;
    if (!found) return;
    if (this.drawn.size >= MOST_KEPT) this.drawn.clear();
    this.drawn.set(this.keyOf(wanted, found.series), found);
    this.ask();
  }
}
