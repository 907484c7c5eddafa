/** The explorer's sliders, dropdown and plot, which in Jupyter are standard widgets. */

import type { Controls } from "../snapshots";
import type { Model } from "./model";

function add<K extends keyof HTMLElementTagNameMap>(parent: Element, tag: K, className = "") {
  return Object.assign(parent.appendChild(document.createElement(tag)), { className });
}

/** Fill a box as ipywidgets would, and return the part of it that is the view's own. */
export function buildExplorerBox(container: Element, model: Model, first: Controls): HTMLElement {
  const box = add(container, "div", "gearlab gearlab-explorer gl-explorer");
  const own = add(box, "div");
  const controls = add(box, "div", "gl-controls");
  const plot = add(box, "div", "gl-plot");
  /** The latest value of each slider that Python has yet to hear of. A fast drag skips the rest. */
  const unsent = new Map<number, number>();
  let isSending = false;
  let plotted = "";

  function sendNext(): void {
    const [next] = unsent;
    if (isSending || !next) return;
    const [index] = next;
    unsent.delete(index);
    isSending = true;
    model.send({ move: "typed", args: next });
  }

  const sliders = first.sliders.map(([label, , min, max, whyFixed], index) => {
    const row = add(controls, "div", "widget-slider");
    add(row, "span", "widget-label").textContent = label;
    const range = Object.assign(add(row, "input"), { type: "range", min, max });
    const readout = add(row, "div", "widget-readout");
    range.disabled = !!whyFixed;
    row.title = whyFixed;
    readout.contentEditable = `${!whyFixed}`;
    range.setAttribute("aria-valuemin", `${min}`);
    range.setAttribute("aria-valuemax", `${max}`);
    const show = (value: number) => {
      if (range.getAttribute("aria-valuenow") === `${value}`) return;
      range.value = readout.textContent = `${value}`;
      range.setAttribute("aria-valuenow", `${value}`);
    };
    range.oninput = () => {
      show(range.valueAsNumber);
      unsent.set(index, range.valueAsNumber);
      sendNext();
    };
    return show;
  });

  if (first.choices.length) {
    const row = add(controls, "label", "widget-dropdown");
    add(row, "span", "widget-label").textContent = first.chooser;
    const dropdown = add(row, "select");
    dropdown.setAttribute("aria-label", first.chooser);
    dropdown.append(...first.choices.map((choice) => new Option(choice)));
    dropdown.selectedIndex = first.chosen;
    dropdown.onchange = () => model.send({ move: "hold", args: [dropdown.selectedIndex] });
  }

  function update(): void {
    const now = model.controls ?? first;
    if (!isSending) for (const [index, [, value]] of now.sliders.entries()) sliders[index]?.(value);
    if (now.plot !== plotted) plot.innerHTML = plotted = now.plot;
  }

  update();
  model.on("msg:custom", (reply) => {
    if ((reply as { id: unknown }).id === null) isSending = false;
    sendNext();
    update();
  });
  return own;
}
