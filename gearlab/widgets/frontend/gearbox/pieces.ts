/** The Gearbox's board and its rack, whose gears and sockets are pressed and dragged. */

import type { Coach } from "../puzzle/coach";
import type { GearboxSnapshot } from "../snapshots";
import { button } from "../view/controls";
import { h, picture, type VNode } from "../view/dom";
import type { ViewContext } from "../view/widget";
import type { GearDrag } from "./gear-drag";

type Context = ViewContext<GearboxSnapshot>;

export function board({ snapshot, connection }: Context, drag: GearDrag, coach: Coach): VNode {
  const { art, width, sockets, placed, rack } = snapshot;
  const isFrozen = snapshot.status !== "playing";
  const inHand = isFrozen ? undefined : rack[drag.gear ?? snapshot.held ?? -1];
  const parts = sockets.map(({ name, x, y }, index) => {
    const gear = placed[index] ?? -1;
    const press = () => connection.send("press", index);
    const isMovable = gear >= 0 && !isFrozen;
    const onpointerdown = isMovable ? (event: PointerEvent) => drag.follow(event, gear) : null;
    const at = `left:${x}px;top:${y}px`;
    // Unlike a shape in SVG, a grip can stop a touch from scrolling.
    const grip =
      isMovable &&
      h("div.grip", {
        style: `${at};width:${rack[gear]?.diameter}px`,
        onpointerdown,
        onclick: press,
      });
    const socket = button(".socket", press, {
      off: isFrozen,
      style: `${at};--held:${inHand?.diameter ?? 0}px`,
      onpointerdown,
      "aria-label": `Socket ${name}, ${gear < 0 ? "empty" : `${rack[gear]?.teeth} teeth`}`,
      "data-holding": !!inHand,
      "data-aimed": index === drag.socket,
      "data-filled": isMovable,
      "data-coached": coach.pointsAt(`socket ${index}`),
      "data-piece": true,
    });
    return { grip, socket };
  });
  const layers = [parts.map(({ grip }) => grip), parts.map(({ socket }) => socket)];
  const style = `width:${width}px`;
  return h("div.stage", {}, h("div.board", { style }, picture("div", art), layers));
}

export function rack({ snapshot, connection }: Context, drag: GearDrag, coach: Coach): VNode {
  const gears = snapshot.rack.map(({ art, teeth, side }, index) => {
    const isPlaced = snapshot.placed.includes(index);
    const off = isPlaced || snapshot.status !== "playing";
    return button(
      ".candidate",
      () => connection.send("hold", index),
      {
        off,
        style: `--side:${side}px`,
        onpointerdown: off ? null : (event: PointerEvent) => drag.follow(event, index),
        "aria-label": `Gear ${index + 1}, ${teeth} teeth${isPlaced ? ", placed" : ""}`,
        "aria-pressed": index === snapshot.held,
        "data-coached": coach.pointsAt(`gear ${index}`),
        "data-piece": true,
      },
      // In the order of its name, so that it can be asked for by voice as it is seen.
      h("kbd", { "aria-hidden": true }, index + 1),
      " ",
      picture("span.art", art, { "aria-hidden": true }),
    );
  });
  return h(
    "div.rack",
    { role: "group", "aria-label": "Rack", "data-coached": coach.pointsAt("rack") },
    gears,
  );
}

/** What a win has earned, with a burst of sparks. */
export function awards({ awards }: GearboxSnapshot): VNode {
  const stars = awards.map(({ name, isEarned }, index) =>
    h(
      "p",
      { "data-earned": isEarned, style: `--n:${index}` },
      h(
        "b",
        { role: "img", "aria-label": isEarned ? "A star:" : "No star:" },
        isEarned ? "★" : "☆",
      ),
      h("span", {}, name),
    ),
  );
  const sparks = Array.from({ length: 14 }, (_, index) => h("i", { style: `--n:${index}` }));
  return h("div.awards", {}, stars, sparks);
}
