/** The view of a MarksWidget: a list of cases, and the one that is being decided. */

import type { Viewport } from "../connection/viewport";
import type { CaseOption, CaseRow, CaseSnapshot, MarksSnapshot } from "../snapshots";
import { button, dropdown, heading, status } from "../view/controls";
import { type Child, h, picture } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import { type SharedParts, type View, type ViewContext, widget } from "../view/widget";

const DIGITS = [..."0123456789"];
const PICTURE_HEIGHT = 280;

function start(context: ViewContext<MarksSnapshot>): View {
  const { connection, root } = context;
  const send = (move: string, ...args: unknown[]) => connection.send(move, ...args);
  /** While Python is silent, a key that is pressed again would mark cases that nobody has seen. */
  const press = (key?: string) => (connection.settled || !connection.problem) && send("press", key);
  let revealed = "";

  function bindings(): KeyBinding[] {
    return [
      { keys: DIGITS, label: "0–9", action: "decide", run: (index) => press(DIGITS[index]) },
      { keys: ["f"], label: "F", action: "full marks", run: () => press("f") },
      {
        keys: ["+", "=", "-"],
        label: "+ −",
        action: "half a mark",
        run: (index) => press(index < 2 ? "+" : "-"),
      },
      {
        keys: ["arrowup", "arrowdown"],
        label: "↑ ↓",
        action: "move",
        repeats: true,
        run: (index) => send("step", index ? 1 : -1),
      },
      { keys: ["delete", "backspace"], label: "Del", action: "clear", run: () => send("clear") },
      { keys: ["p"], label: "P", action: "picture", run: () => send("picture") },
      { keys: ["u", "undo"], label: "U", action: "undo", run: () => send("undo") },
      { keys: ["redo"], label: "", action: "redo", run: () => send("redo") },
    ];
  }

  function row({ label, text, result, isOpen }: CaseRow, index: number): Child {
    const { firstRow, at } = context.snapshot;
    const isCurrent = firstRow + index === at;
    // The arrow keys move through the list, so Tab need not.
    const props = { "aria-current": isCurrent, "data-open": isOpen, tabindex: isCurrent ? 0 : -1 };
    return button(
      ".case",
      () => send("go", firstRow + index),
      props,
      h("b", {}, label),
      h("bdi.put", {}, text),
      h("bdi.result", {}, isOpen ? "to do" : result),
    );
  }

  function choices({ id, view, chosen }: CaseSnapshot): Child {
    const decide = (value: string) => send("decide", id, value);
    const option = ({ value, label, detail, key }: CaseOption) =>
      button(
        ".option",
        () => decide(value),
        { "aria-pressed": value === chosen },
        key && h("kbd", { "aria-hidden": true }, key),
        h("bdi", {}, label),
        detail && h("small", {}, ` ${detail}`),
      );
    const others = view.others.map(({ value, label }): [string, string] => [value, label]);
    return h(
      "div.row.options",
      { role: "group", "aria-label": "Decision", "data-marks": view.isMark },
      view.options.map(option),
      others.length > 0 &&
        dropdown("Other", [["", "…"], ...others], chosen ?? "", (value) => value && decide(value)),
    );
  }

  function current(shown: CaseSnapshot): Child {
    const { at, count, showsPicture } = context.snapshot;
    const { view } = shown;
    const facts = view.facts.map(([name, text]) =>
      h("p", {}, h("b", {}, `${name}: `), h("bdi", {}, text)),
    );
    const step = (by: number, label: string, off: boolean) =>
      button("", () => send("step", by), { off, "data-fast": true }, label);
    return h(
      "div.current",
      {},
      h(
        "div.reading",
        { tabindex: 0, role: "group", "aria-label": "The case" },
        h("p", {}, h("b", {}, view.heading)),
        h("p.question", {}, view.question),
        h("div.facts", {}, facts),
        h("p.question.stem", {}, view.stem),
      ),
      h(
        "div.acts",
        {},
        choices(shown),
        h(
          "div.row",
          {},
          step(-1, "Back", at === 0),
          step(1, "Next", at === count - 1),
          button("", () => send("clear"), { off: !shown.canClear }, "Clear"),
          shown.hasPicture &&
            button("", () => send("picture"), { "aria-pressed": showsPicture }, "Picture"),
        ),
      ),
    );
  }

  /** The list of cases or, while that is asked for, the question's picture. */
  function side({ art, image }: CaseSnapshot): Child {
    const { rows, firstRow, at, count } = context.snapshot;
    if (image) return h("img.figure", { src: image, alt: "The question's picture." });
    if (art.length) return picture("figure.figure", art);
    const label = `Case ${at + 1} of ${count}`;
    const end = firstRow + rows.length;
    const more = (to: number, text: string) => button(".case", () => send("go", to), {}, text);
    return h(
      "div.cases",
      { role: "group", "aria-label": label },
      firstRow > 0 && more(firstRow - 1, `↑ ${firstRow} earlier`),
      rows.map(row),
      end < count && more(end, `↓ ${count - end} more`),
    );
  }

  function toolbar(): Child {
    const { pupils, pupil, canUndo, canRedo } = context.snapshot;
    const show = (name: string) => send("show", name);
    return h(
      "div.row.tools",
      {},
      dropdown("Show", [["", "What needs you"], ...pupils], pupil, show),
      button("", () => send("undo"), { off: !canUndo, "data-fast": true }, "Undo"),
      button("", () => send("redo"), { off: !canRedo, "data-fast": true }, "Redo"),
    );
  }

  function draw({ messageArea, help }: SharedParts): Child {
    const { title, left, mean, case: shown, message, kept, warning, notes } = context.snapshot;
    const view = shown?.view;
    const spoken = view ? `${view.heading} ${view.facts.flat().join(": ")}` : "";
    const items = notes.map((note) => h("li", {}, note));
    return [
      heading(title, { "To do": left, Mean: mean }, context.isWide && toolbar()),
      shown
        ? h("div.desk", {}, current(shown), side(shown))
        : h("p.empty", {}, "To overrule a mark, choose a pupil under Show."),
      !context.isWide && toolbar(),
      messageArea(status(left ? "plain" : "good", message, spoken)),
      warning ? h("p.warning", { role: "alert" }, warning) : h("p.notice", {}, kept),
      help,
      notes.length > 0 && h("div.notes", {}, h("b", {}, "Also check"), h("ul", {}, items)),
    ];
  }

  /** Keep the present case in view within the list, without moving the notebook. */
  function afterDraw(): void {
    const list = root.querySelector<HTMLElement>(".gl-cases");
    const line = list?.querySelector<HTMLElement>("[aria-current=true]");
    const id = context.snapshot.case?.id ?? "";
    const isRevealed = id === revealed;
    revealed = list ? id : "";
    if (!list || !line || isRevealed) return;
    const bottom = line.offsetTop + 2 * line.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, bottom), line.offsetTop);
    root.querySelector(".gl-reading")?.scrollTo(0, 0);
  }

  const viewport = (): Viewport => [
    Math.max(Math.floor(context.isWide ? context.width * 0.38 : context.width - 20), 150),
    PICTURE_HEIGHT,
  ];

  return { bindings, draw, afterDraw, viewport };
}

export default widget({ bundle: "marks", label: "Marks" }, start);
