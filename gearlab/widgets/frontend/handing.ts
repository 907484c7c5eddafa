/** The screen on which a pupil takes their answers away, as a file or as text, and then finishes. */

import { button, status } from "./controls";
import { type Child, h } from "./dom";
import type { HandInSnapshot } from "./snapshots";
import type { Fittings, Frame } from "./view";

const ADVICE = "Download the file, or copy the text. Give either one to your teacher.";
const CONFIRM = "Have you handed it in? Finishing clears your answers from this computer.";

export class HandInScreen {
  private message = ADVICE;

  constructor(
    private readonly frame: Frame<unknown>,
    private readonly back: () => void,
    private readonly finish: () => void,
  ) {}

  /** Call when the screen is left, so that it starts afresh. */
  reset(): void {
    this.message = ADVICE;
  }

  draw(handing: HandInSnapshot, { said }: Fittings): Child {
    const select = (event: Event) => (event.target as HTMLTextAreaElement).select();
    const text = { readonly: true, rows: 4, "aria-label": "Text to hand in", onfocus: select };
    const { warning } = handing;
    const buttons =
      this.message === CONFIRM
        ? [
            button(".primary", this.finish, {}, "Yes, it is handed in"),
            // On a phone, this is where Finish was.
            button("", () => this.say(ADVICE), { "data-home": true }, "Not yet"),
          ]
        : [
            button(warning ? ".primary" : "", this.back, { "data-home": !!warning }, "Back"),
            button(
              warning ? "" : ".primary",
              () => this.download(handing),
              { "data-home": !warning },
              "Download",
            ),
            button("", () => this.copy(), {}, "Copy"),
            button("", () => this.say(CONFIRM), {}, "Finish"),
          ];
    return h(
      "section.handing",
      {},
      h("p.question", {}, h("b", {}, "Hand in")),
      warning && h("p.warning", { role: "alert" }, `${warning} Press Back to put that right.`),
      h("textarea", text, handing.toPaste),
      h("div.row", {}, buttons),
      said(status("plain", this.message, "")),
    );
  }

  private say(message: string): void {
    const isNewRow = (message === CONFIRM) !== (this.message === CONFIRM);
    this.message = message;
    this.frame.redraw();
    if (isNewRow) this.frame.root.querySelector<HTMLElement>("[data-home]")?.focus();
  }

  /** A sandboxed page drops a download and gives no sign of that, so none is ever claimed. */
  private download({ fileName, fileText }: HandInSnapshot): void {
    const href = URL.createObjectURL(new Blob([fileText], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.say(`Look for ${fileName}, and hand it in. If no file came, copy the text instead.`);
  }

  private copy(): void {
    this.frame.root.querySelector("textarea")?.select();
    // The Clipboard API is refused in a sandbox, and on a school's own server without HTTPS.
    const isCopied = document.execCommand("copy");
    const how = isCopied ? "The text is copied." : "The text is selected: copy it yourself.";
    this.say(`${how} Paste all of it where your teacher has asked.`);
  }
}
