/** Storing a widget's work as it changes, and showing Python's offer to go back to some. */

import { button } from "./controls";
import { h, type Tag } from "./dom";
import type { Link } from "./link";
import { keyFor, shelve, shelved, workAt } from "./shelf";
import type { AutosaveSnapshot, RestoreOffer } from "./snapshots";

const CLAIMED = "gearlab-claimed";
const MOST_FOUND = 5;

export class Keeper {
  /** Whether the work is in storage, so that a new widget would find it. */
  isSafe = false;
  /** Settles once Python has seen what was in storage. */
  looked?: Promise<unknown>;
  private key = "";
  private mayWrite = false;
  private written?: string;
  /** What was under the key when this view last read or wrote it. */
  private seen?: string;

  /** `place` tells this widget from others in its notebook that begin alike. */
  constructor(
    private readonly element: HTMLElement,
    private readonly link: Link,
    private readonly place: string,
    private readonly kept: () => AutosaveSnapshot | undefined,
    signal: AbortSignal,
  ) {
    // In a run of all cells, a board may have been offered the work of one that was yet to come.
    const giveWay = () => this.isAnothers(this.kept()?.offer?.source) && link.tell("decline");
    window.addEventListener(CLAIMED, giveWay, { signal });
  }

  /** Call after each redraw. */
  drawn(): void {
    const kept = this.kept();
    if (!kept) return;
    const key = keyFor(kept.origin, this.place);
    if (key !== this.key) this.looked = this.look(key, kept.origin);
    if (!this.mayWrite || kept.waiting || kept.work === this.written) return;
    // Python must first hear of what another tab has stored, and add that to its own.
    if (![this.seen, kept.work].includes(workAt(key))) {
      this.look(key, kept.origin);
      return;
    }
    this.written = kept.work;
    this.isSafe = shelve(key, kept.work);
    this.seen = workAt(key);
  }

  /** The offer of work that was found in storage. */
  found(): Tag {
    const offer = this.kept()?.offer;
    const source = offer?.source;
    const resume = async () => {
      await this.link.send("resume");
      this.element.querySelector<HTMLElement>("[data-home]")?.focus();
      // The work has moved here, and must not be played a second time from where it was.
      if (source && source !== this.key && this.isSafe) shelve(source, undefined);
    };
    return this.offer(!!source && offer, "Carry on", resume);
  }

  /** The offer of work that a move has dropped. */
  dropped(): Tag {
    const offer = this.kept()?.offer;
    return this.offer(!offer?.source && offer, "Bring it back", () => this.link.send("resume"));
  }

  private offer(offer: RestoreOffer | false | undefined, label: string, take: () => void): Tag {
    const small = (move: string, name: string, sign: string) =>
      button(".sign", () => this.link.send(move), { "aria-label": name, title: name }, sign);
    const content = offer && [
      h("p", {}, h("small", {}, offer.lead, h("span.spoken", {}, ": ")), h("b", {}, offer.text)),
      button(".primary", take, {}, label),
      offer.hasOthers && small("skip", "Show another", "›"),
      small("decline", "No, thanks", "×"),
    ];
    return h("div.offer", { "aria-live": "polite", "data-quiet": !offer }, content);
  }

  private async look(key: string, origin: string): Promise<void> {
    [this.key, this.mayWrite, this.written] = [key, false, undefined];
    this.seen = workAt(key);
    this.element.dataset.keeps = key;
    const free = shelved(origin).filter(([each]) => !this.isAnothers(each));
    const own = free.filter(([each]) => each === key);
    const others = free.filter(([each]) => each !== key);
    const isHeard = await this.link.tell("found", [...own, ...others].slice(0, MOST_FOUND), key);
    window.dispatchEvent(new Event(CLAIMED));
    if (this.key !== key) return;
    this.mayWrite = true;
    if (isHeard) this.drawn();
    else this.seen = undefined;
  }

  /** Whether a key is that of another board on this page. */
  private isAnothers(key?: string): boolean {
    const boards = [...document.querySelectorAll<HTMLElement>("[data-keeps]")];
    return key !== this.key && boards.some(({ dataset }) => dataset.keeps === key);
  }
}
