/** Buttons that copy text, and say whether they did. */

import { button } from "../view/controls";
import { h, type VNode } from "../view/dom";
import type { ViewContext } from "../view/widget";

const REFUSED = "The browser would not copy it. It is selected: press Ctrl+C, or ⌘C on a Mac.";

export class Copier {
  #last = { text: "", failed: false };

  constructor(private readonly context: ViewContext<unknown>) {}

  /** A button for the text that is in one of the view's text areas. */
  button(label: string, text: string, selector = ""): VNode {
    const { root } = this.context;
    const copy = async () => {
      [...root.querySelectorAll("textarea")].find(({ value }) => value === text)?.select();
      try {
        await navigator.clipboard.writeText(text);
        this.#last = { text, failed: false };
      } catch {
        this.#last = { text, failed: true };
      }
      this.context.redraw();
    };
    return button(
      selector,
      copy,
      {},
      this.#last.text === text && !this.#last.failed ? "Copied" : label,
    );
  }

  /** What to do if one of these texts could not be copied. */
  note(...texts: string[]): VNode {
    const { text, failed } = this.#last;
    return h("p", { "aria-live": "polite" }, failed && texts.includes(text) && REFUSED);
  }
}
