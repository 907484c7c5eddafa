/** The Gearbox view. It holds no state of its own. */

import { button, dropdown, stats, status } from "../controls";
import { h, picture, type Tag } from "../dom";
import type { Binding } from "../keys";
import type { GearboxSnapshot, Ledger } from "../snapshots";
import { Spinner } from "../spin";
import { type Frame, type View, widget } from "../view";

const FINGERTIP = 44;
/** From this width the rack stands beside the board, in two columns. */
const WIDE = 700;
const RACK_MARGINS = 60;
const LEDGER = 310;
/** A crowded custom board is enlarged, and scrolls, until its sockets can be told apart. */
const MOST_ZOOM = 6;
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
        style: `--x:${x};--y:${y};--held:${inHand?.width ?? 0}`,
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
    const gears = now.rack.map(({ art, width, teeth, placed }, index) =>
      button(
        ".candidate",
        () => link.send("hold", index),
        {
          off: placed || frozen(),
          style: `--size:${width}`,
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
    const now = frame.snapshot;
    const wide = frame.width >= WIDE;
    const [a = 0, b = 0, c = 0, d = 0] = now.rack.map(({ width }) => width);
    const besideRack = (frame.width - RACK_MARGINS) / (now.width + Math.max(a, c) + Math.max(b, d));
    const besideBoth = Math.min(besideRack, (frame.width - LEDGER) / now.width);
    const fitting = Math.min(1, wide ? besideBoth : frame.width / now.width);
    const zoom = Math.min(MOST_ZOOM, Math.max(fitting, FINGERTIP / (now.spacing ?? Infinity)));
    const style = `--px:${zoom}px;--zoom:${zoom};--width:${now.width};--hub:${now.hub}`;
    const side = h("div.side", {}, rack(), now.ledger && ledger(now.ledger));
    return h("div.table", { "data-wide": wide, style }, board(), side);
  }

  function draw(trouble: Tag, help: Tag) {
    const now = frame.snapshot;
    const levels = Array.from({ length: now.levels }, (_, i): [string, string] => [
      `${i}`,
      `${i + 1}`,
    ]);
    return [
      h(
        "div.head",
        {},
        h("b.name", {}, "Gearbox"),
        stats({
          Level: `${now.level + 1} of ${now.levels}`,
          Score: now.score,
          "Spare failure": now.practice ? "no limit" : now.spareUsed ? "used" : "unused",
        }),
      ),
      h("p.title", {}, now.title),
      table(),
      status(now.failed ? "fault" : now.ledger ? "good" : "plain", now.message, now.detail),
      trouble,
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
      ),
      help,
      h("p.notice", {}, NOTICE),
    ];
  }

  return { bindings, draw, drawn: () => spinner.run(frame.snapshot.pace) };
}

export default widget({ bundle: "gearbox", label: "Gearbox puzzle" }, start);
