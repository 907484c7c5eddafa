/** The RatioExplorer's train and formula, beside its standard sliders. */

import { Ahead } from "../ahead";
import { heading, status } from "../controls";
import { h, holder } from "../dom";
import type { Binding } from "../keys";
import { Player, storyHeight } from "../player";
import type { Room } from "../rooms";
import { slide, watchReadouts, watchSliders } from "../sliders";
import type { ExplorerSnapshot } from "../snapshots";
import { type Fittings, type Frame, type View, widget } from "../view";

/** How long the sliders must rest before the plot is asked for. */
const REST_MS = 250;
/** The height that is not the picture's: the heading, a note, the formula, the message and keys. */
const REST = 288;

function start(frame: Frame<ExplorerSnapshot>): View {
  const { link, signal } = frame;
  const player = new Player(frame);
  let timer: number | undefined;
  const ahead = new Ahead(frame);
  let shown = frame.snapshot;
  let plotted = "";
  let isWatching = false;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** This is also how a busy or dead kernel is noticed, since a standard slider would not say. */
  function plotSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const width = frame.root.querySelector(".gl-plot")?.clientWidth;
      if (width) link.follow("plot", Math.max(150, Math.min(width, 4000)));
    }, REST_MS);
  }

  function bindings(): Binding[] {
    const sliding = (size: number) => (index: number) =>
      slide(frame.root, index % 2 ? size : -size);
    const arrows = ["arrowleft", "arrowright", "arrowdown", "arrowup"];
    return [
      { keys: [], shown: "Tab", does: "next slider", run() {} },
      { keys: arrows, shown: "← →", does: "slide", repeats: true, run: sliding(1) },
      { keys: ["pagedown", "pageup"], shown: "", does: "", repeats: true, run: sliding(10) },
      { keys: ["home", "end"], shown: "", does: "", run: sliding(99_999) },
      player.binding(),
    ];
  }

  function room(): Room {
    const { width, height, isWide, snapshot } = frame;
    const spare = height - REST - storyHeight(snapshot.story, width);
    return [width, isWide ? Math.max(Math.min(spare, 320), 150) : 260];
  }

  function draw({ said, help }: Fittings) {
    shown = ahead.shown;
    const { title, story, stage, note, formula, figures, message } = shown;
    return [
      heading(title, figures),
      h(
        "div.show",
        { style: `min-height:${room()[1]}px` },
        player.picture(stage),
        h("p.note", {}, note),
      ),
      holder("div.formula", { markup: formula }),
      said(status(stage.jammed ? "fault" : "plain", message, "")),
      h("div.row", {}, player.button(stage.jammed), help, story && h("p.story", {}, story)),
    ];
  }

  function moved(): void {
    if (ahead.shown !== shown) frame.redraw();
    ahead.attend();
    plotSoon();
  }

  function drawn(): void {
    const { root, snapshot, width } = frame;
    player.drawn(shown.stage, shown.pace);
    if (!root.matches(".gl-explorer")) return;
    if (!isWatching) {
      isWatching = true;
      watchSliders(root, moved, signal);
      watchReadouts(root, (slider, text) => link.send("typed", slider, text), signal);
      root.addEventListener("change", plotSoon, { signal, capture: true });
      for (const name of ["pointerover", "focusin"]) {
        root.addEventListener(name, ({ target }) => ahead.attend(target as Node), { signal });
      }
    }
    const showing = `${[width, snapshot.series, snapshot.setting]}`;
    if (showing === plotted) return;
    plotted = showing;
    ahead.attend();
    plotSoon();
  }

  return { bindings, draw, drawn, room };
}

export default widget(
  { bundle: "explorer", label: "Ratio explorer", within: ".gl-explorer" },
  start,
);
