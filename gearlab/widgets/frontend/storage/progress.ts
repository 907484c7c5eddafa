/**
 * A campaign's record of progress, in the browser's local storage. If that is blocked or full, the
 * record lasts only as long as the widget.
 *
 * Format 1: one key for each level, holding Python's own text. Python merges what is stored with what
 * it knows before anything is written, so a tab that is behind cannot undo another's moves.
 */

import type { Connection } from "../connection/connection";
import type { MapLevel } from "../snapshots";

const PREFIX = "gearlab.progress.v1.";
/** Earlier releases kept "1" under this for each level that was solved. It is only read. */
const TICK_PREFIX = "gearlab.solved.v1.";
const CHANGED = "gearlab-progress";

/** The stars that are stored for a level, for a page that has no Python to ask. */
export function storedStars(key: string): number {
  try {
    const entry = JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}");
    const hasTick = !entry.cleared && localStorage.getItem(TICK_PREFIX + key);
    return entry.solved || hasTick ? 1 + (Number(entry.bonus) || 0) : 0;
  } catch {
    return 0;
  }
}

export class ProgressStore {
  /** The stored entries that Python has heard of, as JSON. */
  #sent = "";
  #isSending = false;

  constructor(
    private readonly connection: Connection,
    private readonly levels: () => MapLevel[],
    signal: AbortSignal,
  ) {
    for (const event of [CHANGED, "storage"]) window.addEventListener(event, this.sync, { signal });
  }

  /** Call after each redraw. */
  readonly sync = (): void => {
    if (this.#isSending || !this.levels().length) return;
    try {
      if (JSON.stringify(this.#stored()) === this.#sent) this.#write();
      else this.#sendStored(this.#stored(), this.#ticks());
    } catch {
      return;
    }
  };

  #stored(): [string, string | null][] {
    return this.levels().map(({ key }) => [key, localStorage.getItem(PREFIX + key)]);
  }

  #ticks(): string[] {
    const keys = this.levels().map(({ key }) => key);
    return keys.filter((key) => localStorage.getItem(TICK_PREFIX + key));
  }

  async #sendStored(stored: unknown[], ticks: string[]): Promise<void> {
    this.#isSending = true;
    const isHeard = await this.connection.sendInBackground("progress", stored, ticks);
    this.#isSending = false;
    if (!isHeard) return;
    this.#sent = JSON.stringify(stored);
    this.sync();
  }

  #write(): void {
    const changed = this.levels().filter(
      ({ key, entry }) => entry && entry !== localStorage.getItem(PREFIX + key),
    );
    if (!changed.length) return;
    for (const { key, entry } of changed) localStorage.setItem(PREFIX + key, entry);
    this.#sent = JSON.stringify(this.#stored());
    window.dispatchEvent(new Event(CHANGED));
  }
}
