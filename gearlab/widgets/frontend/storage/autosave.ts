/** Autosave: it decides when a widget's work is saved, and shows Python's offers to restore some. */

import type { Connection } from "../connection/connection";
import type { AutosaveSnapshot, RestoreOffer } from "../snapshots";
import { button } from "../view/controls";
import { h, type VNode } from "../view/dom";
import { findWork, readWork, saveWork, workKey } from "./local-work-store";

/** The event by which a widget tells the others on its page that it has taken a key. */
const CLAIMED = "gearlab-claimed";
const MAX_FOUND = 5;

export class Autosave {
  /** Whether the work is in storage, so that a new widget would find it. */
  isSaved = false;
  /** Settles once Python has seen what was in storage. */
  loaded?: Promise<unknown>;
  #key = "";
  #mayWrite = false;
  /** The work that this view last tried to store. */
  #written?: string;
  /** What was under the key when this view last read or wrote it. */
  #lastSeen?: string;

  /** `widgetId` tells this widget from others in its notebook that begin alike. */
  constructor(
    private readonly element: HTMLElement,
    private readonly connection: Connection,
    private readonly widgetId: string,
    private readonly getState: () => AutosaveSnapshot | undefined,
    signal: AbortSignal,
  ) {
    // During Run All, a widget may be offered the saved work of a later widget.
    const declineIfClaimed = () => {
      if (this.#isOtherWidgetsKey(this.getState()?.offer?.source))
        connection.sendInBackground("decline");
    };
    window.addEventListener(CLAIMED, declineIfClaimed, { signal });
  }

  /** Store the work if it has changed. Call it for each redraw. */
  sync(): void {
    const state = this.getState();
    if (!state) return;
    const { origin, work, waiting } = state;
    const key = workKey(origin, this.widgetId);
    if (key !== this.#key) this.loaded = this.#sendStored(key, origin);
    if (!this.#mayWrite || waiting || work === this.#written) return;
    // Python must first hear of what another tab has stored, and add that to its own.
    if (![this.#lastSeen, work].includes(readWork(key))) {
      this.#sendStored(key, origin);
      return;
    }
    this.#written = work;
    this.isSaved = saveWork(key, work);
    this.#lastSeen = readWork(key);
  }

  /** The offer of work that was found in storage. */
  foundOffer(): VNode {
    const offer = this.getState()?.offer;
    const source = offer?.source;
    const resume = async () => {
      await this.connection.send("resume");
      this.element.querySelector<HTMLElement>("[data-home]")?.focus();
      // The work has moved here, and must not be played a second time from where it was.
      if (source && source !== this.#key && this.isSaved) saveWork(source, undefined);
    };
    return this.#drawOffer(source ? offer : undefined, "Carry on", resume);
  }

  /** The offer of work that a move has dropped. */
  droppedOffer(): VNode {
    const offer = this.getState()?.offer;
    const resume = () => this.connection.send("resume");
    return this.#drawOffer(offer?.source ? undefined : offer, "Bring it back", resume);
  }

  #drawOffer(offer: RestoreOffer | undefined, label: string, take: () => void): VNode {
    const iconButton = (move: string, name: string, sign: string) =>
      button(".sign", () => this.connection.send(move), { "aria-label": name, title: name }, sign);
    const content = offer && [
      h("p", {}, h("small", {}, offer.lead, h("span.spoken", {}, ": ")), h("b", {}, offer.text)),
      button(".primary", take, {}, label),
      offer.hasOthers && iconButton("skip", "Show another", "›"),
      iconButton("decline", "No, thanks", "×"),
    ];
    return h("div.offer", { "aria-live": "polite", "data-quiet": !offer }, content);
  }

  /** Send Python the stored work that this widget may offer. Nothing is written until it has that. */
  async #sendStored(key: string, origin: string): Promise<void> {
    this.#key = key;
    this.#mayWrite = false;
    this.#written = undefined;
    this.#lastSeen = readWork(key);
    this.element.dataset.keeps = key;
    const unclaimed = findWork(origin).filter(([each]) => !this.#isOtherWidgetsKey(each));
    const own = unclaimed.filter(([each]) => each === key);
    const others = unclaimed.filter(([each]) => each !== key);
    const isHeard = await this.connection.sendInBackground(
      "found",
      [...own, ...others].slice(0, MAX_FOUND),
      key,
    );
    window.dispatchEvent(new Event(CLAIMED));
    if (this.#key !== key) return;
    this.#mayWrite = true;
    if (isHeard) this.sync();
    else this.#lastSeen = undefined;
  }

  /** Whether a key is that of another board on this page. */
  #isOtherWidgetsKey(key?: string): boolean {
    const boards = [...document.querySelectorAll<HTMLElement>("[data-keeps]")];
    return key !== this.#key && boards.some(({ dataset }) => dataset.keeps === key);
  }
}
