/** How many turns each member has made. A shift or a new input speed changes only those to come. */

import type { TrainRow } from "../snapshots";

export class TurnCounter {
  /** The turns made before the clock was last put back. */
  readonly #earlier = new Map<string, number>();
  /** Each member's turns for one turn of the clock. */
  #rates = new Map<string, number | undefined>();
  #trainId?: number;

  /** Take up new rows. If any speed has changed, `restart` puts the clock back and gives its reading. */
  update(rows: TrainRow[], trainId: number, restart: () => number): void {
    const rates = this.#rates;
    const earlier = this.#earlier;
    const isNewTrain = trainId !== this.#trainId;
    const hasNewRate = ({ member, turns }: TrainRow) =>
      rates.has(member) && rates.get(member) !== turns;
    if (isNewTrain || rows.some(hasNewRate)) {
      const clock = restart();
      for (const member of rates.keys()) {
        const made = this.turnsOf(member, clock);
        if (made !== undefined) earlier.set(member, made);
      }
      if (isNewTrain) earlier.clear();
    }
    this.#rates = new Map(rows.map(({ member, turns }) => [member, turns]));
    this.#trainId = trainId;
  }

  /** A member's count, unless nothing has ever fixed its speed. */
  turnsOf(member: string, clock: number): number | undefined {
    const earlier = this.#earlier.get(member);
    const rate = this.#rates.get(member);
    return rate === undefined ? earlier : (earlier ?? 0) + rate * clock;
  }

  clear(): void {
    for (const member of this.#earlier.keys()) this.#earlier.set(member, 0);
  }
}
