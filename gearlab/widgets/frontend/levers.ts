/**
 * A transmission's buttons and keys.
 *
 * While they rest, Python is asked for the snapshot of each shift. A shift that is at hand is shown
 * at once, until Python's own answer comes.
 */

import { button } from "./controls";
import { h, type Tag } from "./dom";
import type { Binding } from "./keys";
import type { CouplingSwitch, NoTrain, ShifterSnapshot, TrainSnapshot } from "./snapshots";
import type { Frame } from "./view";

const MOST_AHEAD = 12;

export class Levers {
  private readonly ahead = new Map<string, TrainSnapshot | undefined>();
  private series?: number;
  private early?: TrainSnapshot;
  private moves = 0;
  private asking = false;

  constructor(private readonly frame: Frame<TrainSnapshot | NoTrain>) {}

  get shown(): TrainSnapshot | NoTrain {
    return this.early ?? this.frame.snapshot;
  }

  work(name?: string): void {
    this.send("work", name);
  }

  draw({ shifts, couplings }: ShifterSnapshot): Tag {
    const group = (label: string, switches: CouplingSwitch[], press: (name: string) => void) =>
      switches.length > 0 &&
      h(
        "div.buttons",
        { role: "group", "aria-label": label },
        h("span", { "aria-hidden": true }, label),
        switches.map(({ name, label, says, isOn }) =>
          button("", () => press(name), { "aria-pressed": isOn, title: says }, label),
        ),
      );
    return h(
      "div.levers",
      {},
      group("Shift", shifts, (name) => this.send("shift", name, name)),
      group("Engage", couplings, (name) => this.work(name)),
    );
  }

  bindings({ shifts, couplings, next }: ShifterSnapshot): Binding[] {
    const digits = couplings.slice(0, 9).map((_, index) => `${index + 1}`);
    const isKnown = this.early || this.frame.link.settled;
    return [
      {
        keys: ["d", "u"],
        shown: shifts.length ? "D U" : "",
        does: "shift",
        run: (index) => this.send("change", index ? 1 : -1, isKnown ? next[index] : undefined),
      },
      {
        keys: digits,
        shown: digits.length ? `1–${digits.length}` : "",
        does: "engage, release",
        run: (index) => this.work(couplings[index]?.name),
      },
    ];
  }

  /** Call after each redraw. It asks for one shift at a time, so that a move never waits long. */
  async prepare(): Promise<void> {
    const { snapshot, link, signal } = this.frame;
    const lever = snapshot.stage && snapshot.lever;
    if (lever?.series !== this.series) this.ahead.clear();
    const series = lever?.series;
    this.series = series;
    const wanted = lever?.shifts.slice(0, MOST_AHEAD).find(({ name }) => !this.ahead.has(name));
    if (!wanted || this.asking || !link.settled || link.trouble || signal.aborted) return;
    this.asking = true;
    const found = (await link.tell("ahead", wanted.name)) as TrainSnapshot | undefined;
    this.asking = false;
    if (series === this.series) this.ahead.set(wanted.name, found);
    this.prepare();
  }

  private async send(move: string, argument: unknown, shift?: string): Promise<void> {
    const { link, snapshot, redraw } = this.frame;
    const count = ++this.moves;
    const isPlain = snapshot.stage && !snapshot.chosen && !snapshot.riding;
    const answered = link.send(move, argument);
    this.early = isPlain && shift ? this.ahead.get(shift) : undefined;
    if (!this.early) return;
    redraw();
    await answered;
    if (count !== this.moves) return;
    this.early = undefined;
    redraw();
  }
}
