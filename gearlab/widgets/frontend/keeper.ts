/** Storing a widget's work as it changes, and showing Python's offer to go back to some. */

import { button } from "./controls";
import { h, type Tag } from "./dom";
import type { Link } from "./link";
import { keyFor, shelve, shelved } from "./shelf";
import type { Kept } from "./snapshots";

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

  /** `place` tells this widget from others in its notebook that begin alike. */
  constructor(
    private readonly element: HTMLElement,
    private readonly link: Link,
    private readonly place: string,
    private readonly kept: () => Kept | undefined,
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
    this.written = kept.work;
    this.isSafe = shelve(key, kept.work);
  }

  /** The offer of work that was found in storage. */
  found(): Tag {
    const { text, source } = this.kept()?.offer ?? {};
    const resume = async () => {
      await this.link.send("resume");
      this.element.querySelector<HTMLElement>("[data-home]")?.focus();
      // The work has moved here, and must not be played a second time from where it was.
      if (source && source !== this.key && this.isSafe) shelve(source, undefined);
    };
    return this.offer(source && "Unfinished work", text, "Carry on", resume);
  }

  /** The offer of work that the last move dropped. */
  dropped(): Tag {
    const { text, source } = this.kept()?.offer ?? {};
    const resume = () => this.link.send("resume");
    return this.offer(text && !source && "You left a game behind", text, "Bring it back", resume);
  }

  private offer(lead: string | false | undefined, text = "", label: string, take: () => void): Tag {
    const content = lead && [
      h("p", {}, h("small", {}, lead, h("span.spoken", {}, ": ")), h("b", {}, text)),
      button(".primary", take, {}, label),
      button(".decline", () => this.link.send("decline"), { "aria-label": "No, thanks" }, "×"),
    ];
    return h("div.offer", { "aria-live": "polite", "data-quiet": !lead }, content);
  }

  private async look(key: string, origin: string): Promise<void> {
    [this.key, this.mayWrite, this.written] = [key, false, undefined];
    this.element.dataset.keeps = key;
    const free = shelved(origin).filter(([each]) => !this.isAnothers(each));
    const own = free.filter(([each]) => each === key);
    const others = free.filter(([each]) => each !== key);
    await this.link.tell("found", [...own, ...others].slice(0, MOST_FOUND), key);
    window.dispatchEvent(new Event(CLAIMED));
    if (this.key !== key) return;
    this.mayWrite = true;
    this.drawn();
  }

  /** Whether a key is that of another board on this page. */
  private isAnothers(key?: string): boolean {
    const boards = [...document.querySelectorAll<HTMLElement>("[data-keeps]")];
    return key !== this.key && boards.some(({ dataset }) => dataset.keeps === key);
  }
}
