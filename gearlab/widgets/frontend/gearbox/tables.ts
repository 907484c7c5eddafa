/** The table beside a Gearbox train that runs. */

import type { GearTable, MeshTableRow } from "../snapshots";
import { h, type VNode } from "../view/dom";

const head = (...names: string[]) =>
  h(
    "thead",
    {},
    h(
      "tr",
      {},
      names.map((name) => h("th", { scope: "col" }, name)),
    ),
  );
const arrow = (tone: string) => h("span", { "aria-hidden": true }, tone === "cw" ? "↻ " : "↺ ");

/** Each gear's speed and direction. */
export function gearTable({ ratio, gearRatio, rows }: GearTable): VNode {
  const omega = (of: string) => [h("i", {}, "ω"), h("sub", {}, of)];
  const lines = rows.map(({ name, teeth, speed, direction, tone }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", {}, teeth),
      h("td", {}, speed),
      h("td", { "data-tone": tone }, arrow(tone), direction),
    ),
  );
  return h(
    "table.ledger.speeds",
    {},
    h(
      "caption",
      {},
      "|",
      omega("target"),
      " / ",
      omega("driver"),
      "| = ",
      h("b", {}, ratio),
      ", gear ratio ",
      h("b", {}, gearRatio),
    ),
    head("Gear", "Teeth", "Speed", "Direction"),
    h("tbody", {}, lines),
  );
}

/** What each mesh multiplies the speed by, from the driver's 1 to the target's. */
export function meshTable(rows: MeshTableRow[]): VNode {
  const lines = rows.map(({ mesh, teeth, factor, speed, tone }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, mesh),
      h("td", {}, teeth, factor !== teeth && h("span.reduced", {}, ` = ${factor}`)),
      h("td", { "data-tone": tone }, arrow(tone), speed),
    ),
  );
  return h(
    "table.ledger.factors",
    { "aria-label": "Ledger" },
    head("Mesh", "Factor", "Speed so far"),
    h("tbody", {}, lines),
  );
}
