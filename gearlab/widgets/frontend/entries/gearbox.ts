/** The Gearbox view. It holds no state of its own. */

import { button, dropdown, heading, status } from "../controls";
import { h, picture, type Tag } from "../dom";
import type { Binding } from "../keys";
import type { Room } from "../rooms";
import type { GearboxSnapshot, Ledger } from "../snapshots";
import { Spinner } from "../spin";
import { type Fittings, type Frame, type View, widget } from "../view";

/** In a wide frame: the least width beside the board, and the height that is not the board's. */
const SIDE = 320;
const REST = 222;
const GAP = 8;
const NOTICE =
  "These are ideal gears, with no load, friction, backlash or wear. gearlab is a teaching aid, and no basis for designing a real machine.";

function ledger({ ratio, rows }: Ledger): Tag {
  const omega = (of: string) => [h("i", {}, "ω"), h("sub", {}, of)];
  const heads = ["Gear", "Teeth", "Speed", "Direction"].map((name) =>
    h("th", { scope: "col" }, name),
  );
  const lines = rows.map(({ name, teeth, speed, direction, tone }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", {}, teeth),
      h("td", {}, speed),
      h(
        "td",
        { "data-tone": tone },
        h("span", { "aria-hidden": true }, tone === "cw" ? "↻ " : "↺ "),
        direction,
      ),
    ),
  );
  return h(
    "table.ledger",
    {},
    h("caption", {}, "|", omega("target"), " / ", omega("driver"), "| = ", h("b", {}, ratio)),
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, lines),
  );
}

function start(frame: Frame<GearboxSnapshot>): View {
  const { link } = frame;
  const spinner = new Spinner(frame.root, frame.signal);
  const frozen = () => frame.snapshot.status !== "playing";
  const over = () => ["won", "closed"].includes(frame.snapshot.status);

  /** Skip a key that the snapshot rules out, unless newer moves are still on their way. */
  const piece = (move: string) => (index: number) => {
    const ruledOut = frozen() || index >= frame.snapshot.sockets.length;
    if (!ruledOut || !link.settled) link.send(move, index);
  };
  const enter = () => (over() && link.settled) || link.send("enter");

  function bindings(): Binding[] {
    const { sockets } = frame.snapshot;
    const numbers = sockets.map((_, index) => index + 1).join(" ");
    const letters = sockets.map(({ name }) => name).join(" ");
    return [
      { keys: [..."1234"], shown: numbers, does: "hold a gear", run: piece("hold") },
      { keys: [..."qwet"], shown: letters, does: "place or clear", run: piece("press") },
      { keys: ["enter"], shown: "Enter", does: "test, go on", run: enter },
      { keys: ["r"], shown: "R", does: "restart", run: () => link.send("restart") },
    ];
  }

  function board(): Tag {
    const { art, sockets, held, rack } = frame.snapshot;
    const inHand = held === undefined || frozen() ? undefined : rack[held];
    const buttons = sockets.map(({ name, x, y, teeth }, index) =>
      button(".socket", () => link.send("press", index), {
        off: frozen(),
        style: `left:${x}px;top:${y}px;--held:${inHand?.width ?? 0}px`,
        "data-holding": !!inHand,
        "aria-label": `Socket ${name}, ${teeth === undefined ? "empty" : `${teeth} teeth`}`,
        "data-piece": true,
      }),
    );
    const onclick = (event: Event) => {
      const member = (event.target as Element)
        .closest("[data-member]")
        ?.getAttribute("data-member");
      const index = sockets.findIndex(({ name }) => name === member);
      if (index >= 0) piece("press")(index);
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
          "data-piece": true,
        },
        picture("span.art", art, { "aria-hidden": true }),
        h("kbd", { "aria-hidden": true }, index + 1),
      ),
    );
    return h(
      "div.rack",
      { role: "group", "aria-label": "Rack", "data-folded": !!now.ledger },
      gears,
    );
  }

  function table(): Tag {
    const { width, hub, ledger: speeds } = frame.snapshot;
    const side = h("div.side", {}, rack(), speeds && ledger(speeds));
    return h("div.table", { style: `--width:${width}px;--hub:${hub}px` }, board(), side);
  }

  function room(): Room {
    const { width, height, isWide } = frame;
    // The rack is two gears by two, so it may be as wide as the board is high.
    const high = Math.min(height - REST, 0.4 * width, 440);
    return isWide ? [width - Math.max(SIDE, high + GAP), high] : [width, 440];
  }

  function draw({ offer, said, help }: Fittings) {
    const now = frame.snapshot;
    const levels = Array.from({ length: now.levels }, (_, i): [string, string] => [
      `${i}`,
      `${i + 1}`,
    ]);
    return [
      heading(
        "Gearbox",
        {
          Level: `${now.level + 1} of ${now.levels}`,
          Score: now.score,
          "Spare failure": now.practice ? "no limit" : now.spareUsed ? "used" : "unused",
        },
        offer,
        h("p.title", {}, now.title),
      ),
      table(),
      said(status(now.failed ? "fault" : now.ledger ? "good" : "plain", now.message, now.detail)),
      h(
        "div.row",
        {},
        button(".primary", enter, { off: over() }, now.status === "solved" ? "Next level" : "Test"),
        button(over() ? ".primary" : "", () => link.send("restart"), {}, "Restart"),
        button(
          ".switch",
          () => link.send("practice", !now.practice),
          { role: "switch", "aria-checked": now.practice, title: "Switching starts a new run" },
          "Practice mode",
        ),
        now.practice &&
          dropdown("Level", levels, `${now.level}`, (level) => link.send("pick", +level)),
        help,
      ),
      h("p.notice", {}, NOTICE),
    ];
  }

  return { bindings, draw, room, drawn: () => spinner.run(frame.snapshot.pace) };
}

export default widget({ bundle: "gearbox", label: "Gearbox puzzle" }, start);
