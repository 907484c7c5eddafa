/** The Ratchet view. It owns only the chosen gear, the arrow under the pointer and cleared bests. */

import { offerBest, readBest, watchBest } from "../best";
import { button, dropdown, heading, status } from "../controls";
import { type Art, h, picture, type Tag } from "../dom";
import { Keeper } from "../keeper";
import type { Binding } from "../keys";
import type { Advice, RailGear, RatchetSnapshot, Win } from "../snapshots";
import { type Fittings, type Frame, type View, widget } from "../view";

type Turn = [gear: number, step: number];

/** Pitch diameters in pixels. The least leaves room for two arrows under each gear. */
const LEAST = 94;
const MOST = 132;
/** Beside a gear on an upright rail: a clutch on one side, and two arrows on the other. */
const SIDES = 116;
/** The least whole width of a gear, at which Python's numbers on it can still be read. */
const LEGIBLE = 114;
/** The height that is not the gears'. */
const REST = 365;
const TONES = { playing: "plain", won: "good", lost: "fault" };

/** A clutch's two plates, pressed together or apart. */
function plates(engaged: boolean): Art {
  const plate = `M${engaged ? 0.5 : 4}-8h4v6H15v4H${engaged ? 4.5 : 8}v6h-4z`;
  const sides = [1, -1].map((side) => `<path d="${plate}" transform="scale(${side})"/>`);
  return ['<svg viewBox="-16 -9 32 18"></svg>', ...sides];
}

