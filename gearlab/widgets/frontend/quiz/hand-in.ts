/** The screen on which a pupil takes their answers away, as a file or as text, and then finishes. */

import type { HandInSnapshot, SystemSnapshot } from "../snapshots";
import { button, status } from "../view/controls";
import { type Child, h } from "../view/dom";
import type { SharedParts, ViewContext } from "../view/widget";

const ADVICE = "Download the file, or copy the text. Give either one to your teacher.";
const CONFIRM = "Have you handed it in? Finishing clears your answers from this computer.";

export class HandInScreen {
  #message = ADVICE;

  constructor(
    private readonly context: ViewContext<unknown>,
    private readonly back: () => void,
    private readonly finish: () => void,
  ) {}

  /** Call when the screen is left, so that it starts afresh. */
  reset(): void {
    this.#message = ADVICE;
  }

  draw(handIn: HandInSnapshot, { messageArea }: SharedParts, system?: SystemSnapshot): Child {
    const receipt = system?.receipt;
    const select = (event: Event) => (event.target as HTMLTextAreaElement).select();
    const text = { readonly: true, rows: 4, "aria-label": "Text to hand in", onfocus: select };
    const { warning } = handIn;
    let buttons = this.#message === CONFIRM ? this.#confirmButtons() : this.#mainButtons(handIn);
    if (system) buttons = this.#systemButtons(handIn, system);
    const message = receipt && this.#message === ADVICE ? receipt : this.#message;
    return h(
      "section.handing",
      {},
      h("p.question", {}, h("b", {}, "Hand in")),
      warning && h("p.warning", { role: "alert" }, `${warning} Press Back to put that right.`),
      !receipt && h("textarea", text, handIn.toPaste),
      h("div.row", {}, buttons),
      messageArea(status("plain", message, "")),
    );
  }

  #mainButtons(handIn: HandInSnapshot): Child {
    // The keyboard starts on Back if there is something to put right, or else on Download.
    const mainButton = (isDefault: boolean, press: () => void, label: string) =>
      button(isDefault ? ".primary" : "", press, { "data-home": isDefault }, label);
    return [
      mainButton(!!handIn.warning, this.back, "Back"),
      mainButton(!handIn.warning, () => this.#download(handIn), "Download"),
      button("", () => this.#copy(), {}, "Copy"),
      button("", () => this.#setMessage(CONFIRM), {}, "Finish"),
    ];
  }

  #systemButtons(handIn: HandInSnapshot, { isHandedIn }: SystemSnapshot): Child {
    return [
      button("", this.back, { "data-home": true }, "Back"),
      isHandedIn
        ? button("", () => this.#download(handIn), {}, "Download a copy")
        : button("", () => this.context.connection.send("hand_in"), {}, "Hand in anyway"),
    ];
  }

  #confirmButtons(): Child {
    return [
      button(".primary", this.finish, {}, "Yes, it is handed in"),
      // On a phone, this is where Finish was.
      button("", () => this.#setMessage(ADVICE), { "data-home": true }, "Not yet"),
    ];
  }

  #setMessage(message: string): void {
    const isNewRow = (message === CONFIRM) !== (this.#message === CONFIRM);
    this.#message = message;
    this.context.redraw();
    if (isNewRow) this.context.root.querySelector<HTMLElement>("[data-home]")?.focus();
  }

  /** A sandboxed page drops a download and gives no sign of that, so none is ever claimed. */
  #download({ fileName, fileText }: HandInSnapshot): void {
    const href = URL.createObjectURL(new Blob([fileText], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.#setMessage(
      `Look for ${fileName}, and hand it in. If no file came, copy the text instead.`,
    );
  }

  #copy(): void {
    this.context.root.querySelector("textarea")?.select();
    // The Clipboard API is refused in a sandbox, and on a school's own server without HTTPS.
    const isCopied = document.execCommand("copy");
    const how = isCopied ? "The text is copied." : "The text is selected: copy it yourself.";
    this.#setMessage(`${how} Paste all of it where your teacher has asked.`);
  }
}
