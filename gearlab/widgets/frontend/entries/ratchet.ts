/** The Ratchet view. It owns only the chosen gear, the arrow under the pointer, cleared bests, and whether the rules are open. */

import { Coach } from "../puzzle/coach";
import { bringIntoView, CodeBox, rulesPanel } from "../puzzle/parts";
import type { Advice, RailGear, RatchetSnapshot, Win } from "../snapshots";
import { Autosave } from "../storage/autosave";
import { readBest, saveBest, watchBest } from "../storage/best-scores";
import { button, dropdown, heading, status } from "../view/controls";
import { type Art, h, picture, type VNode } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

type Turn = [gear: number, step: number];

/** Pitch diameters in pixels. The least leaves room for two arrows under each gear. */
const MIN_DIAMETER = 94;
const MAX_DIAMETER = 132;
/** Beside a gear on an upright rail: a clutch on one side, and two arrows on the other. */
const UPRIGHT_SIDES_WIDTH = 116;
/** From this width, a gear on an upright rail has its mark beside its arrows, and not above them. */
const MIN_ROOMY_WIDTH = 320;
const MARK_WIDTH = 84;
const STACKED_PLATE_HEIGHT = 67;
/** The height that is not the gears', on a level rail and on an upright one. */
const OTHER_HEIGHT = 365;
const UPRIGHT_OTHER_HEIGHT = 152;
const TONES = { playing: "plain", won: "good", lost: "fault" };

/** A clutch's two plates, pressed together or apart. */
function clutchPlates(engaged: boolean): Art {
  const plate = `M${engaged ? 0.5 : 4}-8h4v6H15v4H${engaged ? 4.5 : 8}v6h-4z`;
  const sides = [1, -1].map((side) => `<path d="${plate}" transform="scale(${side})"/>`);
  return ['<svg viewBox="-16 -9 32 18"></svg>', ...sides];
}

/** The label over a gear, which shows the step that it is about to take. */
function stepLabel(step: number): VNode {
  const label = (tone: string | null, text: string) =>
    h("span.step", { "aria-hidden": true, "data-tone": tone }, text);
  if (!step) return label(null, "");
  return step > 0 ? label("cw", "↻ +1") : label("ccw", "↺ −1");
}

