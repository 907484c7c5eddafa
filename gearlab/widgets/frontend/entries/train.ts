/** The TrainWidget view. Each view has its own clock, pace and count. */

import { memberAt, Player, storyHeight } from "../animation/player";
import type { Viewport } from "../connection/viewport";
import type { AnimatedPicture, Crank, InputSlider, NoTrain, TrainSnapshot } from "../snapshots";
import { Shifter } from "../train/shifter";
import { SolidPicture } from "../train/solid-picture";
import { TurnCounter } from "../train/turn-counter";
import { button, dropdown, heading, status } from "../view/controls";
import { h, unmanaged, type VNode } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

/** In a wide view: the width of the table, and the height that is not the picture's. */
const SIDE_WIDTH = 340;
const OTHER_HEIGHT = 172;
/** The heights of the picture's note, and of a row of shift buttons or sliders. */
const NOTE_HEIGHT = 36;
const ROW_HEIGHT = 52;
/** How often the counts of turns are written, while the train runs. */
const COUNT_MS = 150;
const VIEW_LABELS = { "3d": "3D view", plan: "Plan view", side: "Side view" };
const ARROWS: Record<string, string> = { cw: "↻", ccw: "↺" };

function formatTurns(turns: number): string {
  const text = Math.abs(turns) < 1e9 ? turns.toFixed(2) : turns.toExponential(2);
  return text.replace(/^-(?=0\.00$)/, "").replace("-", "−");
}

