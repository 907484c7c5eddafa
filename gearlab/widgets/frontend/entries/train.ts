/** The TrainWidget view. Each view has its own clock, pace and count. */

import { button, dropdown, heading, status } from "../controls";
import { Counts } from "../counts";
import { h, holder, type Tag } from "../dom";
import type { Binding } from "../keys";
import { Levers } from "../levers";
import { memberAt, Player, storyHeight } from "../player";
import type { Room } from "../rooms";
import type { AnimatedPicture, Crank, InputSlider, NoTrain, TrainSnapshot } from "../snapshots";
import { type Fittings, type Frame, type View, widget } from "../view";

/** In a wide frame: the width of the table, and the height that is not the picture's. */
const SIDE = 340;
const REST = 172;
const NOTE = 36;
const ROW = 52;
const COUNT_MS = 150;
const ARROWS: Record<string, string> = { cw: "↻", ccw: "↺" };

function counted(turns: number): string {
  const text = Math.abs(turns) < 1e9 ? turns.toFixed(2) : turns.toExponential(2);
  return text.replace(/^-(?=0\.00$)/, "").replace("-", "−");
}

function start(frame: Frame<TrainSnapshot | NoTrain>): View {
  const { link, root } = frame;
  const player = new Player(frame, count);
  const levers = new Levers(frame);
  const counts = new Counts();
  /** Where each slider was left, until Python has caught up. */
  const slid = new Map<string, number>();
  let factor = 1;
  let timer: number | undefined;
  let grip: number | undefined;
  frame.signal.addEventListener("abort", () => clearTimeout(timer));

  /** Counts change too often to go through a redraw, which would disturb an open dropdown. */
  function count(): void {
    clearTimeout(timer);
    const now = levers.shown;
    if (!now.stage || frame.signal.aborted) return;
    const { rows, crank, stage } = now;
    root.querySelectorAll(".gl-count").forEach((cell, index) => {
      const { member = "", less = "", isCounted } = rows[index] ?? {};
      const [own, carried = 0] = [member, less].map((each) => counts.of(each, player.turns));
      cell.textContent = own === undefined || !isCounted ? "–" : counted(own - carried);
    });
    if (player.running) timer = setTimeout(count, COUNT_MS);
    const turns = stage.jammed ? 0 : crank.sense * player.turns;
    const dial = root.querySelector(".gl-crank");
    // A screen reader would read out every change, so a running crank keeps quiet.
    dial?.setAttribute(
      "aria-valuenow",
      `${player.running ? 0 : Math.round(360 * (turns - Math.floor(turns)))}`,
    );
    dial?.setAttribute("aria-valuetext", player.running ? "turning" : `${counted(turns)} turns`);
  }

  /** The speeds on offer reach far enough for the slowest gear to be seen turning. */
  function factors(stage: AnimatedPicture): number[] {
    const rates = stage.teethRates.map(([, rate]) => rate).filter(Boolean);
    const spread = Math.max(...rates, 0) / Math.min(...rates);
    const further = [1e2, 1e3, 1e4, 1e5, 1e6].filter((each) => each < 3 * spread);
    const top = Player.topPace(stage) / Player.easyPace(stage);
    return [0.25, 0.5, 1, 2, 5, 20, ...further].filter((each) => each <= Math.max(top, 1));
  }

  function reset(): void {
    counts.clear();
    player.reset();
  }

  function setFactor(chosen?: number): void {
    factor = chosen ?? factor;
    frame.redraw();
  }

  function bindings(): Binding[] {
    const now = levers.shown;
    if (!now.stage) return [];
    const { stage, crank, carriers, hasSide, lever } = now;
    const turn = (size: number) => (index: number) =>
      player.turn(crank.sense * size * (index % 2 ? 1 : -1), true);
    const speeds = factors(stage);
    // A slider that has the keyboard keeps its own keys.
    const unlessSliding = (keys: string[]) => (root.querySelector("input:focus") ? [] : keys);
    const arrows = unlessSliding(["arrowleft", "arrowright", "arrowdown", "arrowup"]);
    return [
      player.binding(),
      { keys: arrows, shown: "← →", does: "crank", repeats: true, run: turn(1 / 8) },
      { keys: ["t"], shown: "T", does: "one whole turn", run: () => turn(1)(1) },
      { keys: unlessSliding(["pagedown", "pageup"]), shown: "", does: "", run: turn(1) },
      {
        keys: ["-", "+", "="],
        shown: "− +",
        does: "speed",
        run: (index) => setFactor(speeds[speeds.indexOf(factor) + (index ? 1 : -1)]),
      },
      {
        keys: ["b", "n"],
        shown: "B N",
        does: "choose a gear",
        run: (index) => link.send("step", index ? 1 : -1),
      },
      {
        keys: ["v"],
        shown: carriers.length ? "V" : "",
        does: "view from",
        run: () => link.send("view"),
      },
      {
        keys: ["s"],
        shown: hasSide ? "S" : "",
        does: "side view",
        run: () => hasSide && link.send("flip"),
      },
      ...(lever ? levers.bindings(lever) : []),
      { keys: ["r"], shown: "R", does: "reset count", run: reset },
    ];
  }

  function crank({ name, sense }: Crank): Tag {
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

  function slider({ member, label, step, last, speed }: InputSlider): Tag {
    const oninput = ({ target }: Event) => {
      slid.set(member, (target as HTMLInputElement).valueAsNumber);
      link.send("drive", member, slid.get(member));
    };
    const value = link.settled ? step : (slid.get(member) ?? step);
    const props = { type: "range", max: last, value, "aria-valuetext": speed, oninput };
    return h("label.field.input", {}, label, h("input", props), h("b", {}, speed));
  }

  /** The height that is not the picture's, apart from its note. */
  function rest(now: TrainSnapshot | NoTrain): number {
    if (!now.stage) return REST;
    const rows = now.lever ? 1 : Math.max(now.inputs.length - 1, 0);
    return REST + rows * ROW + storyHeight(now.story, frame.width);
  }

  function table({ heads, rows, more, chosen, riding }: TrainSnapshot): Tag {
    const headings = heads.map((name) => h("th", { scope: "col" }, name));
    const lines = rows.map(({ member, name, role, teeth, speed, direction, tone }) =>
      h(
        "tr",
        { "data-chosen": member === chosen },
        h("th", { scope: "row" }, name, h("small", {}, role && ` ${role}`)),
        h("td", {}, teeth),
        h(
          "td",
          { "data-tone": tone },
          speed,
          h("span.way", { "aria-hidden": true }, ARROWS[tone] ?? ""),
          h("span.spoken", {}, ` ${direction}`),
        ),
        holder("td.count"),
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
        h("thead", {}, h("tr", {}, headings)),
        h("tbody", {}, lines),
      ),
    );
  }

  function draw({ said, help }: Fittings) {
    const now = levers.shown;
    if (!now.stage) return [heading("Train", {}), said(status("plain", now.message, ""))];
    const { stage } = now;
    const speeds = factors(stage);
    if (!speeds.includes(factor)) factor = 1;
    const choose = (member: string | null) => link.send("choose", member || null);
    const onclick = (event: Event) => {
      const name = memberAt(event);
      if (!(event.target as Element).closest(".gl-coupling"))
        choose(name === now.chosen ? null : name);
      else if (now.lever) levers.work(name ?? undefined);
    };
    const drawing = [player.picture(stage, { onclick }), h("p.note", {}, now.note)];
    const shown = h("div.show", { tabindex: 0, role: "group", "aria-label": "Picture" }, drawing);
    const message = said(status(stage.jammed ? "fault" : "plain", now.message, ""));
    // On a phone, what a lever does is said beside it, and not a screen or two below.
    const isSaidFirst = now.lever && !frame.isWide;
    return [
      heading(
        now.title,
        now.figures,
        now.inputs.length > 0 && h("div.inputs", {}, now.inputs.map(slider)),
      ),
      now.lever && levers.draw(now.lever),
      isSaidFirst && message,
      h(
        "div.watch",
        { style: `--rest:${rest(now)}px` },
        shown,
        h("div.aside", {}, table(now), !now.lever && crank(now.crank), !isSaidFirst && message),
      ),
      h(
        "div.row",
        {},
        player.button(stage.jammed),
        button("", reset, {}, "Reset count"),
        dropdown(
          "Speed",
          speeds.map((each) => [`${each}`, `${each.toLocaleString("en")}×`]),
          `${factor}`,
          (value) => setFactor(+value),
        ),
        dropdown("Gear", [["", "none"], ...now.members], now.chosen ?? "", choose),
        now.hasSide &&
          button("", () => link.send("flip"), {}, now.view === "side" ? "Plan view" : "Side view"),
        now.carriers.length > 0 &&
          dropdown("View from", [["", "the frame"], ...now.carriers], now.riding ?? "", (carrier) =>
            link.send("ride", carrier || null),
          ),
      ),
      help,
      now.story && h("p.story", {}, now.story),
    ];
  }

  function drawn(): void {
    levers.prepare();
    const now = levers.shown;
    if (!now.stage) return;
    const { stage, chosen, lit } = now;
    counts.follow(now.rows, now.edition, () => player.reset());
    player.drawn(stage, factor * Player.easyPace(stage));
    player.mark("chosen", (member) => member === chosen);
    player.mark("dim", (member) => chosen !== undefined && !lit.includes(member));
    count();
  }

  function room(): Room {
    const { width, height, isWide } = frame;
    const spare = Math.max(height - rest(frame.snapshot) - NOTE, 150);
    return isWide ? [width - SIDE, Math.min(spare, 480)] : [width, 440];
  }

  return { bindings, draw, drawn, room };
}

export default widget({ bundle: "train", label: "Gear train" }, start);
