/** The explorer's sliders: naming them, reading them, and moving them by key. */

import { adaptJQuerySliders } from "./jqueryui";

/** That of ipywidgets in Jupyter, and the browser's own in a page. */
const HANDLE = ".noUi-handle, input";

interface Track extends Element {
  noUiSlider?: { set(value: number): void };
}

interface Slider {
  box: Element;
  value: number;
  min: number;
  max: number;
}

/** The sliders that can be moved, as they stand on the page, which may be ahead of Python. */
export function movableSliders(root: Element): Slider[] {
  return [...root.querySelectorAll(".widget-slider:not(:has([disabled]))")].map((box) => {
    const read = (name: string) => Number(box.querySelector(HANDLE)?.getAttribute(name));
    return {
      box,
      value: read("aria-valuenow"),
      min: read("aria-valuemin"),
      max: read("aria-valuemax"),
    };
  });
}

/** Move the slider that has the keyboard, or the first. Its own keys are cut off with the notebook's. */
export function slide(root: Element, steps: number): void {
  const sliders = movableSliders(root);
  const slider = sliders.find(({ box }) => box.matches(":focus-within")) ?? sliders[0];
  if (!slider) return;
  const handle = slider.box.querySelector<HTMLElement>(HANDLE);
  handle?.focus({ preventScroll: true });
  slider.box.querySelector<Track>(".noUi-target")?.noUiSlider?.set(slider.value + steps);
  if (handle instanceof HTMLInputElement) {
    handle.valueAsNumber = slider.value + steps;
    handle.dispatchEvent(new Event("input"));
  }
}

/** Label the sliders, now and whenever they are made again. Call `onMove` when one moves. */
export function watchSliders(root: HTMLElement, onMove: () => void, signal: AbortSignal): void {
  const changes = new MutationObserver((records) => {
    const isReadout = (node: Node) => (node as Element).matches(".widget-readout");
    if (records.some(({ type }) => type === "childList")) adaptJQuerySliders(root);
    if (records.some(({ type, target }) => type === "childList" && !isReadout(target)))
      addAriaLabels(root);
    if (records.some(({ type }) => type === "attributes")) onMove();
  });
  const watched = { childList: true, subtree: true, attributeFilter: ["aria-valuenow"] };
  changes.observe(root.querySelector(".gl-controls") ?? root, watched);
  signal.addEventListener("abort", () => changes.disconnect());
  adaptJQuerySliders(root);
  addAriaLabels(root);
}

/** Give each standard slider the name and the role that ipywidgets leaves out. */
function addAriaLabels(root: Element): void {
  for (const slider of root.querySelectorAll(".widget-slider")) {
    const name = slider.querySelector(".widget-label")?.textContent ?? "";
    const handle = slider.querySelector(HANDLE);
    const readout = slider.querySelector(".widget-readout");
    const off = `${!!slider.querySelector("[disabled]")}`;
    handle?.setAttribute("aria-label", name);
    handle?.setAttribute("aria-disabled", off);
    readout?.setAttribute("role", "textbox");
    readout?.setAttribute("aria-label", `${name}, typed`);
    readout?.setAttribute("aria-readonly", off);
    readout?.setAttribute("inputmode", "numeric");
  }
}

/** Hand on what is typed in a readout, since ipywidgets would make some number out of anything. */
export function watchReadouts(
  root: HTMLElement,
  onTyped: (slider: number, text: string) => void,
  signal: AbortSignal,
): void {
  let before: string | null = null;
  const onFocus = ({ type, target }: Event): void => {
    const index = [...root.querySelectorAll(".widget-readout")].indexOf(target as Element);
    if (index < 0) return;
    const readout = target as Element;
    if (type === "focus") before = readout.textContent;
    else if (readout.textContent !== before) {
      onTyped(index, readout.textContent ?? "");
      readout.textContent = before;
    }
  };
  for (const type of ["focus", "blur"])
    root.addEventListener(type, onFocus, { capture: true, signal });
}
