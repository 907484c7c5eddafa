/** Ratchet's best scores, in the browser's local storage. If that is blocked, none is kept. */

/** Format 1: one key for each size, holding the fewest turns as a decimal number. */
const keyFor = (size: string) => `gearlab.ratchet.best.v1.${size}`;
const CHANGED = "gearlab-best";

export function readBest(size: string): number | null {
  try {
    const turns = Number(localStorage.getItem(keyFor(size)));
    return Number.isInteger(turns) && turns > 0 ? turns : null;
  } catch {
    return null;
  }
}

/** Keep `turns` if it beats the best, or forget the best if `turns` is null. */
export function saveBest(size: string, turns: number | null): void {
  try {
    if (turns === null) localStorage.removeItem(keyFor(size));
    else if (turns < (readBest(size) ?? Infinity)) localStorage.setItem(keyFor(size), `${turns}`);
  } catch {
    return;
  }
  window.dispatchEvent(new Event(CHANGED));
}

/** Call `changed` when any widget, in this tab or another, changes a best. */
export function watchBest(changed: () => void, signal: AbortSignal): void {
  for (const event of [CHANGED, "storage"]) window.addEventListener(event, changed, { signal });
}
