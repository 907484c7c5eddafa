/** The map of a run's levels. */

import { button } from "./controls";
import { h, type Tag } from "./dom";
import type { MapChapter } from "./snapshots";

export function map(stretches: MapChapter[], here: number, pick: (index: number) => void): Tag {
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