function start(context: ViewContext<RatchetSnapshot>): View {
  const { connection } = context;
  let choice = 0;
  let preview: Turn | null = null;
  /** The best that was cleared, for each size. */
  const cleared = new Map<string, number>();
  let areRulesOpen = false;
  const coach = new Coach(context.redraw);
  const codeBox = new CodeBox(context, () => showRules(false));
  watchBest(context.redraw, context.signal);

  const chosen = () => Math.min(choice, context.snapshot.gears.length - 1);
  const isFinished = () => context.snapshot.status !== "playing";

  function showRules(open: boolean): void {
    areRulesOpen = open;
    context.redraw();
    bringIntoView(context.root);
  }

  /** Make a move, with the board in view. */
  function play(move: string, ...args: unknown[]): Promise<unknown> {
    if (areRulesOpen) showRules(false);
    return connection.send(move, ...args);
  }

  /** Make a move that brings another board, or adds to what is said under it. */
  async function playInView(move: string, ...args: unknown[]): Promise<void> {
    await play(move, ...args);
    bringIntoView(context.root);
  }

  function choose(gear: number): void {
    if (gear < 0 || gear >= context.snapshot.gears.length) return;
    choice = gear;
    context.redraw();
  }

  async function turn(gear: number, step: number): Promise<void> {
    choice = gear;
    const win = (await play("turn", gear, step)) as Win | undefined;
    if (win) saveBest(win.size, win.turns);
  }

  /** Skip a move that the snapshot rules out, unless newer moves are still on their way. */
  const unless = (ruledOut: boolean, move: () => unknown) => {
    if (!ruledOut || !connection.settled) move();
  };

  const bindings = (): KeyBinding[] => [
    { keys: [..."123456789"], label: "1–9", action: "choose a gear", run: choose },
    {
      keys: ["arrowup", "arrowdown"],
      label: "↑ ↓",
      action: "previous, next",
      run: (down) => choose(chosen() + (down ? 1 : -1)),
    },
    {
      keys: ["arrowleft", "arrowright"],
      label: "← →",
      action: "turn",
      run: (right) => unless(isFinished(), () => turn(chosen(), right ? 1 : -1)),
    },
    {
      keys: ["c"],
      label: "C",
      action: "clutch after it",
      run: () => {
        const hasClutch = chosen() < context.snapshot.clutches.length;
        if (hasClutch) unless(isFinished(), () => play("toggle", chosen()));
      },
    },
    {
      keys: ["u", "undo"],
      label: "U",
      action: "undo",
      run: () => unless(!context.snapshot.canUndo, () => play("undo")),
    },
    {
      keys: ["h"],
      label: "H",
      action: "hint",
      run: () => unless(isFinished(), () => playInView("hint")),
    },
    { keys: ["r"], label: "R", action: "retry", run: () => play("retry") },
    { keys: ["n"], label: "N", action: "new", run: () => playInView("new") },
    { keys: areRulesOpen ? ["escape"] : [], label: "", action: "", run: () => showRules(false) },
  ];

  function arrow(gear: number, step: number): VNode {
    const show = (turn: Turn | null) => () => {
      preview = turn;
      // Focus can leave in the middle of a redraw, when a smaller board removes this arrow.
      queueMicrotask(context.redraw);
    };
    const hinted = context.snapshot.advice?.turn;
    return button(
      ".arrow",
      () => turn(gear, step),
      {
        off: isFinished(),
        "data-fast": true,
        "aria-label": `Turn gear ${gear + 1} ${step > 0 ? "forward" : "backward"}`,
        "data-hinted": hinted?.[0] === gear && hinted[1] === step,
        "data-coached": coach.pointsAt(`arrow ${gear} ${step}`),
        onpointerenter: show([gear, step]),
        onpointerleave: show(null),
        onfocus: show([gear, step]),
        onblur: show(null),
      },
      step > 0 ? "→" : "←",
    );
  }

  function clutch(index: number, engaged: boolean, style: string): VNode {
    return button(
      ".clutch",
      () => connection.send("toggle", index),
      {
        off: isFinished(),
        "aria-label": `Clutch between gears ${index + 1} and ${index + 2}`,
        "aria-pressed": engaged,
        style,
        "data-hinted": context.snapshot.advice?.clutches.includes(index),
        "data-coached": coach.pointsAt(`clutch ${index}`),
      },
      picture("span", clutchPlates(engaged), { "aria-hidden": true }),
      h("span.state", { "aria-hidden": true, "data-state": engaged ? "engaged" : "released" }),
    );
  }

  /** The step that a gear would take if the arrow under the pointer were pressed. */
  function previewedStep(index: number): number {
    if (!preview || isFinished()) return 0;
    const [turned, step] = preview;
    return (context.snapshot.gears[turned]?.drives[index] ?? 0) * step;
  }

  /** A gear with its mark, arrows and next clutch. `slide` gives a style that shifts by gaps. */
  function station(gear: RailGear, index: number, slide: (gaps: number) => string): VNode {
    const { gears, clutches } = context.snapshot;
    const step = previewedStep(index);
    const engaged = clutches[index];
    // A released clutch pushes the gears on its two sides apart, so it stays under the finger.
    let shift = 0;
    for (const [at, isEngaged] of clutches.entries()) {
      if (!isEngaged) shift += at < index ? 0.5 : -0.5;
    }
    return h(
      "div.station",
      {
        "data-chosen": index === chosen(),
        style: `${slide(shift)};z-index:${gears.length - index};--n:${index}`,
      },
      picture("div.dial", gear.art, { onclick: () => choose(index) }),
      stepLabel(step),
      h(
        "div.plate",
        {},
        h(
          "div.mark",
          { "data-on-mark": gear.onMark, "aria-hidden": true },
          h("span.number", {}, index + 1),
          h("span", {}, gear.onMark ? "✓ " : "mark ", h("b", {}, gear.mark)),
        ),
        h("div.arrows", {}, arrow(index, -1), arrow(index, 1)),
      ),
      engaged !== undefined && clutch(index, engaged, slide(engaged ? 0 : 0.5)),
    );
  }

  function rail(): VNode {
    const { gears, gearWidth, gap, minDiameter } = context.snapshot;
    const length = gearWidth + (gears.length - 1) * (1 + gap);
    const byWidth = context.width / length;
    const byHeight = Math.max(MIN_DIAMETER, (context.height - OTHER_HEIGHT) / gearWidth);
    const upright = byWidth < MIN_DIAMETER;
    const isRoomy = context.width >= MIN_ROOMY_WIDTH;
    const sides = UPRIGHT_SIDES_WIDTH + (isRoomy ? MARK_WIDTH : 0);
    const uprightFit = Math.min(
      (context.width - sides) / gearWidth,
      (context.height - UPRIGHT_OTHER_HEIGHT) / length,
    );
    const fitting = upright
      ? Math.max(uprightFit, Math.ceil(minDiameter), isRoomy ? 0 : STACKED_PLATE_HEIGHT)
      : Math.min(byWidth, byHeight);
    const diameter = Math.floor(Math.min(MAX_DIAMETER, fitting));
    const slide = (gaps: number) => `translate:${upright ? "0 " : ""}${gaps * gap * diameter}px`;
    const style = `--d:${diameter}px;--reach:${gearWidth};--gap:${gap};--count:${gears.length};--sides:${sides}px`;
    return h(
      "div.rail",
      {
        "data-way": upright ? "down" : "across",
        "data-roomy": isRoomy,
        "data-won": context.snapshot.status === "won",
        style,
      },
      gears.map((gear, index) => station(gear, index, slide)),
    );
  }

  function advice({ lead, steps, turn }: Advice): VNode {
    return h(
      "div.advice",
      {},
      h("b", {}, lead),
      steps.length > 0 &&
        h(
          "ol",
          {},
          steps.map((step) => h("li", {}, step)),
        ),
      turn && button("", () => connection.send("step"), {}, "Play this turn"),
    );
  }

  /** Clear best, which then undoes itself until a win is as good. */
  function bestButton(size: string, best: number | null): VNode {
    const old = cleared.get(size);
    if (old && old < (best ?? Infinity)) {
      return button("", () => saveBest(size, old), {}, "Restore best");
    }
    const clear = () => {
      if (best) cleared.set(size, best);
      saveBest(size, null);
    };
    return button("", clear, { off: !best }, "Clear best");
  }

  function draw({ offer, messageArea, help }: SharedParts) {
    const snapshot = context.snapshot;
    const { size } = snapshot;
    const best = size ? readBest(size) : null;
    const sizes = [...snapshot.sizes, ...(size ? [] : ["custom"])];
    const send = (move: string) => () => playInView(move);
    const isQuiet = !areRulesOpen && !snapshot.advice && !snapshot.autosave.offer;
    coach.update(snapshot.coaching, isQuiet);
    const spoken = `${snapshot.detail} Gear ${chosen() + 1} is chosen.`;
    const rules = button(
      areRulesOpen ? ".primary" : "",
      () => showRules(!areRulesOpen),
      { "aria-expanded": areRulesOpen },
      areRulesOpen ? "Back" : "Rules",
    );
    return [
      heading("Ratchet", {
        "On mark": `${snapshot.onMark} of ${snapshot.gears.length}`,
        "Turns left": snapshot.turnsLeft,
        Par: snapshot.par,
        Best: best ?? "–",
      }),
      areRulesOpen ? rulesPanel(snapshot.rules) : rail(),
      messageArea(status(TONES[snapshot.status], snapshot.message, spoken), coach.bubble(), offer),
      h("div", { "aria-live": "polite" }, snapshot.advice && advice(snapshot.advice)),
      h(
        "div.buttons",
        {},
        h(
          "div.row.play",
          {},
          button("", send("undo"), { off: !snapshot.canUndo }, "Undo"),
          button("", send("hint"), { off: isFinished() }, "Hint"),
          button(snapshot.status === "lost" ? ".primary" : "", send("retry"), {}, "Retry"),
          button(snapshot.status === "won" ? ".primary" : "", send("new"), {}, "New puzzle"),
          rules,
        ),
        h(
          "div.row",
          {},
          dropdown(
            "Train",
            sizes.map((name) => [name, name]),
            size ?? "custom",
            (name) => playInView("size", name),
          ),
          button("", send("solution"), {}, snapshot.solving ? "Hide solution" : "Show solution"),
          bestButton(size ?? "", best),
        ),
      ),
      h("div.foot", {}, h("div", {}, help), codeBox.draw(snapshot.code)),
    ];
  }

  return { bindings, draw, viewport: () => [context.width, context.height] };
}

export default widget({ bundle: "ratchet", label: "Ratchet puzzle", Autosave }, start);
