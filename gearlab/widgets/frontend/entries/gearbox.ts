/** The Gearbox view. All that it holds of its own is whether the map is open. */

import { button, dropdown, heading, status } from "../controls";
import { type Child, h, picture, type Tag } from "../dom";
import { Keeper } from "../keeper";
import type { Binding } from "../keys";
import { factors, ledger } from "../ledgers";
import { map } from "../map";
import { ProgressStore } from "../progress";
import type { Room } from "../rooms";
import type { GearboxSnapshot } from "../snapshots";
import { Spinner } from "../spin";
import { type Fittings, type Frame, type View, widget } from "../view";

/** In a wide frame: the least width beside the board, and the height that is not the board's. */
const SIDE = 320;
const REST = 222;
const GAP = 8;
const NOTICE =
  "These are ideal gears, with no load, friction, backlash or wear. gearlab is a teaching aid, and no basis for designing a real machine.";

function start(frame: Frame<GearboxSnapshot>): View {
  const { link } = frame;
  const spinner = new Spinner(frame.root, frame.signal);
  const frozen = () => frame.snapshot.status !== "playing";
  const over = () => ["won", "closed"].includes(frame.snapshot.status);

  const stops = () => frame.snapshot.map?.flatMap(({ stops }) => stops) ?? [];
  const progress = new ProgressStore(link, stops, frame.signal);
  let isMapOpen = false;
  const hasMap = () => frame.snapshot.practice && !!frame.snapshot.map;
  const showMap = (open: boolean) => {
    if (isMapOpen === open) return;
    isMapOpen = open;
    frame.redraw();
    frame.root.querySelector<HTMLElement>("[aria-current]")?.focus();
  };
  /** Make a move, with the board in view. */
  const play = (move: string, ...args: unknown[]) => {
    showMap(false);
    link.send(move, ...args);
  };

  /** Skip a key that the snapshot rules out, unless newer moves are still on their way. */
  const piece = (move: string, pieces: "rack" | "sockets") => (index: number) => {
    const ruledOut = frozen() || index >= frame.snapshot[pieces].length;
    if (!ruledOut || !link.settled) play(move, index);
  };
  const [hold, press] = [piece("hold", "rack"), piece("press", "sockets")];
  const unlessFrozen = (move: string) => () => (frozen() && link.settled) || play(move);
  const [hint, sweep] = [unlessFrozen("hint"), unlessFrozen("sweep")];
  const enter = () => (over() && link.settled) || play("enter");

  function bindings(): Binding[] {
    const { sockets, rack, goal, hasHints } = frame.snapshot;
    const numbers = rack.length > 4 ? `1–${rack.length}` : rack.map((_, i) => i + 1).join(" ");
    const letters = sockets.map(({ name }) => name).join(" ");
    const optional: (Binding | false | undefined)[] = [
      goal && { keys: ["c"], shown: "C", does: "clear", run: sweep },
      hasHints && { keys: ["h"], shown: "H", does: "hint", run: hint },
      hasMap() && { keys: ["m"], shown: "M", does: "map", run: () => showMap(!isMapOpen) },
      !hasMap() && { keys: ["r"], shown: "R", does: "restart", run: () => play("restart") },
    ];
    return [
      { keys: [..."12345678"], shown: numbers, does: "hold a gear", run: hold },
      { keys: [..."qwetyu"], shown: letters, does: "place or clear", run: press },
      // On the map, Enter opens the level that has the focus.
      { keys: isMapOpen ? [] : ["enter"], shown: "Enter", does: "test, go on", run: enter },
      ...optional.filter((binding) => !!binding),
    ];
  }

  function board(): Tag {
    const { art, sockets, held, rack } = frame.snapshot;
    const inHand = held === undefined || frozen() ? undefined : rack[held];
    const buttons = sockets.map(({ name, x, y, teeth }, index) =>
      button(".socket", () => link.send("press", index), {
        off: frozen(),
        style: `left:${x}px;top:${y}px;--held:${inHand?.across ?? 0}px`,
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

  function rack(): Tag {
    const now = frame.snapshot;
    const gears = now.rack.map(({ art, teeth, placed }, index) =>
      button(
        ".candidate",
        () => link.send("hold", index),
        {
          off: placed || frozen(),
          "aria-label": `Gear ${index + 1}, ${teeth} teeth${placed ? ", placed" : ""}`,
          "aria-pressed": index === now.held,
          draggable: `${!placed && !frozen()}`,
          ondragstart: () => void (index === now.held || hold(index)),
          "data-piece": true,
        },
        // In the order of its name, so that it can be asked for by voice as it is seen.
        h("kbd", { "aria-hidden": true }, index + 1),
        " ",
        picture("span.art", art, { "aria-hidden": true }),
        now.factors && h("b", {}, teeth),
      ),
    );
    return h(
      "div.rack",
      { role: "group", "aria-label": "Rack", "data-folded": !!(now.ledger ?? now.factors) },
      gears,
    );
  }

  function table(): Tag {
    const { width, hub, goal, ending, ...now } = frame.snapshot;
    const card =
      goal &&
      h("p.goal", { "data-tone": goal.tone }, h("b", {}, `Goal ${goal.number}`), " ", goal.words);
    const side = h(
      "div.side",
      {},
      ending.length
        ? h("p.ending", { "data-tone": "good" }, h("b", {}, ending[0]), " ", ending[1])
        : rack(),
      now.ledger && ledger(now.ledger),
      now.factors && factors(now.factors),
    );
    const style = `--width:${width}px;--hub:${hub}px`;
    return h("div.table", { style, "data-goal": !!goal }, card, board(), side);
  }

  function controls(): Child {
    const now = frame.snapshot;
    const levels = Array.from({ length: now.levels }, (_, i): [string, string] => [
      `${i}`,
      `${i + 1}`,
    ]);
    const playing = [
      button(".primary", enter, { off: over() }, now.status === "solved" ? "Next level" : "Test"),
      now.goal && button("", sweep, { off: frozen() }, "Clear"),
      now.hasHints && button("", hint, { off: frozen() }, "Hint"),
    ];
    const restart = button(over() ? ".primary" : "", () => play("restart"), {}, "Restart");
    const mode = button(
      ".switch",
      () => play("practice", !now.practice),
      { role: "switch", "aria-checked": now.practice, title: "Switching starts a new run" },
      "Practice mode",
    );
    if (!hasMap()) {
      const pick = (level: string) => link.send("pick", +level);
      return [
        playing,
        restart,
        mode,
        now.practice && dropdown("Level", levels, `${now.level}`, pick),
      ];
    }
    // What ends a run stands on the map, out of the way of a slip. Clear ticks is its Restart.
    if (!isMapOpen) return [playing, button("", () => showMap(true), {}, "Map")];
    const forget = button("", () => link.send("forget"), {}, "Clear ticks");
    return [button(".primary", () => showMap(false), {}, "Back"), mode, forget];
  }

  function room(): Room {
    const { width, height, isWide } = frame;
    if (isWide && frame.snapshot.goal) return [width - SIDE - GAP, Math.min(height - REST, 400)];
    // The rack is two gears by two, so it may be as wide as the board is high.
    const high = Math.min(height - REST, 0.4 * width, 440);
    return isWide ? [width - Math.max(SIDE, high + GAP), high] : [width, 440];
  }

  function draw({ offer, said, help }: Fittings) {
    const now = frame.snapshot;
    const spare = now.practice ? "no limit" : now.spareUsed ? "used" : "unused";
    const last: Record<string, string> = hasMap()
      ? { Solved: `${stops().filter(({ solved }) => solved).length}` }
      : { "Spare failure": spare };
    const isSolved = frozen() && !now.failed;
    const pick = (index: number) => (index === now.level ? showMap(false) : play("pick", index));
    isMapOpen &&= hasMap();
    const message = isMapOpen
      ? status("plain", "Choose any level. The ticks are kept in this browser.", "")
      : status(
          now.failed ? "fault" : isSolved ? "good" : "plain",
          now.message,
          `${now.ending.join(" ")} ${now.detail}`.trim(),
        );
    return [
      heading(
        "Gearbox",
        { Level: `${now.level + 1} of ${now.levels}`, Score: now.score, ...last },
        !frame.isWide && offer,
        now.story
          ? h("p.title.story", {}, h("b", {}, now.title), " ", now.story)
          : h("p.title", {}, now.title),
      ),
      isMapOpen && now.map ? map(now.map, now.level, pick) : table(),
      // In a wide frame the story fills the heading, so the offer stands beside the message.
      said(h("div.told", {}, message, frame.isWide && offer)),
      h("div.row", {}, controls(), help),
      h("p.notice", {}, NOTICE),
    ];
  }

  function drawn(): void {
    spinner.run(frame.snapshot.pace);
    progress.sync();
    frame.measure();
  }

  return { bindings, draw, room, drawn };
}

export default widget({ bundle: "gearbox", label: "Gearbox puzzle", Keeper }, start);
