/** The view of a kit: its steps beside the 3D model, and then its parts, its axles and its sheets. */

import type { KitSnapshot } from "../snapshots";
import { type ModelState, SolidPicture } from "../train/solid-picture";
import { button } from "../view/controls";
import { h, type VNode } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

const AT_REST = { turns: 0, running: false, blurred: new Set<string>() };
/** In a wide view: the height that is not the model's, and the least and the most that is. */
const OTHER_HEIGHT = 130;
const MIN_HEIGHT = 340;
const MAX_HEIGHT = 520;

function start(context: ViewContext<KitSnapshot>): View {
  const { connection } = context;
  const solid = new SolidPicture(context, AT_REST, (name) => connection.send("part", name), 1);
  let shownStep: number | undefined;

  function modelState(): ModelState {
    return { solid: context.snapshot.solid, trainId: 0, picture: { jammed: false } };
  }

  function bindings(): KeyBinding[] {
    const run = (index: number) => connection.send("next", index === 1);
    return [
      { keys: ["b", "n"], label: "B N", action: "back, next step", run },
      ...solid.bindings(modelState()),
    ];
  }

  function model(height: number): VNode {
    const still = h("img", { src: context.snapshot.picture, alt: "The kit, pulled apart" });
    const drawn = solid.draw(modelState(), 0, height);
    const flat = h("div.flat", {}, still, h("p.notice", {}, solid.excuse(modelState())));
    return h("div.show", { "data-view": drawn ? "3d" : "flat" }, flat, drawn);
  }

  function stepList({ steps, step }: KitSnapshot, height: number): VNode {
    const items = steps.map((sentences, index) => {
      const choose = () => connection.send("step", index === step ? null : index);
      const lines = sentences.map((sentence) => h("span", {}, sentence));
      const content = [h("b", {}, index + 1), h("span", {}, lines)];
      return h("li", {}, button(".step", choose, { "aria-pressed": index === step }, content));
    });
    return h("ol.steps", { "aria-label": "Steps", style: `--room:${height}px` }, items);
  }

  function table(caption: string, rows: [string, string][]): VNode {
    const row = ([name, text]: [string, string]) =>
      h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, text));
    return h("table", {}, h("caption", {}, caption), h("tbody", {}, rows.map(row)));
  }

  function draw({ messageArea, help }: SharedParts) {
    const { snapshot } = context;
    const height = Math.max(MIN_HEIGHT, Math.min(context.height - OTHER_HEIGHT, MAX_HEIGHT));
    const sheets = snapshot.sheets.map(([caption, src]) =>
      h("figure", {}, h("img", { src, alt: "Parts to cut" }), h("figcaption", {}, caption)),
    );
    const trial = [h("b", {}, "Before you cut"), h("p", {}, snapshot.trial)];
    return [
      h("div.head", {}, h("b.name", {}, "Kit"), h("p.summary", {}, snapshot.summary)),
      h("p.notice", {}, snapshot.settings),
      messageArea(h("span")),
      h("div.assembly", {}, model(height), stepList(snapshot, height)),
      help,
      h(
        "div.lists",
        {},
        table("Parts", snapshot.parts),
        h("div", {}, table("To find", snapshot.axles), h("div.trial", {}, trial)),
      ),
      h("div.sheets", {}, sheets),
    ];
  }

  function afterDraw(): void {
    solid.afterDraw(modelState());
    const { step } = context.snapshot;
    const chosen = context.root.querySelector<HTMLElement>(".gl-step[aria-pressed=true]");
    if (chosen && step !== shownStep) chosen.closest("ol")?.scrollTo(0, chosen.offsetTop - 50);
    shownStep = step;
  }

  return { bindings, draw, afterDraw, loading: () => solid.loading };
}

export default widget({ bundle: "kit", label: "Kit" }, start);
