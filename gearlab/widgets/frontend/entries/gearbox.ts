/** The Gearbox view. All that it holds of its own is whether the map is open. */

import { Spinner } from "../animation/spinner";
import type { Viewport } from "../connection/viewport";
import { campaignMap } from "../gearbox/campaign-map";
import { gearTable, meshTable } from "../gearbox/tables";
import type { GearboxSnapshot } from "../snapshots";
import { Autosave } from "../storage/autosave";
import { ProgressStore } from "../storage/progress";
import { button, dropdown, heading, status } from "../view/controls";
import { type Child, h, picture, type VNode } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

/** In a wide view: the least width beside the board, and the height that is not the board's. */
const SIDE_WIDTH = 320;
const OTHER_HEIGHT = 222;
const GAP = 8;
const NOTICE =
  "These are ideal gears, with no load, friction, backlash or wear. gearlab is a teaching aid, and no basis for designing a real machine.";

function start(context: ViewContext<GearboxSnapshot>): View {
  const { connection } = context;
  const spinner = new Spinner(context.root, context.signal);
  const isFrozen = () => context.snapshot.status !== "playing";
  const isOver = () => ["won", "closed"].includes(context.snapshot.status);

  const mapLevels = () => context.snapshot.map?.flatMap(({ levels }) => levels) ?? [];
  const progress = new ProgressStore(connection, mapLevels, context.signal);
  let isMapOpen = false;
  const hasMap = () => context.snapshot.practice && !!context.snapshot.map;
  const showMap = (open: boolean) => {
    if (isMapOpen === open) return;
    isMapOpen = open;
    context.redraw();
    context.root.querySelector<HTMLElement>("[aria-current]")?.focus();
  };
  /** Make a move, with the board in view. */
  const play = (move: string, ...args: unknown[]) => {
    showMap(false);
    connection.send(move, ...args);
  };

  /** Skip a key that the snapshot rules out, unless newer moves are still on their way. */
  const pieceMove = (move: string, pieces: "rack" | "sockets") => (index: number) => {
    const ruledOut = isFrozen() || index >= context.snapshot[pieces].length;
    if (!ruledOut || !connection.settled) play(move, index);
  };
  const hold = pieceMove("hold", "rack");
  const press = pieceMove("press", "sockets");
  const unless = (isRuledOut: () => boolean, move: string) => () => {
    if (!isRuledOut() || !connection.settled) play(move);
  };
  const hint = unless(isFrozen, "hint");
  const clearBoard = unless(isFrozen, "clear");
  const enter = unless(isOver, "enter");

  function bindings(): KeyBinding[] {
    const { sockets, rack, goal, hasHints } = context.snapshot;
    const numbers = rack.length > 4 ? `1–${rack.length}` : rack.map((_, i) => i + 1).join(" ");
    const letters = sockets.map(({ name }) => name).join(" ");
    const optional: (KeyBinding | false | undefined)[] = [
      goal && { keys: ["c"], label: "C", action: "clear", run: clearBoard },
      hasHints && { keys: ["h"], label: "H", action: "hint", run: hint },
      hasMap() && { keys: ["m"], label: "M", action: "map", run: () => showMap(!isMapOpen) },
      !hasMap() && { keys: ["r"], label: "R", action: "restart", run: () => play("restart") },
    ];
    return [
      { keys: [..."12345678"], label: numbers, action: "hold a gear", run: hold },
      { keys: [..."qwetyu"], label: letters, action: "place or clear", run: press },
      // On the map, Enter opens the level that has the focus.
      { keys: isMapOpen ? [] : ["enter"], label: "Enter", action: "test, go on", run: enter },
      ...optional.filter((binding) => !!binding),
    ];
  }

  function board(): VNode {
    const { art, sockets, held, rack } = context.snapshot;
    const inHand = held === undefined || isFrozen() ? undefined : rack[held];
    const buttons = sockets.map(({ name, x, y, teeth }, index) =>
      button(".socket", () => connection.send("press", index), {
        off: isFrozen(),
        style: `left:${x}px;top:${y}px;--held:${inHand?.diameter ?? 0}px`,
        "data-holding": !!inHand,
        ondragover: (event: Event) => inHand && event.preventDefault(),
        ondrop: () => press(index),
        "aria-label": `Socket ${name}, ${teeth === undefined ? "empty" : `${teeth} teeth`}`,
        "data-piece": true,
      }),
    );
    const onclick = (event: Event) => {
      const member = (event.target as Element)
        .closest("[data-member]")
        ?.getAttribute("data-member");
      const index = sockets.findIndex(({ name }) => name === member);
      if (index >= 0) press(index);
    };
    return h("div.stage", {}, h("div.board", {}, picture("div", art, { onclick }), buttons));
  }

  function rack(): VNode {
    const snapshot = context.snapshot;
    const gears = snapshot.rack.map(({ art, teeth, placed }, index) =>
      button(
        ".candidate",
        () => connection.send("hold", index),
        {
          off: placed || isFrozen(),
          "aria-label": `Gear ${index + 1}, ${teeth} teeth${placed ? ", placed" : ""}`,
          "aria-pressed": index === snapshot.held,
          draggable: `${!placed && !isFrozen()}`,
          ondragstart: () => {
            if (index !== snapshot.held) hold(index);
          },
          "data-piece": true,
        },
        // In the order of its name, so that it can be asked for by voice as it is seen.
        h("kbd", { "aria-hidden": true }, index + 1),
        " ",
        picture("span.art", art, { "aria-hidden": true }),
        snapshot.meshTable && h("b", {}, teeth),
      ),
    );
    return h(
      "div.rack",
      {
        role: "group",
        "aria-label": "Rack",
        "data-folded": !!(snapshot.gearTable ?? snapshot.meshTable),
      },
      gears,
    );
  }

  function playArea(): VNode {
    const { width, hub, goal, ending, ...snapshot } = context.snapshot;
    const card =
      goal &&
      h("p.goal", { "data-tone": goal.tone }, h("b", {}, `Goal ${goal.number}`), " ", goal.words);
    const side = h(
      "div.side",
      {},
      ending.length
        ? h("p.ending", { "data-tone": "good" }, h("b", {}, ending[0]), " ", ending[1])
        : rack(),
      snapshot.gearTable && gearTable(snapshot.gearTable),
      snapshot.meshTable && meshTable(snapshot.meshTable),
    );
    const style = `--width:${width}px;--hub:${hub}px`;
    return h("div.table", { style, "data-goal": !!goal }, card, board(), side);
  }

  function controls(): Child {
    const snapshot = context.snapshot;
    const levels = Array.from({ length: snapshot.levels }, (_, i): [string, string] => [
      `${i}`,
      `${i + 1}`,
    ]);
    const playing = [
      button(
        ".primary",
        enter,
        { off: isOver() },
        snapshot.status === "solved" ? "Next level" : "Test",
      ),
      snapshot.goal && button("", clearBoard, { off: isFrozen() }, "Clear"),
      snapshot.hasHints && button("", hint, { off: isFrozen() }, "Hint"),
    ];
    const restart = button(isOver() ? ".primary" : "", () => play("restart"), {}, "Restart");
    const mode = button(
      ".switch",
      () => play("practice", !snapshot.practice),
      { role: "switch", "aria-checked": snapshot.practice, title: "Switching starts a new run" },
      "Practice mode",
    );
    if (!hasMap()) {
      const pick = (level: string) => connection.send("pick", +level);
      return [
        playing,
        restart,
        mode,
        snapshot.practice && dropdown("Level", levels, `${snapshot.level}`, pick),
      ];
    }
    // What ends a run is on the map, out of the way of a stray click. Clear ticks is its Restart.
    if (!isMapOpen) return [playing, button("", () => showMap(true), {}, "Map")];
    const clearTicks = button("", () => connection.send("forget"), {}, "Clear ticks");
    return [button(".primary", () => showMap(false), {}, "Back"), mode, clearTicks];
  }

  function viewport(): Viewport {
    const { width, height, isWide } = context;
    if (isWide && context.snapshot.goal)
      return [width - SIDE_WIDTH - GAP, Math.min(height - OTHER_HEIGHT, 400)];
    // The rack is two gears by two, so it may be as wide as the board is high.
    const boardHeight = Math.min(height - OTHER_HEIGHT, 0.4 * width, 440);
    return isWide ? [width - Math.max(SIDE_WIDTH, boardHeight + GAP), boardHeight] : [width, 440];
  }

  /** The heading's last figure. */
  function tally(): Record<string, string> {
    const { practice, spareUsed } = context.snapshot;
    if (hasMap()) return { Solved: `${mapLevels().filter(({ solved }) => solved).length}` };
    const spare = spareUsed ? "used" : "unused";
    return { "Spare failure": practice ? "no limit" : spare };
  }

  function message(): VNode {
    if (isMapOpen)
      return status("plain", "Choose any level. The ticks are kept in this browser.", "");
    const { failed, message, ending, detail } = context.snapshot;
    const tone = isFrozen() ? "good" : "plain";
    return status(failed ? "fault" : tone, message, `${ending.join(" ")} ${detail}`.trim());
  }

  function draw({ offer, messageArea, help }: SharedParts) {
    const snapshot = context.snapshot;
    const pick = (index: number) =>
      index === snapshot.level ? showMap(false) : play("pick", index);
    isMapOpen &&= hasMap();
    return [
      heading(
        "Gearbox",
        { Level: `${snapshot.level + 1} of ${snapshot.levels}`, Score: snapshot.score, ...tally() },
        !context.isWide && offer,
        snapshot.story
          ? h("p.title.story", {}, h("b", {}, snapshot.title), " ", snapshot.story)
          : h("p.title", {}, snapshot.title),
      ),
      isMapOpen && snapshot.map ? campaignMap(snapshot.map, snapshot.level, pick) : playArea(),
      // In a wide view the story fills the heading, so the offer stands beside the message.
      messageArea(h("div.told", {}, message(), context.isWide && offer)),
      h("div.row", {}, controls(), help),
      h("p.notice", {}, NOTICE),
    ];
  }

  function afterDraw(): void {
    spinner.run(context.snapshot.pace);
    progress.sync();
    context.updateViewport();
  }

  return { bindings, draw, viewport, afterDraw };
}

export default widget({ bundle: "gearbox", label: "Gearbox puzzle", Autosave }, start);
