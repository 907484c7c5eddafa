/** The RatioExplorer's train and formula, beside its standard sliders. */

import { Player, storyHeight } from "../animation/player";
import { clampPixels, type Viewport } from "../connection/viewport";
import { SliderPreview } from "../explorer/slider-preview";
import { slide, watchReadouts, watchSliders } from "../explorer/sliders";
import type { ExplorerSnapshot } from "../snapshots";
import { heading, status } from "../view/controls";
import { h, unmanaged } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

/** How long the sliders must rest before the plot is asked for. */
const PLOT_DELAY_MS = 250;
/** The height that is not the picture's: the heading, a note, the formula, the message and keys. */
const OTHER_HEIGHT = 288;

function start(context: ViewContext<ExplorerSnapshot>): View {
  const { connection, signal } = context;
  const player = new Player(context);
  let timer: number | undefined;
  const preview = new SliderPreview(context);
  let shown = context.snapshot;
  let plotted = "";
  let isWatching = false;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** Ask for the plot. That also finds out a busy or dead kernel, which a slider would not. */
  function plotSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const width = context.root.querySelector(".gl-plot")?.clientWidth;
      if (width) connection.sendFollowUp("plot", clampPixels(width));
    }, PLOT_DELAY_MS);
  }

  function bindings(): KeyBinding[] {
    // Each list of keys has them in pairs: first the one for less, then the one for more.
    const sliding = (size: number) => (index: number) =>
      slide(context.root, index % 2 ? size : -size);
    const arrows = ["arrowleft", "arrowright", "arrowdown", "arrowup"];
    return [
      { keys: [], label: "Tab", action: "next slider", run() {} },
      { keys: arrows, label: "← →", action: "slide", repeats: true, run: sliding(1) },
      { keys: ["pagedown", "pageup"], label: "", action: "", repeats: true, run: sliding(10) },
      { keys: ["home", "end"], label: "", action: "", run: sliding(99_999) },
      player.binding(),
    ];
  }

  function viewport(): Viewport {
    const { width, height, isWide, snapshot } = context;
    const spare = height - OTHER_HEIGHT - storyHeight(snapshot.story, width);
    return [width, isWide ? Math.max(Math.min(spare, 320), 150) : 260];
  }

  function draw({ messageArea, help }: SharedParts) {
    shown = preview.shown;
    const { title, story, picture, note, formula, figures, message } = shown;
    return [
      heading(title, figures),
      h(
        "div.show",
        { style: `min-height:${viewport()[1]}px` },
        player.picture(picture),
        h("p.note", {}, note),
      ),
      unmanaged("div.formula", { markup: formula }),
      messageArea(status(picture.jammed ? "fault" : "plain", message, "")),
      h("div.row", {}, player.button(picture.jammed), help, story && h("p.story", {}, story)),
    ];
  }

  function onSlide(): void {
    if (preview.shown !== shown) context.redraw();
    preview.prefetchSoon();
    plotSoon();
  }

  function afterDraw(): void {
    const { root, snapshot, width } = context;
    player.afterDraw(shown.picture, shown.pace);
    if (!root.matches(".gl-explorer")) return;
    if (!isWatching) {
      isWatching = true;
      watchSliders(root, onSlide, signal);
      watchReadouts(root, (slider, text) => connection.send("typed", slider, text), signal);
      root.addEventListener("change", plotSoon, { signal, capture: true });
      for (const name of ["pointerover", "focusin"]) {
        root.addEventListener(name, ({ target }) => preview.prefetchSoon(target as Node), {
          signal,
        });
      }
    }
    const showing = `${[width, snapshot.generation, snapshot.setting]}`;
    if (showing === plotted) return;
    plotted = showing;
    preview.prefetchSoon();
    plotSoon();
  }

  return { bindings, draw, afterDraw, viewport };
}

export default widget(
  { bundle: "explorer", label: "Ratio explorer", within: ".gl-explorer" },
  start,
);
