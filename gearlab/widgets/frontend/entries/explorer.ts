/** The RatioExplorer's train and formula, and what mends the standard widgets beside them. */

import { heading, status } from "../controls";
import { h, holder } from "../dom";
import type { Binding } from "../keys";
import { Player } from "../player";
import type { Room } from "../rooms";
import type { ExplorerSnapshot } from "../snapshots";
import { type Fittings, type Frame, type View, widget } from "../view";

/** How long the sliders must rest before the plot, which is slow to draw, is asked for. */
const REST_MS = 250;
/** The height that is not the picture's: the heading, a note, the formula, the message and keys. */
const REST = 288;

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

function start(frame: Frame<ExplorerSnapshot>): View {
  const { link, signal } = frame;
  const player = new Player(frame);
  let timer: number | undefined;
  let plotted: unknown[] = [];
  let mended: Element | undefined;
  const changes = new MutationObserver(() => mend(frame.root));
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    changes.disconnect();
  });

  /** This is also how a busy or dead kernel is noticed, since a standard slider would not say. */
  function plotSoon(): void {
    clearTimeout(timer);
    const width = frame.root.querySelector(".gl-plot")?.clientWidth;
    if (!width) return;
    timer = setTimeout(() => link.send("plot", Math.max(150, Math.min(width, 4000))), REST_MS);
  }

  function slide(steps: number): void {
    const sliders = [...frame.root.querySelectorAll(".widget-slider")];
    const index = sliders.findIndex((slider) => slider.matches(":focus-within"));
    if (index >= 0) link.send("slide", index, steps);
  }

  function bindings(): Binding[] {
    const sliding = (size: number) => (index: number) => slide(index % 2 ? size : -size);
    const arrows = ["arrowleft", "arrowright", "arrowdown", "arrowup"];
    return [
      { keys: [], shown: "Tab", does: "next slider", run() {} },
      { keys: arrows, shown: "← →", does: "slide", repeats: true, run: sliding(1) },
      { keys: ["pagedown", "pageup"], shown: "", does: "", repeats: true, run: sliding(10) },
      { keys: ["home", "end"], shown: "", does: "", run: sliding(999) },
      player.binding(),
    ];
  }

  const room = (): Room => [frame.width, frame.isWide ? Math.min(frame.height - REST, 320) : 260];

  function draw({ said, help }: Fittings) {
    const { stage, note, formula, figures, message } = frame.snapshot;
    return [
      heading("Ratio explorer", figures),
      h(
        "div.show",
        { style: `min-height:${room()[1]}px` },
        player.picture(stage),
        h("p.note", {}, note),
      ),
      holder("div.formula", { markup: formula }),
      said(status(stage.jammed ? "fault" : "plain", message, "")),
      h("div.row", {}, player.button(stage.jammed), help),
    ];
  }

  function drawn(): void {
    const { root, snapshot, width } = frame;
    player.drawn(snapshot.stage, snapshot.pace);
    if (!root.matches(".gl-explorer")) return;
    if (mended !== root) {
      mended = root;
      mend(root);
      changes.observe(root.querySelector(".gl-controls") ?? root, {
        childList: true,
        subtree: true,
      });
      root.addEventListener("focusout", takeTyped, { signal });
      for (const name of ["pointerup", "focusout", "change"]) {
        root.addEventListener(name, plotSoon, { signal, capture: true });
      }
    }
    const showing = [width, snapshot.stage.art.join(), snapshot.pace];
    if (showing.some((part, index) => part !== plotted[index])) plotSoon();
    plotted = showing;
  }

  return { bindings, draw, drawn, room };
}

export default widget(
  { bundle: "explorer", label: "Ratio explorer", within: ".gl-explorer" },
  start,
);
