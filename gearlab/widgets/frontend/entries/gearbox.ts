/** The Gearbox view. All that it holds of its own is whether the map or the rules are open. */

import { Spinner } from "../animation/spinner";
import type { Viewport } from "../connection/viewport";
import { campaignMap, levelsOf, moveOnMap } from "../gearbox/campaign-map";
import {
  endingCard,
  epilogueCard,
  figures,
  goalCard,
  message,
  type Panel,
  title,
} from "../gearbox/cards";
import { GearDrag } from "../gearbox/gear-drag";
import { awards, board, rack } from "../gearbox/pieces";
import { gearTable, meshTable } from "../gearbox/tables";
import { Coach } from "../puzzle/coach";
import { bringIntoView, CodeBox, rulesPanel } from "../puzzle/parts";
import type { GearboxSnapshot } from "../snapshots";
import { Autosave } from "../storage/autosave";
import { ProgressStore } from "../storage/progress";
import { button, dropdown, heading } from "../view/controls";
import { type Art, type Child, h, type VNode } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

/** In a wide view, the width beside the board. */
const SIDE_WIDTH = 328;
/** The height that is not the board's or the rack's. Where text wraps most, the heading may scroll off. */
const OTHER_HEIGHT = { wide: 132, narrow: 260, narrowest: 212 };
const NARROWEST = 300;
const MAX_HEIGHT = 520;
/** A solved level's machine, on the map, in turns a second. */
const MAP_PACE = 0.25;
const ARROWS = ["arrowleft", "arrowright", "arrowup", "arrowdown"];
const NOTICE =
  "These are ideal gears, with no load, friction, backlash or wear. gearlab is a teaching aid, and no basis for designing a real machine.";