function start(context: ViewContext<TrainSnapshot | NoTrain>): View {
  const { connection, root } = context;
  const player = new Player(context, () => {
    writeCounts();
    solid.invalidate();
  });
  const shiftControls = new Shifter(context);
  const counter = new TurnCounter();
  const solid = new SolidPicture(context, player, press);
  /** Where each slider was left, until Python has caught up. */
  const sliderSteps = new Map<string, number>();
  /** A choice, which the table and the model show without waiting for Python. */
  let unanswered: { member?: string } | undefined;
  let factor = 1;
  let timer: number | undefined;
  /** While the crank is dragged, the pointer's last bearing from its centre, in turns. */
  let grip: number | undefined;
  context.signal.addEventListener("abort", () => clearTimeout(timer));

  /** Counts change too often to go through a redraw, which would disturb an open dropdown. */
  function writeCounts(): void {
    clearTimeout(timer);
    const snapshot = shiftControls.shown;
    if (!snapshot.picture || context.signal.aborted) return;
    const { rows, crank, picture } = snapshot;
    root.querySelectorAll(".gl-count").forEach((cell, index) => {
      const { member = "", relativeTo = "", isCounted } = rows[index] ?? {};
      const own = counter.turnsOf(member, player.turns);
      const carried = counter.turnsOf(relativeTo, player.turns) ?? 0;
      cell.textContent = own === undefined || !isCounted ? "–" : formatTurns(own - carried);
    });
    if (player.running) timer = setTimeout(writeCounts, COUNT_MS);
    const turns = picture.jammed ? 0 : crank.sense * player.turns;
    const dial = root.querySelector(".gl-crank");
    // A screen reader would read out every change, so a running crank keeps quiet.
    const degrees = player.running ? 0 : Math.round(360 * (turns - Math.floor(turns)));
    dial?.setAttribute("aria-valuenow", `${degrees}`);
    dial?.setAttribute(
      "aria-valuetext",
      player.running ? "turning" : `${formatTurns(turns)} turns`,
    );
  }

  /** The speeds on offer reach far enough for the slowest gear to be seen turning. */
  function speedFactors(picture: AnimatedPicture): number[] {
    const rates = picture.teethRates.map(([, rate]) => rate).filter(Boolean);
    const spread = Math.max(...rates, 0) / Math.min(...rates);
    const further = [1e2, 1e3, 1e4, 1e5, 1e6].filter((each) => each < 3 * spread);
    const top = Player.topPace(picture) / Player.easyPace(picture);
    return [0.25, 0.5, 1, 2, 5, 20, ...further].filter((each) => each <= Math.max(top, 1));
  }

  async function choose(member: string | null): Promise<void> {
    const choice = { member: member || undefined };
    const answer = connection.send("choose", member || null);
    unanswered = choice;
    context.redraw();
    await answer;
    if (unanswered === choice) unanswered = undefined;
  }

  function chosenIn({ chosen }: TrainSnapshot): string | undefined {
    return unanswered && !connection.settled ? unanswered.member : chosen;
  }

  /** Act on a click in the picture or the table: on a clutch or a brake, a member, or nothing. */
  function press(name: string | null, isCoupling = false): void {
    const snapshot = shiftControls.shown;
    if (!snapshot.picture) return;
    if (!isCoupling) choose(name === chosenIn(snapshot) ? null : name);
    else if (snapshot.shifter) shiftControls.toggle(name ?? undefined);
  }

  function look(view: string): void {
    if (view === "3d") solid.tryAgain();
    connection.send("look", view);
  }

  function reset(): void {
    counter.clear();
    player.reset();
  }

  function setFactor(chosen?: number): void {
    factor = chosen ?? factor;
    context.redraw();
  }

  function bindings(): KeyBinding[] {
    const snapshot = shiftControls.shown;
    if (!snapshot.picture) return [];
    const { picture, crank, carriers, views, shifter } = snapshot;
    const hasSide = views.includes("side");
    const turn = (turns: number) => player.turn(crank.sense * turns, true);
    // Each list of keys has them in pairs: first the one for back, then the one for forward.
    const turning = (size: number) => (index: number) => turn(index % 2 ? size : -size);
    const speeds = speedFactors(picture);
    // A slider that has the keyboard keeps its own keys.
    const unlessSliding = (keys: string[]) => (root.querySelector("input:focus") ? [] : keys);
    const arrows = unlessSliding(["arrowleft", "arrowright", "arrowdown", "arrowup"]);
    return [
      player.binding(),
      { keys: arrows, label: "← →", action: "crank", repeats: true, run: turning(1 / 8) },
      { keys: ["t"], label: "T", action: "one whole turn", run: () => turn(1) },
      { keys: unlessSliding(["pagedown", "pageup"]), label: "", action: "", run: turning(1) },
      {
        keys: ["-", "+", "="],
        label: "− +",
        action: "speed",
        run: (index) => setFactor(speeds[speeds.indexOf(factor) + (index ? 1 : -1)]),
      },
      {
        keys: ["b", "n"],
        label: "B N",
        action: "choose a gear",
        run: (index) => connection.send("step", index ? 1 : -1),
      },
      {
        keys: ["v"],
        label: carriers.length ? "V" : "",
        action: "view from",
        run: () => connection.send("view"),
      },
      {
        keys: ["s"],
        label: hasSide ? "S" : "",
        action: "side view",
        run: () => hasSide && connection.send("flip"),
      },
      {
        keys: ["m"],
        label: views.includes("3d") && !solid.isShown(snapshot) ? "M" : "",
        action: "3D view",
        run: () => views.includes("3d") && look("3d"),
      },
      ...solid.bindings(snapshot),
      ...(shifter ? shiftControls.bindings(shifter) : []),
      { keys: ["r"], label: "R", action: "reset count", run: reset },
    ];
  }

  function crank({ name, sense }: Crank): VNode {
    const bearing = (event: PointerEvent) => {
      const { x, y, width } = (event.currentTarget as Element).getBoundingClientRect();
      return Math.atan2(event.clientY - y - width / 2, event.clientX - x - width / 2) / 2 / Math.PI;
    };
    const dial = h(
      "div.crank",
      {
        role: "slider",
        tabindex: 0,
        "aria-label": `Crank on ${name}`,
        "aria-valuemin": 0,
        "aria-valuemax": 360,
        onpointerdown: (event: PointerEvent) => {
          (event.currentTarget as Element).setPointerCapture(event.pointerId);
          grip = bearing(event);
          player.turn(0, false);
        },
        onpointermove: (event: PointerEvent) => {
          if (grip === undefined) return;
          const swept = bearing(event) - grip;
          grip += swept;
          player.turn(sense * (swept - Math.round(swept)), false);
        },
        onlostpointercapture: () => {
          grip = undefined;
        },
      },
      h("div.handle", { "data-speed": sense }),
    );
    return h("div.cranking", {}, dial, h("p", {}, "Drag the crank to turn ", h("b", {}, name)));
  }

  function slider({ member, label, step, last, speed }: InputSlider): VNode {
    const drive = (to: number) => {
      sliderSteps.set(member, to);
      connection.send("drive", member, to);
      context.redraw();
    };
    const oninput = ({ target }: Event) => drive((target as HTMLInputElement).valueAsNumber);
    const value = connection.settled ? step : (sliderSteps.get(member) ?? step);
    const props = { type: "range", max: last, value, "aria-valuetext": speed, oninput };
    const field = h("label.field.input", {}, label, h("input", props), h("b", {}, speed));
    if (context.isWide) return field;
    // A finger cannot find one step of a short slider.
    const nudge = (sign: string, name: string, to: number) => {
      const off = to < 0 || to > last;
      return button("", () => drive(to), { off, "aria-label": name, "data-fast": true }, sign);
    };
    return h("div.nudged", {}, field, nudge("−", "Less", value - 1), nudge("+", "More", value + 1));
  }

  /** The height that is not the picture's, apart from its note. */
  function otherHeight(snapshot: TrainSnapshot | NoTrain): number {
    if (!snapshot.picture) return OTHER_HEIGHT;
    const rows = snapshot.shifter ? 1 : Math.max(snapshot.inputs.length - 1, 0);
    return OTHER_HEIGHT + rows * ROW_HEIGHT + storyHeight(snapshot.story, context.width);
  }

  function table(snapshot: TrainSnapshot): VNode {
    const { headings, rows, more, riding } = snapshot;
    const chosen = chosenIn(snapshot);
    const headCells = headings.map((name) => h("th", { scope: "col" }, name));
    const lines = rows.map(({ member, name, role, teeth, speed, direction, tone }) =>
      h(
        "tr",
        { "data-chosen": member === chosen, onclick: () => press(member) },
        h("th", { scope: "row" }, name, h("small", {}, role && ` ${role}`)),
        h("td", {}, teeth),
        h(
          "td",
          { "data-tone": tone },
          speed,
          h("span.way", { "aria-hidden": true }, ARROWS[tone] ?? ""),
          h("span.spoken", {}, ` ${direction}`),
        ),
        unmanaged("td.count"),
      ),
    );
    const caption = [
      riding && "As seen from the carrier. ",
      more > 0 && `${more} more not listed.`,
    ];
    return h(
      "div.counts",
      { tabindex: 0, role: "group", "aria-label": "Speeds and turns" },
      h(
        "table",
        {},
        h("caption", {}, caption),
        h("thead", {}, h("tr", {}, headCells)),
        h("tbody", {}, lines),
      ),
    );
  }

  function draw({ messageArea, help }: SharedParts) {
    const snapshot = shiftControls.shown;
    if (!snapshot.picture)
      return [heading("Train", {}), messageArea(status("plain", snapshot.message, ""))];
    const { picture } = snapshot;
    const speeds = speedFactors(picture);
    if (!speeds.includes(factor)) factor = 1;
    const onclick = (event: Event) =>
      press(memberAt(event), !!(event.target as Element).closest(".gl-coupling"));
    const [width, height] = viewport();
    const isSolid = solid.isShown(snapshot);
    const shownView = isSolid ? "3d" : snapshot.projection;
    // The flat picture stays behind the model, since it is what is printed.
    const pictureArea = h(
      "div.show",
      { tabindex: 0, role: "group", "aria-label": "Picture", "data-view": shownView },
      player.picture(picture, { onclick }),
      solid.draw(snapshot, width, height + NOTE_HEIGHT),
      h("p.note", {}, solid.excuse(snapshot), snapshot.note),
    );
    const message = messageArea(status(picture.jammed ? "fault" : "plain", snapshot.message, ""));
    // On a phone, what a shift does is said beside its button, and not a screen or two below.
    const isMessageFirst = snapshot.shifter && !context.isWide;
    return [
      heading(
        snapshot.title,
        snapshot.figures,
        snapshot.inputs.length > 0 && h("div.inputs", {}, snapshot.inputs.map(slider)),
      ),
      snapshot.shifter && shiftControls.draw(snapshot.shifter),
      isMessageFirst && message,
      h(
        "div.watch",
        { style: `--rest:${otherHeight(snapshot)}px` },
        pictureArea,
        h(
          "div.aside",
          {},
          table(snapshot),
          !snapshot.shifter && crank(snapshot.crank),
          !isMessageFirst && message,
        ),
      ),
      h(
        "div.row",
        {},
        player.button(picture.jammed),
        button("", reset, {}, "Reset count"),
        dropdown(
          "Speed",
          speeds.map((each) => [`${each}`, `${each.toLocaleString("en")}×`]),
          `${factor}`,
          (value) => setFactor(+value),
        ),
        dropdown("Gear", [["", "none"], ...snapshot.members], chosenIn(snapshot) ?? "", choose),
        snapshot.views
          .filter((view) => view !== shownView)
          .map((view) => button("", () => look(view), {}, VIEW_LABELS[view])),
        snapshot.carriers.length > 0 &&
          dropdown(
            "View from",
            [["", "the frame"], ...snapshot.carriers],
            snapshot.riding ?? "",
            (carrier) => connection.send("ride", carrier || null),
          ),
      ),
      help,
      snapshot.story && h("p.story", {}, snapshot.story),
    ];
  }

  function afterDraw(): void {
    shiftControls.prefetcher.fill();
    const snapshot = shiftControls.shown;
    if (!snapshot.picture) {
      solid.close();
      return;
    }
    const { picture, chosen, lit } = snapshot;
    counter.update(snapshot.rows, snapshot.trainId, () => solid.carryOver(player.reset()));
    player.afterDraw(picture, factor * Player.easyPace(picture));
    solid.afterDraw(snapshot, chosenIn(snapshot));
    player.mark("chosen", (member) => member === chosen);
    player.mark("dim", (member) => chosen !== undefined && !lit.includes(member));
    writeCounts();
  }

  function viewport(): Viewport {
    const { width, height, isWide } = context;
    const spare = Math.max(height - otherHeight(context.snapshot) - NOTE_HEIGHT, 150);
    return isWide ? [width - SIDE_WIDTH, Math.min(spare, 480)] : [width, 440];
  }

  return { bindings, draw, afterDraw, viewport, loading: () => solid.loading };
}

export default widget({ bundle: "train", label: "Gear train" }, start);
