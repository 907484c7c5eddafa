/** The explorer's standard sliders: naming them, reading them, and moving them by key. */

interface Track extends Element {
  noUiSlider?: { set(value: number): void };
}

export interface Slider {
  box: Element;
  value: number;
  least: number;
  most: number;
}

/** The sliders that can be moved, as they stand on the page, which may be ahead of Python. */
export function movable(root: Element): Slider[] {
  return [...root.querySelectorAll(".widget-slider:not(:has([disabled]))")].map((box) => {
    const read = (name: string) => Number(box.querySelector(".noUi-handle")?.getAttribute(name));
    const [value, least, most] = ["now", "min", "max"].map((each) => read(`aria-value${each}`));
    return { box, value, least, most } as Slider;
  });
}

/** Move the slider that has the keyboard. Its own keys are cut off, along with the notebook's. */
export function slide(root: Element, steps: number): void {
  const slider = movable(root).find(({ box }) => box.matches(":focus-within"));
  slider?.box.querySelector<Track>(".noUi-target")?.noUiSlider?.set(slider.value + steps);
}

/** Mend the sliders, now and whenever they are made again. Call `moved` when one moves. */
export function watchSliders(root: HTMLElement, moved: () => void, signal: AbortSignal): void {
  const changes = new MutationObserver((records) => {
    const isReadout = (node: Node) => (node as Element).matches(".widget-readout");
    if (records.some(({ type, target }) => type === "childList" && !isReadout(target))) mend(root);
    if (records.some(({ type }) => type === "attributes")) moved();
  });
  const watched = { childList: true, subtree: true, attributeFilter: ["aria-valuenow"] };
  changes.observe(root.querySelector(".gl-controls") ?? root, watched);
  signal.addEventListener("abort", () => changes.disconnect());
  root.addEventListener("focusout", takeTyped, { signal });
  mend(root);
}

/** Give each standard slider the name and the role that ipywidgets leaves out. */
function mend(root: Element): void {
  for (const slider of root.querySelectorAll(".widget-slider")) {
    const name = slider.querySelector(".widget-label")?.textContent ?? "";
    const [handle, readout] = [".noUi-handle", ".widget-readout"].map((s) =>
      slider.querySelector(s),
    );
    const off = `${!!slider.querySelector(".noUi-target[disabled]")}`;
    handle?.setAttribute("aria-label", name);
    handle?.setAttribute("aria-disabled", off);
    readout?.setAttribute("role", "textbox");
    readout?.setAttribute("aria-label", `${name}, typed`);
    readout?.setAttribute("aria-readonly", off);
    readout?.setAttribute("inputmode", "numeric");
  }
}

/** ipywidgets waits on the slider for its readout's blur, which does not bubble that far. */
function takeTyped({ target }: Event): void {
  if (target instanceof Element && target.matches(".widget-readout")) {
    target.dispatchEvent(new Event("blur", { bubbles: true }));
  }
}
