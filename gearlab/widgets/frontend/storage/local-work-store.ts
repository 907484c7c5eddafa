/**
 * Unfinished work in the browser's local storage. If that is blocked or full, none is kept.
 *
 * The key holds a digest of the widget's starting setup, and its id. The value is JSON, with the
 * time of saving and the work as Python serialised it.
 */

const PREFIX = "gearlab.work.v1.";
const MAX_ENTRIES = 300;
/** Characters in all. Browsers allow about five million, which Jupyter shares. */
const MAX_LENGTH = 600_000;

interface Entry {
  key: string;
  saved: number;
  work?: string;
  length: number;
}

export const workKey = (origin: string, widgetId: string) => `${PREFIX}${origin}.${widgetId}`;

/** Each key and its work, for widgets that began in one way. The newest is first. */
export function findWork(origin: string): [string, unknown][] {
  try {
    return entries(workKey(origin, "")).map(({ key, work }) => [key, work]);
  } catch {
    return [];
  }
}

/** The work that is stored under a key. */
export const readWork = (key: string) => read(key).work;

/** Keep some work, or forget it if there is none. Say whether any is now kept. */
export function saveWork(key: string, work: string | undefined): boolean {
  try {
    // If the new cannot be written, the old must not be offered as if it were the latest.
    const isNew = localStorage.getItem(key) === null;
    localStorage.removeItem(key);
    if (!work) return false;
    const value = JSON.stringify({ saved: Date.now(), work });
    if (isNew || value.length > MAX_LENGTH / MAX_ENTRIES) {
      evictOldest(PREFIX, MAX_ENTRIES - 1, MAX_LENGTH - value.length);
    }
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** Forget the oldest entries that start with a prefix, until the rest are within two bounds. */
export function evictOldest(prefix: string, maxEntries: number, maxLength: number): void {
  let total = 0;
  entries(prefix).forEach((entry, rank) => {
    total += entry.length;
    if (rank >= maxEntries || total > maxLength) localStorage.removeItem(entry.key);
  });
}

function entries(prefix: string): Entry[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return keys.map(read).sort((a, b) => b.saved - a.saved);
}

function read(key: string): Entry {
  let value = "";
  try {
    value = localStorage.getItem(key) ?? "";
    const { saved, work } = JSON.parse(value);
    return { key, saved: Number(saved) || 0, work: `${work}`, length: value.length };
  } catch {
    return { key, saved: 0, length: value.length };
  }
}
