/** The map of a run's levels: a road through each chapter, with a machine at each stop. */

import type { GearboxSnapshot, MapChapter, MapLevel } from "../snapshots";
import { button } from "../view/controls";
import { type Art, h, picture, type VNode } from "../view/dom";

export const MAX_STARS = 3;

export const levelsOf = ({ map }: GearboxSnapshot) => map?.flatMap(({ levels }) => levels) ?? [];

export const starsOf = (levels: MapLevel[]) => levels.reduce((sum, { stars }) => sum + stars, 0);

export function campaignMap(
  chapters: MapChapter[],
  machines: Art[],
  current: number,
  pick: (index: number) => void,
): VNode {
  const stop = ({ index, title, stars }: MapLevel) =>
    button(
      ".stop",
      () => pick(index),
      {
        "aria-label": `Level ${index + 1}, ${title}, ${stars} of ${MAX_STARS} stars`,
        "aria-current": index === current || undefined,
        "data-solved": stars > 0,
        "data-piece": true,
        title,
      },
      picture("span.machine", machines[index] ?? ["<svg></svg>"], { "aria-hidden": true }),
      h("b", {}, index + 1),
      " ",
      h("span.label", {}, title),
      h("span.stars", { "data-stars": "★".repeat(stars).padEnd(MAX_STARS, "☆") }),
    );
  const rows = chapters.map(({ title, levels }) => {
    const tally = h("span", {}, `★ ${starsOf(levels)} of ${MAX_STARS * levels.length}`);
    const stops = h("div.stops", {}, levels.map(stop));
    return h("div.chapter", {}, h("p", {}, h("b", {}, title), " ", tally), stops);
  });
  return h("div.map", { role: "group", "aria-label": "Map" }, rows);
}

/** Move the focus to the last or the next stop, or to the one above or below. */
export function moveOnMap(root: HTMLElement, steps: number, rows: number): void {
  const stops = [...root.querySelectorAll<HTMLElement>(".gl-stop")];
  const focused =
    stops.find((stop) => stop.matches(":focus")) ??
    stops.find((stop) => stop.matches("[aria-current]"));
  if (!focused?.parentElement) return;
  const columns = getComputedStyle(focused.parentElement).gridTemplateColumns.split(" ").length;
  stops[stops.indexOf(focused) + steps + rows * columns]?.focus();
}
