/** The Workbench view. It keeps only what is being typed or dragged. */

import { Player } from "../animation/player";
import type { Viewport } from "../connection/viewport";
import type { BenchGearSnapshot, WorkbenchSnapshot } from "../snapshots";
import { Autosave } from "../storage/autosave";
import { button, dropdown, heading, status, textField } from "../view/controls";
import { h, type VNode } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";
import { Copier } from "../workbench/copier";
import { Dragger } from "../workbench/dragger";
import { puzzlePanel } from "../workbench/puzzle-panel";

/** In a wide view: the width of the chosen gear's controls, and the height that is not the board's. */
const SIDE_WIDTH = 350;
const OTHER_HEIGHT = 244;
const NUDGES = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, 1], arrowdown: [0, -1] };

const typedIn = (event: Event) => (event.target as HTMLInputElement).value;

function start(context: ViewContext<WorkbenchSnapshot>): View {
  const { connection } = context;
  const player = new Player(context);
  const dragger = new Dragger(context);
  let teeth = "20";
  /** Whether digits pressed on the board go on with `teeth`, or start a new number. */
  let typing = false;
  let neighbour = "";
  let showCode = false;
  /** The gear whose size is being typed. */
  let resizing = "";
  const copier = new Copier(context);

  const send =
    (move: string, ...args: unknown[]) =>
    () => {
      typing = false;
      connection.send(move, ...args);
    };
  const add = () => send("add", teeth)();
  const stack = () => send("stack", teeth)();

  async function showPuzzle(isShown: boolean): Promise<void> {
    await connection.send("puzzle", isShown);
    const shown = isShown ? ".gl-python" : ".gl-head";
    const part = context.root.querySelector(connection.problem ? ".gl-said" : shown);
    part?.scrollIntoView({ block: "nearest" });
  }

  function type(digit: number): void {
    teeth = (typing && teeth.length < 4 ? teeth : "") + digit;
    typing = true;
    context.redraw();
  }

  function erase(): void {
    teeth = teeth.slice(0, -1);
    typing = true;
    context.redraw();
  }

  function bindings(): KeyBinding[] {
    if (context.snapshot.puzzle)
      return [{ keys: ["escape"], label: "", action: "", run: () => showPuzzle(false) }];
    const key = (name: string, action: string, run: () => void): KeyBinding => ({
      keys: [name.toLowerCase()],
      label: name,
      action,
      run,
    });
    const pair = (move: string) => (index: number) => send(move, index ? 1 : -1)();
    const nudge = (index: number) => send("nudge", ...(Object.values(NUDGES)[index] ?? []))();
    return [
      { keys: [..."0123456789"], label: "0–9", action: "teeth", run: type },
      { keys: ["backspace"], label: "", action: "", run: erase },
      key("A", "add", add),
      key("S", "stack", stack),
      { keys: ["b", "n"], label: "B N", action: "choose", run: pair("step") },
      { keys: Object.keys(NUDGES), label: "← ↑ ↓ →", action: "move", repeats: true, run: nudge },
      { keys: ["-", "+", "="], label: "− +", action: "resize", repeats: true, run: pair("grow") },
      key("D", "driver", send("driver")),
      key("T", "target", send("target")),
      { ...key("X", "delete", send("delete")), keys: ["x", "delete"] },
      { ...key("Z", "undo", send("undo")), keys: ["z", "undo"] },
      { ...key("Y", "redo", send("redo")), keys: ["y", "redo"] },
      player.binding(),
    ];
  }

  function addControls(): VNode {
    const oninput = (event: Event) => {
      teeth = typedIn(event);
    };
    return textField(
      "Teeth",
      { value: teeth, oninput, inputmode: "numeric", size: 3 },
      add,
      button(".primary", add, {}, "Add gear"),
      button("", stack, { off: !context.snapshot.chosen }, "Stack gear"),
    );
  }

  function editControls(gear: BenchGearSnapshot): VNode {
    const { gears } = context.snapshot;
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
    const roleButton = (role: string) =>
      button("", send(role), { off: gear.roles.includes(role) }, `Make ${role}`);
    return h(
      "div.editing",
      { role: "group", "aria-label": "The chosen gear" },
      h(
        "div.row",
        {},
        dropdown("Gear", named(gears), gear.name, (name) => send("choose", name)()),
      ),
      textField(
        "Size",
        { value: `${gear.teeth}`, oninput, onchange, inputmode: "numeric", size: 3 },
        () => {},
        step(-1, "One tooth fewer", "−"),
        step(1, "One tooth more", "+"),
      ),
      h(
        "div.row",
        {},
        roleButton("driver"),
        roleButton("target"),
        button("", send("delete"), {}, "Delete"),
      ),
      other !== undefined &&
        h(
          "div.row",
          {},
          dropdown("Move to", named(others), other, (name) => {
            neighbour = name;
            context.redraw();
          }),
          button("", send("mesh", other), {}, "Mesh"),
        ),
    );
  }

  function codePanel(): VNode {
    const { code } = context.snapshot;
    const rows = Math.min(code.split("\n").length + 1, 18);
    return h(
      "div.python",
      {},
      h("p", {}, "Paste this into a cell to keep your work. It makes the same train again."),
      h("textarea", { readonly: true, rows, wrap: "off", "aria-label": "Python code" }, code),
      copier.button("Copy", code),
      copier.note(code),
    );
  }

  function draw({ offer, messageArea, help }: SharedParts) {
    const snapshot = context.snapshot;
    const gear = snapshot.gears.find(({ name }) => name === snapshot.chosen);
    const { puzzle } = snapshot;
    if (puzzle) {
      const said = messageArea(status(puzzle.isFair ? "good" : "fault", puzzle.message, ""));
      const panel = puzzlePanel(context, puzzle, said, copier, () => showPuzzle(false));
      return [heading("Your puzzle", {}), panel];
    }
    const said = messageArea(status(snapshot.tone, snapshot.message, snapshot.detail));
    const toggleCode = () => {
      showCode = !showCode;
      context.redraw();
    };
    return [
      heading(
        "Workbench",
        snapshot.figures,
        button("", () => showPuzzle(true), {}, "Make a puzzle"),
        offer,
      ),
      h(
        "div.tools",
        {},
        addControls(),
        h(
          "div.row",
          {},
          button("", send("undo"), { off: !snapshot.canUndo, "data-fast": true }, "Undo"),
          button("", send("redo"), { off: !snapshot.canRedo, "data-fast": true }, "Redo"),
          player.button(snapshot.picture.jammed),
          button("", toggleCode, { "aria-expanded": showCode }, "Show Python"),
        ),
      ),
      h(
        "div.working",
        {},
        h("div.bench", {}, player.picture(snapshot.picture), dragger.grips()),
        !context.isWide && said,
        gear ? editControls(gear) : null,
      ),
      context.isWide && said,
      showCode && codePanel(),
      help,
    ];
  }

  function afterDraw(): void {
    const { picture, chosen } = context.snapshot;
    player.afterDraw(picture, Player.easyPace(picture));
    player.mark("chosen", (member) => member === chosen);
    dragger.afterDraw();
  }

  function viewport(): Viewport {
    const { width, height, isWide } = context;
    return isWide ? [width - SIDE_WIDTH, Math.min(height - OTHER_HEIGHT, 460)] : [width, 320];
  }

  return { bindings, draw, afterDraw, viewport };
}

export default widget({ bundle: "workbench", label: "Workbench", Autosave }, start);
