/**
 * A campaign's record of progress, in the browser's local storage. If that is blocked or full, the
 * record lasts only as long as the widget.
 *
 * Format 1: one key for each level, holding Python's own text. Python merges what is stored with what
 * it knows before anything is written, so a tab that is behind cannot undo another's moves.
 */

import type { Link } from "./link";
import type { MapLevel } from "./snapshots";

const PREFIX = "gearlab.progress.v1.";
/** Earlier releases kept "1" under this for each level that was solved. It is only read. */
const TICK_PREFIX = "gearlab.solved.v1.";
const CHANGED = "gearlab-progress";

export class ProgressStore {
  /** The stored entries that Python has heard of, as JSON. */
  private heard = "";
  private isTelling = false;

  constructor(
    private readonly link: Link,
    private readonly stops: () => MapLevel[],
    signal: AbortSignal,
  ) {
    for (const event of [CHANGED, "storage"]) window.addEventListener(event, this.sync, { signal });
  }

  /** Call after each redraw. */
  readonly sync = (): void => {
    if (this.isTelling || !this.stops().length) return;
    try {
      if (JSON.stringify(this.stored()) === this.heard) this.write();
      else this.tell(this.stored(), this.ticks());
    } catch {
      return;
    }
  };

  private stored(): [string, string | null][] {
    return this.stops().map(({ key }) => [key, localStorage.getItem(PREFIX + key)]);
  }

  private ticks(): string[] {
    const keys = this.stops().map(({ key }) => key);
    return keys.filter((key) => localStorage.getItem(TICK_PREFIX + key));
  }

  private async tell(stored: unknown[], ticks: string[]): Promise<void> {
    this.isTelling = true;
    const isHeard = await this.link.tell("progress", stored, ticks);
    this.isTelling = false;
    if (!isHeard) return;
    this.heard = JSON.stringify(stored);
    this.sync();
  }

  private write(): void {
    const changed = this.stops().filter(
      ({ key, entry }) => entry && entry !== localStorage.getItem(PREFIX + key),
    );
    if (!changed.length) return;
    for (const { key, entry } of changed) localStorage.setItem(PREFIX + key, entry);
    this.heard = JSON.stringify(this.stored());
    window.dispatchEvent(new Event(CHANGED));
  }
}
