/** The map of a run's levels, and keeping its ticks in the browser's local storage. */

import { button } from "./controls";
import { h, type Tag } from "./dom";
import type { Link } from "./link";
import type { Stretch } from "./snapshots";

/** Format 1: one key for each level that is solved, holding "1". */
const PREFIX = "gearlab.solved.v1.";

export function map(stretches: Stretch[], here: number, pick: (index: number) => void): Tag {
  const rows = stretches.map(({ title, stops }) => {
    const buttons = stops.map(({ index, title, solved }) =>
      button(
        ".stop",
        () => pick(index),
        {
          "aria-label": [`Level ${index + 1}`, title, solved && "solved"]
            .filter(Boolean)
            .join(", "),
          "aria-current": index === here || undefined,
          "data-solved": solved,
        },
        h("b", {}, index + 1),
        " ",
        h("span", {}, title),
        solved && h("b", {}, "✓"),
      ),
    );
    return h("div", {}, title && h("b", {}, title), h("div.stops", {}, buttons));
  });
  return h("div.map", { role: "group", "aria-label": "Map" }, rows);
}

/** If storage is blocked or full, the ticks last only as long as the widget. */
export class Ticks {
  private levels = "";
  /** What this view has stored. It changes nothing else, since another board may have. */
  private stored = new Set<string>();

  constructor(private readonly link: Link) {}

  /** Call after each redraw. */
  keep(stretches: Stretch[]): void {
    const stops = stretches.flatMap(({ stops }) => stops);
    const keys = stops.map(({ key }) => key);
    try {
      if (`${keys}` !== this.levels) {
        [this.levels, this.stored] = [`${keys}`, new Set()];
        const found = keys.filter((key) => localStorage.getItem(PREFIX + key));
        if (found.length) this.link.tell("solved", found);
      }
      for (const { key, solved } of stops) {
        if (solved && !this.stored.has(key)) {
          localStorage.setItem(PREFIX + key, "1");
          this.stored.add(key);
        } else if (!solved && this.stored.delete(key)) localStorage.removeItem(PREFIX + key);
      }
    } catch {
      return;
    }
  }
}