function start(context: ViewContext<GearboxSnapshot>): View {
  const { connection, root } = context;
  const spinner = new Spinner(root, context.signal);
  const coach = new Coach(context.redraw);
  const drag = new GearDrag(context);
  const isFrozen = () => context.snapshot.status !== "playing";
  const isOver = () => ["won", "closed"].includes(context.snapshot.status);

  const mapLevels = () => levelsOf(context.snapshot);
  const progress = new ProgressStore(connection, mapLevels, context.signal);
  const hasMap = () => context.snapshot.practice && mapLevels().length > 1;
  let panel: Panel;
  let machines: Art[] = [];
  /** The stars that the map had when its machines were fetched. */
  let machinesFor = "";

  function show(next: Panel): void {
    if (panel === next) return;
    panel = next;
    context.redraw();
    root.querySelector<HTMLElement>("[aria-current]")?.focus();
    bringIntoView(root);
    if (panel) root.querySelector(".gl-head:has(.gl-ending)")?.scrollIntoView({ block: "nearest" });
  }
  const toggle = (which: Panel) => () => show(panel === which ? undefined : which);

  /** Make a move, with the board in view. */
  async function play(move: string, ...args: unknown[]): Promise<void> {
    show(undefined);
    await connection.send(move, ...args);
    if (!["hold", "press"].includes(move)) bringIntoView(root);
  }

  /** Skip a key that the snapshot rules out, unless newer moves are still on their way. */
  const pieceMove = (move: string, pieces: "rack" | "sockets") => (index: number) => {
    const ruledOut = isFrozen() || index >= context.snapshot[pieces].length;
    if (!ruledOut || !connection.settled) play(move, index);
  };
  const unless = (isRuledOut: () => boolean, move: string) => () => {
    if (!isRuledOut() || !connection.settled) play(move);
  };
  const hint = unless(isFrozen, "hint");
  const clearBoard = unless(isFrozen, "clear");
  const testOrAdvance = unless(isOver, "enter");
  const isFinale = () => hasMap() && (isOver() || !!context.snapshot.ending?.epilogue);
  const enter = () => (isFinale() && connection.settled ? show("map") : testOrAdvance());

  const codeBox = new CodeBox(context, () => {
    show(undefined);
    bringIntoView(root);
  });
  // On a page, a link may end in a level's code.
  const openLinked = () =>
    /^#G\d/i.test(location.hash) && codeBox.open(location.hash.slice(1), true);
  if (context.page) {
    queueMicrotask(openLinked);
    window.addEventListener("hashchange", openLinked, { signal: context.signal });
  }
  function leave(): void {
    if (context.page && location.hash) history.replaceState(null, "", location.href.split("#")[0]);
    play("leave");
  }

  function bindings(): KeyBinding[] {
    // Python may have put another run on the board. This is called first in each redraw.
    if (panel === "map" && !hasMap()) panel = undefined;
    const { sockets, rack, goal, hasHints, held } = context.snapshot;
    const numbers = rack.length > 4 ? `1–${rack.length}` : rack.map((_, i) => i + 1).join(" ");
    const letters = sockets.map(({ name }) => name).join(" ");
    const mayHold = held !== undefined || !connection.settled;
    const optional: (KeyBinding | false)[] = [
      !!goal.gearRatio && { keys: ["c"], label: "C", action: "clear", run: clearBoard },
      hasHints && { keys: ["h"], label: "H", action: "hint", run: hint },
      hasMap() && { keys: ["m"], label: "M", action: "map", run: toggle("map") },
      !hasMap() && { keys: ["r"], label: "R", action: "restart", run: () => play("restart") },
      panel === "map" && {
        keys: ARROWS,
        label: "← → ↑ ↓",
        action: "move",
        repeats: true,
        run: (key) => moveOnMap(root, [-1, 1][key] ?? 0, [0, 0, -1, 1][key] ?? 0),
      },
    ];
    return [
      { keys: [..."12345678"], label: numbers, action: "hold", run: pieceMove("hold", "rack") },
      { keys: [..."qwetyu"], label: letters, action: "place", run: pieceMove("press", "sockets") },
      // On the map, Enter opens the level that has the focus.
      { keys: panel ? [] : ["enter"], label: "Enter", action: "test, go on", run: enter },
      {
        // With nothing to let go of or to close, Escape is the notebook's.
        keys: panel || mayHold ? ["escape"] : [],
        label: "Esc",
        action: panel ? "close" : "let go",
        run: () => (panel ? show(undefined) : connection.send("release")),
      },
      ...optional.filter((binding) => !!binding),
    ];
  }

  /** The buttons that are in view with the board. */
  function playButtons(): Child {
    const { status, goal, hasHints, awards, level, isFromCode } = context.snapshot;
    const rules = button("", toggle("rules"), {}, "Rules");
    if (panel)
      return [button(".primary", () => show(undefined), {}, "Back"), panel === "map" && rules];
    const workbench = context.page?.neighbours.Workbench;
    let main = button(".primary", enter, { "data-coached": coach.pointsAt("test") }, "Test");
    if (isFinale()) main = button(".primary", enter, {}, "Finish");
    else if (status === "solved") main = button(".primary", enter, {}, "Next level");
    else if (isFromCode && isOver() && workbench)
      main = h("a.link", { href: workbench }, "Make one back");
    else if (isOver()) main = button("", enter, { off: true }, "Test");
    const isRepeatable = awards.length > 1 && context.snapshot.practice;
    const restart = button(
      isOver() && !isFromCode ? ".primary" : "",
      () => play("restart"),
      {},
      "Restart",
    );
    return [
      main,
      !!goal.gearRatio && !awards.length && button("", clearBoard, { off: isFrozen() }, "Clear"),
      hasHints && !awards.length && button("", hint, { off: isFrozen() }, "Hint"),
      isRepeatable && button("", () => play("pick", level), {}, "Play again"),
      hasMap() && button("", toggle("map"), {}, "Map"),
      !hasMap() && !(isFromCode && goal.gearRatio) && restart,
      rules,
      isFromCode && button("", leave, { title: "Go back to this board's own game" }, "Leave"),
    ];
  }

  /** What starts another run. With a map, that is out of the way of a stray click. */
  function runButtons(): Child {
    const { practice, levels, level, isFromCode } = context.snapshot;
    if (isFromCode || panel === "rules" || (hasMap() && !panel)) return undefined;
    const mode = button(
      ".switch",
      () => play("practice", !practice),
      { role: "switch", "aria-checked": practice, title: "Switching starts a new run" },
      "Practice mode",
    );
    const numbers = Array.from({ length: levels }, (_, i): [string, string] => [
      `${i}`,
      `${i + 1}`,
    ]);
    const picker =
      practice && levels > 1 && dropdown("Level", numbers, `${level}`, (n) => play("pick", +n));
    const clearStars = button("", () => connection.send("forget"), {}, "Clear stars");
    return h("div.row", {}, mode, hasMap() ? clearStars : picker);
  }

  function viewport(): Viewport {
    const { width, height, isWide } = context;
    const { wide, narrow, narrowest } = OTHER_HEIGHT;
    const other = isWide ? wide : width < NARROWEST ? narrowest : narrow;
    return [isWide ? width - SIDE_WIDTH : width, Math.min(height - other, MAX_HEIGHT)];
  }

  function playArea(said: VNode, buttons: VNode): VNode {
    const snapshot = context.snapshot;
    const isWon = snapshot.awards.length > 0;
    const tray = h(
      "div.tray",
      { style: `min-height:${snapshot.rackHeight}px` },
      !(isWon && snapshot.goal.gearRatio) && rack(context, drag, coach),
      isWon && awards(snapshot),
    );
    return h(
      "div.table",
      { "data-goal": !!snapshot.goal.gearRatio, "data-won": isWon },
      goalCard(snapshot, coach),
      h(
        "div.playfield",
        { style: `min-height:${viewport()[1]}px` },
        board(context, drag, coach),
        tray,
      ),
      h(
        "div.side",
        {},
        said,
        buttons,
        context.isWide && endingCard(context),
        runButtons(),
        snapshot.gearTable && gearTable(snapshot.gearTable),
        snapshot.meshTable && meshTable(snapshot.meshTable),
      ),
    );
  }

  function draw({ offer, messageArea, help }: SharedParts) {
    const snapshot = context.snapshot;
    const isQuiet = !panel && snapshot.tone === "plain" && !snapshot.autosave.offer;
    coach.update(snapshot.coaching, isQuiet);
    const said = messageArea(message(snapshot, panel), coach.bubble(), offer);
    const buttons = h("div.row.play", {}, playButtons());
    const pick = (index: number) =>
      index === snapshot.level && !isFrozen() ? show(undefined) : play("pick", index);
    const shown =
      panel === "map"
        ? campaignMap(snapshot.map ?? [], machines, snapshot.level, pick)
        : rulesPanel(snapshot.rules);
    const ending =
      panel === "map"
        ? epilogueCard(context, machines.at(-1))
        : !panel && !context.isWide && endingCard(context);
    return [
      heading("Gearbox", figures(snapshot), ending || title(snapshot, panel)),
      panel
        ? h("div.panel", {}, shown, h("div.under", {}, said, buttons, runButtons()))
        : playArea(said, buttons),
      h("div.foot", {}, h("div", {}, help, h("p.notice", {}, NOTICE)), codeBox.draw(snapshot.code)),
      drag.draw(),
    ];
  }

  /** The map's machines are large to send, so they are asked for only when it is open. */
  async function fetchMachines(): Promise<void> {
    const wanted = `${mapLevels().map(({ key, stars }) => key + stars)}`;
    if (panel !== "map" || wanted === machinesFor) return;
    machinesFor = wanted;
    machines = ((await connection.sendInBackground("machines")) as Art[] | undefined) ?? [];
    context.redraw();
  }

  function afterDraw(): void {
    spinner.run(panel ? MAP_PACE : context.snapshot.pace);
    progress.sync();
    fetchMachines();
  }

  return { bindings, draw, viewport, afterDraw };
}

export default widget({ bundle: "gearbox", label: "Gearbox puzzle", Autosave }, start);
