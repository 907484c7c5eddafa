/** The puzzle that a Workbench has made, with the ways to pass it on. */

import type { PuzzleSnapshot } from "../snapshots";
import { button } from "../view/controls";
import { h, picture, type VNode } from "../view/dom";
import type { ViewContext } from "../view/widget";
import type { Copier } from "./copier";

export function puzzlePanel(
  { page }: ViewContext<unknown>,
  { art, goal, code }: PuzzleSnapshot,
  said: VNode,
  copier: Copier,
  close: () => void,
): VNode {
  const gearbox = page?.neighbours["The Gearbox"];
  const link = gearbox ? new URL(`${gearbox}#${code}`, location.href).href : "";
  const box = (label: string, text: string) =>
    h("textarea", { readonly: true, rows: 2, "aria-label": label, value: text });
  return h(
    "div.working",
    {},
    h(
      "div.python",
      {},
      said,
      h(
        "p",
        {},
        link
          ? "Send a friend the link. Or they can type this code into the box on the menu page."
          : "A friend enters this under Puzzle code, on any Gearbox.",
      ),
      box("The puzzle's code", code),
      h(
        "div.row",
        {},
        link && copier.button("Copy link", link, ".primary"),
        copier.button("Copy code", code),
        link && h("a.link.plain", { href: link }, "Play it"),
        button("", close, {}, "Back to the train"),
      ),
      copier.note(code, link),
    ),
    h("div.preview", {}, h("p", {}, goal), picture("div.stage", art)),
    link && h("div.python", {}, box("A link to the puzzle", link)),
  );
}