function start(frame: Frame<RatchetSnapshot>): View {
  const { link } = frame;
  let choice = 0;
  let preview: Turn | null = null;
  /** The best that was cleared, for each size. */
  const cleared = new Map<string, number>();
  watchBest(frame.redraw, frame.signal);

  const chosen = () => Math.min(choice, frame.snapshot.gears.length - 1);
  const finished = () => frame.snapshot.status !== "playing";

  function choose(gear: number): void {
    if (gear < 0 || gear >= frame.snapshot.gears.length) return;
    choice = gear;
    frame.redraw();
  }

  async function turn(gear: number, step: number): Promise<void> {
    choice = gear;
    const win = (await link.send("turn", gear, step)) as Win | undefined;
    if (win) offerBest(win.size, win.turns);
  }

  /** Skip a move that the snapshot rules out, unless newer moves are still on their way. */
  const unless = (ruledOut: boolean, move: () => unknown) => (ruledOut && link.settled) || move();

  const bindings = (): Binding[] => [
    { keys: [..."123456789"], shown: "1–9", does: "choose a gear", run: choose },
    {
      keys: ["arrowup", "arrowdown"],
      shown: "↑ ↓",
      does: "previous, next",
      run: (down) => choose(chosen() + (down ? 1 : -1)),
    },
    {
      keys: ["arrowleft", "arrowright"],
      shown: "← →",
      does: "turn",
      run: (right) => unless(finished(), () => turn(chosen(), right ? 1 : -1)),
    },
    {
      keys: ["c"],
      shown: "C",
      does: "clutch after it",
      run: () =>
        chosen() < frame.snapshot.clutches.length &&
        unless(finished(), () => link.send("toggle", chosen())),
    },
    {
      keys: ["u", "undo"],
      shown: "U",
      does: "undo",
      run: () => unless(!frame.snapshot.canUndo, () => link.send("undo")),
    },
    {
      keys: ["h"],
      shown: "H",
      does: "hint",
      run: () => unless(finished(), () => link.send("hint")),
    },
    { keys: ["r"], shown: "R", does: "retry", run: () => link.send("retry") },
    { keys: ["n"], shown: "N", does: "new", run: () => link.send("new") },
  ];

  function arrow(gear: number, step: number): Tag {
    const show = (turn: Turn | null) => () => {
      preview = turn;
      // Focus can leave in the middle of a redraw, when a smaller board removes this arrow.
      queueMicrotask(frame.redraw);
    };
    const hinted = frame.snapshot.advice?.turn;
    return button(
      ".arrow",
      () => turn(gear, step),
      {
        off: finished(),
        "data-fast": true,
        "aria-label": `Turn gear ${gear + 1} ${step > 0 ? "forward" : "backward"}`,
        "data-hinted": hinted?.[0] === gear && hinted[1] === step,
        onpointerenter: show([gear, step]),
        onpointerleave: show(null),
        onfocus: show([gear, step]),
        onblur: show(null),
      },
      step > 0 ? "→" : "←",
    );
  }

  function clutch(index: number, engaged: boolean, style: string): Tag {
    return button(
      ".clutch",
      () => link.send("toggle", index),
      {
        off: finished(),
        "aria-label": `Clutch between gears ${index + 1} and ${index + 2}`,
        "aria-pressed": engaged,
        style,
        "data-hinted": frame.snapshot.advice?.clutches.includes(index),
      },
      picture("span", plates(engaged), { "aria-hidden": true }),
      h("span.state", { "aria-hidden": true, "data-state": engaged ? "engaged" : "released" }),
    );
  }

  /** `slide` gives the style that moves something along the rail, by so many gaps. */
  function station(gear: RailGear, index: number, slide: (gaps: number) => string): Tag {
    const { gears, clutches } = frame.snapshot;
    const step = preview && !finished() ? (gears[preview[0]]?.drives[index] ?? 0) * preview[1] : 0;
    const engaged = clutches[index];
    // A released clutch pushes the gears on its two sides apart, so it stays under the finger.
    const push = (on: boolean, clutch: number) => (on ? 0 : clutch < index ? 0.5 : -0.5);
    const shift = clutches.map(push).reduce((sum: number, each) => sum + each, 0);
    return h(
      "div.station",
      {
        "data-chosen": index === chosen(),
        style: `${slide(shift)};z-index:${gears.length - index}`,
      },
      picture("div.dial", gear.art, { onclick: () => choose(index) }),
      h(
        "span.step",
        { "aria-hidden": true, "data-tone": step ? (step > 0 ? "cw" : "ccw") : null },
        step > 0 ? "↻ +1" : step < 0 ? "↺ −1" : "",
      ),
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

  function rail(): Tag {
    const { gears, reach, gap } = frame.snapshot;
    const across = frame.width / (reach + (gears.length - 1) * (1 + gap));
    const upright = across < LEAST;
    const low = Math.max(LEAST, (frame.height - REST) / reach);
    const fitting = upright
      ? Math.max(frame.width - SIDES, LEGIBLE) / reach
      : Math.min(across, low);
    const diameter = Math.floor(Math.min(MOST, fitting));
    const slide = (gaps: number) => `translate:${upright ? "0 " : ""}${gaps * gap * diameter}px`;
    const style = `--d:${diameter}px;--reach:${reach};--gap:${gap};--count:${gears.length}`;
    return h(
      "div.rail",
      { "data-way": upright ? "down" : "across", style },
      gears.map((gear, index) => station(gear, index, slide)),
    );
  }

  function advice({ lead, steps, turn }: Advice): Tag {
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
      turn && button("", () => link.send("step"), {}, "Play this turn"),
    );
  }

  function share(code: string): Tag {
    const onsubmit = async (event: Event) => {
      event.preventDefault();
      await link.send("code", new FormData(event.target as HTMLFormElement).get("code"));
      if (!link.trouble) frame.root.focus({ preventScroll: true });
    };
    const input = h("input", { name: "code", autocomplete: "off", spellcheck: "false" });
    return h(
      "details.share",
      {},
      h("summary", {}, "Puzzle code"),
      h("p", {}, "This puzzle is ", h("code", {}, code)),
      h(
        "form.row",
        { onsubmit },
        h("label.field", {}, "Another code", input),
        h("button", {}, "Open"),
      ),
    );
  }

  /** Clear best, which then undoes itself until a win is as good. */
  function bestButton(size: string, best: number | null): Tag {
    const old = cleared.get(size);
    if (old && old < (best ?? Infinity)) {
      return button("", () => offerBest(size, old), {}, "Restore best");
    }
    const clear = () => {
      if (best) cleared.set(size, best);
      offerBest(size, null);
    };
    return button("", clear, { off: !best }, "Clear best");
  }

  function draw({ offer, said, help }: Fittings) {
    const now = frame.snapshot;
    const { size } = now;
    const best = size ? readBest(size) : null;
    const sizes = [...now.sizes, ...(size ? [] : ["custom"])];
    const send = (move: string) => () => link.send(move);
    return [
      heading(
        "Ratchet",
        {
          "On mark": `${now.onMark} of ${now.gears.length}`,
          "Turns left": now.turnsLeft,
          Par: now.par,
          Best: best ?? "–",
        },
        offer,
      ),
      rail(),
      said(status(TONES[now.status], now.message, `${now.detail} Gear ${chosen() + 1} is chosen.`)),
      h("div", { "aria-live": "polite" }, now.advice && advice(now.advice)),
      h(
        "div.row",
        {},
        dropdown(
          "Train",
          sizes.map((name) => [name, name]),
          size ?? "custom",
          (name) => link.send("size", name),
        ),
        button(now.status === "won" ? ".primary" : "", send("new"), {}, "New puzzle"),
        button(now.status === "lost" ? ".primary" : "", send("retry"), {}, "Retry"),
        button("", send("undo"), { off: !now.canUndo }, "Undo"),
        button("", send("hint"), { off: finished() }, "Hint"),
        button("", send("solution"), {}, now.solving ? "Hide solution" : "Show solution"),
        bestButton(size ?? "", best),
      ),
      h("div.foot", {}, help, share(now.code)),
    ];
  }

  return { bindings, draw };
}

export default widget({ bundle: "ratchet", label: "Ratchet puzzle", Keeper }, start);
