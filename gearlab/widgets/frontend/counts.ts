/** How many turns each member has made. A shift or a new input speed changes only those to come. */

import type { TrainRow } from "./snapshots";

export class Counts {
  /** The turns made before the clock was last put back. */
  private readonly earlier = new Map<string, number>();
  /** Each member's turns for one turn of the clock. */
  private rates = new Map<string, number | undefined>();
  private edition?: number;

  /** Take up new rows. If any speed has changed, `restart` puts the clock back and gives its reading. */
  follow(rows: TrainRow[], edition: number, restart: () => number): void {
    const { rates, earlier } = this;
    const isNew = edition !== this.edition;
    if (
      isNew ||
      rows.some(({ member, turns }) => rates.has(member) && rates.get(member) !== turns)
    ) {
      const clock = restart();
      for (const member of rates.keys()) {
        const made = this.of(member, clock);
        if (made !== undefined) earlier.set(member, made);
      }
      if (isNew) earlier.clear();
    }
    this.rates = new Map(rows.map(({ member, turns }) => [member, turns]));
    this.edition = edition;
  }

  /** A member's count, unless nothing has ever fixed its speed. */
  of(member: string, clock: number): number | undefined {
    const [earlier, rate] = [this.earlier.get(member), this.rates.get(member)];
    return rate === undefined ? earlier : (earlier ?? 0) + rate * clock;
  }

  clear(): void {
    for (const member of this.earlier.keys()) this.earlier.set(member, 0);
  }
}
