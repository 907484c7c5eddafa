/** An adapter that makes the jQuery UI sliders of ipywidgets 7 act as the noUiSliders of version 8. */

interface JQuerySlider {
  options: { min: number; max: number; disabled: boolean; slide(event: null, to: object): void };
  value(value?: number): number;
}

/** Give each the classes, attributes and `set` of a noUiSlider. Call again when a value changes. */
export function adaptJQuerySliders(root: Element): void {
  for (const track of root.querySelectorAll(".ui-slider")) {
    // jQuery keeps an element's data in a property whose name is random.
    const slider: JQuerySlider | undefined = Object.values(track).find(
      (data) => data.uiSlider,
    )?.uiSlider;
    const handle = track.firstElementChild;
    if (!slider || !handle) continue;
    const { min, max, disabled } = slider.options;
    track.classList.add("noUi-target");
    track.toggleAttribute("disabled", disabled);
    handle.classList.add("noUi-handle");
    handle.setAttribute("role", "slider");
    for (const [name, value] of Object.entries({ min, max, now: slider.value() })) {
      handle.setAttribute(`aria-value${name}`, `${value}`);
    }
    const set = (value: number) => {
      slider.value(value); // This keeps it in range, but does not tell ipywidgets.
      slider.options.slide(null, { value: slider.value() });
    };
    Object.assign(track, { noUiSlider: { set } });
  }
}
