/** The Workbench view. It keeps only what is being typed or dragged. */

import { button, dropdown, entry, heading, status } from "../controls";
import { h, type Tag } from "../dom";
import { Dragger } from "../dragging";
import { Keeper } from "../keeper";
import type { Binding } from "../keys";
import { Player } from "../player";
import type { Room } from "../rooms";
import type { BenchGearSnapshot, WorkbenchSnapshot } from "../snapshots";
import { type Fittings, type Frame, type View, widget } from "../view";

/** In a wide frame: the width of the chosen gear's controls, and the height that is not the board's. */
const SIDE = 350;
const REST = 244;
const NUDGES = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, 1], arrowdown: [0, -1] };

const REFUSED = "The browser would not copy it. It is selected: press Ctrl+C, or ⌘C on a Mac.";

const typedIn = (event: Event) => (event.target as HTMLInputElement).value;

function start(frame: Frame<WorkbenchSnapshot>): View {
  const { link } = frame;
  const player = new Player(frame);
  const dragger = new Dragger(frame);
  let teeth = "20";
  /** Whether digits pressed on the board go on with `teeth`, or start a new number. */
  let typing = false;
  let neighbour = "";
  let showCode = false;
  /** The gear whose size is being typed. */
  let resizing = "";
  let copy = { code: "", failed: false };

  const send =
    (move: string, ...args: unknown[]) =>
    () => {
      typing = false;
      link.send(move, ...args);
    };
  const add = () => send("add", teeth)();
  const stack = () => send("stack", teeth)();

  function type(digit: number): void {
    teeth = (typing && teeth.length < 4 ? teeth : "") + digit;
    typing = true;
    frame.redraw();
  }

  function erase(): void {
    teeth = teeth.slice(0, -1);
    typing = true;
    frame.redraw();
  }

  function bindings(): Binding[] {
    const key = (name: string, does: string, run: () => void): Binding => ({
      keys: [name.toLowerCase()],
      shown: name,
      does,
      run,
    });
    const pair = (move: string) => (index: number) => send(move, index ? 1 : -1)();
    const nudge = (index: number) => send("nudge", ...(Object.values(NUDGES)[index] ?? []))();
    return [
      { keys: [..."0123456789"], shown: "0–9", does: "teeth", run: type },
      { keys: ["backspace"], shown: "", does: "", run: erase },
      key("A", "add", add),
      key("S", "stack", stack),
      { keys: ["b", "n"], shown: "B N", does: "choose", run: pair("step") },
      { keys: Object.keys(NUDGES), shown: "← ↑ ↓ →", does: "move", repeats: true, run: nudge },
      { keys: ["-", "+", "="], shown: "− +", does: "resize", repeats: true, run: pair("grow") },
      key("D", "driver", send("driver")),
      key("T", "target", send("target")),
      { ...key("X", "delete", send("delete")), keys: ["x", "delete"] },
      { ...key("Z", "undo", send("undo")), keys: ["z", "undo"] },
      { ...key("Y", "redo", send("redo")), keys: ["y", "redo"] },
      player.binding(),
    ];
  }

  function adding(): Tag {
    const oninput = (event: Event) => {
      teeth = typedIn(event);
    };
    return entry(
      "Teeth",
      { value: teeth, oninput, inputmode: "numeric", size: 3 },
      add,
      button(".primary", add, {}, "Add gear"),
      button("", stack, { off: !frame.snapshot.chosen }, "Stack gear"),
    );
  }

  function editing(gear: BenchGearSnapshot): Tag {
    const { gears } = frame.snapshot;
    const named = (list: BenchGearSnapshot[]) =>
      list.map(({ name, label }): [string, string] => [name, label]);
    const others = gears.filter(({ shaft }) => shaft !== gear.shaft);
    const other = (others.find(({ name }) => name === neighbour) ?? others[0])?.name;
    const oninput = () => {
      resizing = gear.name;
    };
    const onchange = (event: Event) => send("resize", typedIn(event), resizing || gear.name)();
    const step = (by: number, label: string, sign: string) =>
      button(".step", send("grow", by), { "aria-label": label, "data-fast": true }, sign);
    const cast = (role: string) =>
      button("", send(role), { off: gear.roles.includes(role) }, `Make ${role}`);
    return h(
      "div.editing",
      { role: "group", "aria-label": "The chosen gear" },
      h(
        "div.row",
        {},
        dropdown("Gear", named(gears), gear.name, (name) => send("choose", name)()),
      ),
      entry(
        "Size",
        { value: `${gear.teeth}`, oninput, onchange, inputmode: "numeric", size: 3 },
        () => {},
        step(-1, "One tooth fewer", "−"),
        step(1, "One tooth more", "+"),
      ),
      h("div.row", {}, cast("driver"), cast("target"), button("", send("delete"), {}, "Delete")),
      other !== undefined &&
        h(
          "div.row",
          {},
          dropdown("Move to", named(others), other, (name) => {
            neighbour = name;
            frame.redraw();
          }),
          button("", send("mesh", other), {}, "Mesh"),
        ),
    );
  }

  function python(): Tag {
    const { code } = frame.snapshot;
    const tryToCopy = async () => {
      frame.root.querySelector("textarea")?.select();
      const refused = () => true;
      copy = { code, failed: !!(await navigator.clipboard.writeText(code).catch(refused)) };
      frame.redraw();
    };
    const [isCopied, isRefused] = [false, true].map((f) => copy.code === code && copy.failed === f);
    const rows = Math.min(code.split("\n").length + 1, 18);
    return h(
      "div.python",
      {},
      h("p", {}, "Paste this into a cell to keep your work. It makes the same train again."),
      h("textarea", { readonly: true, rows, wrap: "off", "aria-label": "Python code" }, code),
      navigator.clipboard ? button("", tryToCopy, {}, isCopied ? "Copied" : "Copy") : null,
      h("p", { "aria-live": "polite" }, isRefused && REFUSED),
    );
  }

  function draw({ offer, said, help }: Fittings) {
    const now = frame.snapshot;
    const gear = now.gears.find(({ name }) => name === now.chosen);
    const toggleCode = () => {
      showCode = !showCode;
      frame.redraw();
    };
    return [
      heading("Workbench", now.figures, offer),
      h(
        "div.tools",
        {},
        adding(),
        h(
          "div.row",
          {},
          button("", send("undo"), { off: !now.canUndo, "data-fast": true }, "Undo"),
          button("", send("redo"), { off: !now.canRedo, "data-fast": true }, "Redo"),
          player.button(now.stage.jammed),
          button("", toggleCode, { "aria-expanded": showCode }, "Show Python"),
        ),
      ),
      h(
        "div.working",
        {},
        h("div.bench", {}, player.picture(now.stage), dragger.grips()),
        gear ? editing(gear) : null,
      ),
      said(status(now.tone, now.message, now.detail)),
      showCode && python(),
      help,
    ];
  }

  function drawn(): void {
    const { stage, chosen } = frame.snapshot;
    player.drawn(stage, Player.easyPace(stage));
    player.mark("chosen", (member) => member === chosen);
    dragger.drawn();
  }

  function room(): Room {
    const { width, height, isWide } = frame;
    return isWide ? [width - SIDE, Math.min(height - REST, 460)] : [width, 320];
  }

  return { bindings, draw, drawn, room };
}

export default widget({ bundle: "workbench", label: "Workbench", Keeper }, start);
