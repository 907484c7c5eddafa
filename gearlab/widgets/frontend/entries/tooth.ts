/** The ToothWidget view. Its clock counts teeth. */

import { Player } from "../animation/player";
import type { Viewport } from "../connection/viewport";
import type { ToothSnapshot } from "../snapshots";
import { SizeSliders, slider } from "../tooth/size-sliders";
import { button, heading, stats, status } from "../view/controls";
import { h, picture, type VNode } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

const TEETH_A_SECOND = 0.22;
/** The steps of the Turn slider, and of the arrow keys, in one tooth. */
const STEPS_A_TOOTH = 48;
const KEY_STEPS_A_TOOTH = 8;
/** How often the Turn slider is moved, while the gears run. */
const FOLLOW_MS = 120;
/** A drag right across the picture turns the gears by this many teeth. */
const TEETH_ACROSS = 3;
/** In a wide view: the width of the sliders, and the height that is not the picture's. */
const SIDE_WIDTH = 320;
const OTHER_HEIGHT = 228;

function start(context: ViewContext<ToothSnapshot>): View {
  const { connection, root } = context;
  const sizes = new SizeSliders(context);
  const player = new Player(context, follow);
  let timer: number | undefined;
  /** While the picture is dragged, where the pointer last was. */
  let grip: number | undefined;
  context.signal.addEventListener("abort", () => clearTimeout(timer));

  /** The clock, as the teeth since the middle of the present cycle. */
  function phase(): number {
    const { cycle } = sizes.shown;
    return player.turns - cycle * Math.round(player.turns / cycle);
  }

  /** Keep the Turn slider with the gears. That is too frequent to go through a redraw. */
  function follow(): void {
    clearTimeout(timer);
    const input = root.querySelector<HTMLInputElement>(".gl-turn input");
    if (!input || context.signal.aborted) return;
    if (!input.matches(":active")) input.valueAsNumber = STEPS_A_TOOTH * phase();
    input.setAttribute(
      "aria-valuetext",
      player.running ? "turning" : `${phase().toFixed(2)} teeth`,
    );
    if (player.running) timer = setTimeout(follow, FOLLOW_MS);
  }

  function toggleStraight(): void {
    connection.send("straight", !context.snapshot.straight);
  }

  function bindings(): KeyBinding[] {
    const { views } = context.snapshot;
    // A slider that has the keyboard keeps its own keys.
    const arrows = root.querySelector("input:focus") ? [] : ["arrowleft", "arrowright"];
    const turn = (index: number) => player.turn((index ? 1 : -1) / KEY_STEPS_A_TOOTH, true);
    return [
      player.binding(),
      { keys: arrows, label: "← →", action: "turn", repeats: true, run: turn },
      {
        keys: views.map((_, index) => `${index + 1}`),
        label: `1–${views.length}`,
        action: "what to show",
        run: (index) => connection.send("view", views[index]),
      },
      { keys: ["s"], label: "S", action: "straight teeth", run: toggleStraight },
      { keys: ["r"], label: "R", action: "reset sizes", run: () => sizes.reset() },
    ];
  }

  function mesh(snapshot: ToothSnapshot): VNode {
    return player.picture(snapshot.picture, {
      onpointerdown: (event: PointerEvent) => {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        grip = event.clientX;
      },
      onpointermove: ({ clientX }: PointerEvent) => {
        if (grip === undefined || clientX === grip) return;
        player.turn((TEETH_ACROSS * (clientX - grip)) / snapshot.picture.width, false);
        grip = clientX;
      },
      onlostpointercapture: () => {
        grip = undefined;
      },
    });
  }

  function turning({ cycle, picture }: ToothSnapshot): VNode {
    const max = (STEPS_A_TOOTH * cycle) / 2 - 1;
    const oninput = ({ target }: Event) =>
      player.turn((target as HTMLInputElement).valueAsNumber / STEPS_A_TOOTH - phase(), false);
    const control = slider("Turn by hand", "", { min: -max, max, oninput });
    return h("div.turn", {}, player.button(picture.jammed), control);
  }

  function choices({ views, view, straight }: ToothSnapshot): VNode {
    const buttons = views.map((name) =>
      button(
        ".choice",
        () => connection.send("view", name),
        { "aria-pressed": name === view },
        name,
      ),
    );
    const switchProps = { role: "switch", "aria-checked": straight };
    return h(
      "div.choices",
      { role: "group", "aria-label": "What to show" },
      buttons,
      button(".switch", toggleStraight, switchProps, "Straight teeth"),
    );
  }

  function draw({ messageArea, help }: SharedParts) {
    const snapshot = sizes.shown;
    const reset = button(".reset", () => sizes.reset(), {}, "Reset sizes");
    const caption = h("p.caption", {}, snapshot.caption);
    const trace = picture("div.trace", snapshot.trace);
    const message = messageArea(status(snapshot.tone, snapshot.message, ""));
    if (context.isWide) {
      return [
        heading("Teeth", snapshot.figures, reset),
        h(
          "div.watch",
          {},
          h("div", {}, mesh(snapshot), caption),
          h("div", {}, trace, sizes.draw()),
        ),
        h("div.row", {}, choices(snapshot), turning(snapshot)),
        message,
        help,
      ];
    }
    // On a phone, the picture lies between the two sets of controls that change it.
    const above = [h("b.name", {}, "Teeth"), choices(snapshot), caption, turning(snapshot)];
    const below = [trace, sizes.draw(), message, h("div.row", {}, reset), help];
    return [above, stats(snapshot.figures), mesh(snapshot), below];
  }

  function afterDraw(): void {
    player.afterDraw(sizes.shown.picture, TEETH_A_SECOND);
    sizes.prefetchSoon();
    follow();
  }

  function viewport(): Viewport {
    const { width, height, isWide } = context;
    if (!isWide) return [width, Math.min(0.66 * width, 300)];
    return [width - SIDE_WIDTH, Math.max(280, Math.min(height - OTHER_HEIGHT, 380))];
  }

  return { bindings, draw, afterDraw, viewport };
}

export default widget({ bundle: "tooth", label: "Gear teeth" }, start);
