/** The explorer's sliders, dropdown and plot, which in Jupyter are standard widgets. */

import type { Controls } from "../snapshots";
import type { Model } from "./model";

function add<K extends keyof HTMLElementTagNameMap>(parent: Element, tag: K, className = "") {
  return Object.assign(parent.appendChild(document.createElement(tag)), { className });
}

/** Fill a box as ipywidgets would, and return the part of it that is the view's own. */
export function explorerIn(holder: Element, model: Model, first: Controls): HTMLElement {
  const box = add(holder, "div", "gearlab gearlab-explorer gl-explorer");
  const own = add(box, "div");
  const [controls, plot] = [add(box, "div", "gl-controls"), add(box, "div", "gl-plot")];
  /** The latest value of each slider that Python has yet to hear of. A fast drag skips the rest. */
  const unsent = new Map<number, number>();
  let isAsking = false;
  let plotted = "";

  function ask(): void {
    const [next] = unsent;
    if (isAsking || !next) return;
    isAsking = unsent.delete(next[0]);
    model.send({ move: "typed", args: next });
  }

  const sliders = first.sliders.map(([label, , least, most, follows], index) => {
    const row = add(controls, "div", "widget-slider");
    add(row, "span", "widget-label").textContent = label;
    const range = Object.assign(add(row, "input"), { type: "range", min: least, max: most });
    const readout = add(row, "div", "widget-readout");
    [range.disabled, row.title, readout.contentEditable] = [!!follows, follows, `${!follows}`];
    range.setAttribute("aria-valuemin", `${least}`);
    range.setAttribute("aria-valuemax", `${most}`);
    const show = (value: number) => {
      if (range.getAttribute("aria-valuenow") === `${value}`) return;
      range.value = readout.textContent = `${value}`;
      range.setAttribute("aria-valuenow", `${value}`);
    };
    range.oninput = () => {
      show(range.valueAsNumber);
      unsent.set(index, range.valueAsNumber);
      ask();
    };
    return show;
  });

  if (first.choices.length) {
    const row = add(controls, "label", "widget-dropdown");
    add(row, "span", "widget-label").textContent = first.chooser;
    const held = add(row, "select");
    held.setAttribute("aria-label", first.chooser);
    held.append(...first.choices.map((choice) => new Option(choice)));
    held.selectedIndex = first.chosen;
    held.onchange = () => model.send({ move: "hold", args: [held.selectedIndex] });
  }

  function follow(): void {
    const now = model.controls ?? first;
    if (!isAsking) for (const [index, [, value]] of now.sliders.entries()) sliders[index]?.(value);
    if (now.plot !== plotted) plot.innerHTML = plotted = now.plot;
  }

  follow();
  model.on("msg:custom", (reply) => {
    if ((reply as { id: unknown }).id === null) isAsking = false;
    ask();
    follow();
  });
  return own;
}
