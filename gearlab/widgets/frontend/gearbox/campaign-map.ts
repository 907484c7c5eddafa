/** The map of a run's levels. */

import type { MapChapter } from "../snapshots";
import { button } from "../view/controls";
import { h, type VNode } from "../view/dom";

export function campaignMap(
  chapters: MapChapter[],
  current: number,
  pick: (index: number) => void,
): VNode {
  const rows = chapters.map(({ title, levels }) => {
    const buttons = levels.map(({ index, title, solved }) =>
      button(
        ".stop",
        () => pick(index),
        {
          "aria-label": [`Level ${index + 1}`, title, solved && "solved"]
            .filter(Boolean)
            .join(", "),
          "aria-current": index === current || undefined,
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
