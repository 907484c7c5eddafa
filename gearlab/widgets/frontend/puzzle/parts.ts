/** What both puzzles show besides their boards: the rules, and the box for a friend's code. */

import { h, type VNode } from "../view/dom";
import type { ViewContext } from "../view/widget";

/** The rules, which stand in place of the board. */
export function rulesPanel(rules: string[]): VNode {
  const keys = h("li.key-note", {}, "You can play with keys too. Press any letter to list them.");
  const items = rules.map((rule) => h("li", {}, rule));
  return h("ul.rules", { "aria-label": "Rules" }, items, keys);
}

/** The box for a friend's code, with this puzzle's own. */
export class CodeBox {
  #problem = "";
  /** Whether the code came from a link, so that the board is not what the player is here for. */
  #isLinked = false;

  /** `onOpen` is called once the board has the puzzle of a code. */
  constructor(
    private readonly context: ViewContext<unknown>,
    private readonly onOpen: () => void,
  ) {}

  /** Open a code. One that is refused is left in the box, in view, beside the reason. */
  async open(code: string, isLinked = this.#isLinked): Promise<void> {
    const { connection, root } = this.context;
    await connection.send("code", code);
    this.#problem = connection.problem;
    this.#isLinked = isLinked && !!this.#problem;
    this.context.redraw();
    const box = root.querySelector(".gl-share") as HTMLDetailsElement;
    (box.querySelector("textarea") as HTMLTextAreaElement).value = this.#problem && code;
    box.open = !!this.#problem;
    if (this.#problem) box.scrollIntoView({ block: "nearest" });
    else {
      root.focus({ preventScroll: true });
      this.onOpen();
    }
  }

  draw(ownCode: string): VNode {
    const onsubmit = (event: Event) => {
      event.preventDefault();
      this.open(`${(event.target as Element).closest("form")?.querySelector("textarea")?.value}`);
    };
    const ontoggle = ({ target }: Event) => {
      if ((target as HTMLDetailsElement).open)
        (target as Element).scrollIntoView({ block: "nearest" });
    };
    const plain = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
    return h(
      "details.share",
      { ontoggle, "data-refused": !!this.#problem, "data-linked": this.#isLinked },
      h("summary", {}, "Puzzle code"),
      h(
        "form.row",
        { onsubmit },
        h("label.field", {}, "A friend's code", h("textarea", { rows: 2, ...plain })),
        // A sandboxed page does not submit a form by itself.
        h("button", { onclick: onsubmit }, "Open"),
      ),
      h("p.refusal", {}, this.#problem),
      h("p.own", {}, "The code of the puzzle on this board is ", h("code", {}, ownCode)),
    );
  }
}

/** Scroll as little as will show a puzzle from its top, or at least down to its buttons. */
export function bringIntoView(root: HTMLElement): void {
  for (const part of [".gl-head", ".gl-play", ".gl-trouble:not([data-quiet])"])
    root.querySelector(part)?.scrollIntoView({ block: "nearest" });
}
