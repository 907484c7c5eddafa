/** The frame that every widget's view lives in. */

import type { AnyModel, InitializeProps, RenderProps } from "@anywidget/types";
import { guardClicks } from "./clicks";
import { type Child, h, patch, type Tag } from "./dom";
import type { Keeper } from "./keeper";
import { type Binding, guardKeys, keyHelp } from "./keys";
import { Link, PATIENCE_MS } from "./link";
import { watchOverflow } from "./overflow";
import { revive } from "./revive";
import { type Room, Rooms, visibleHeight } from "./rooms";
import type { AutosaveSnapshot, Reply } from "./snapshots";
import { Store } from "./store";

/** From this width, parts of a widget stand side by side. */
const WIDE = 700;

/** What a view gets from its frame. */
export interface Frame<Snapshot> {
  readonly root: HTMLElement;
  readonly link: Link;
  readonly signal: AbortSignal;
  readonly snapshot: Snapshot;
  /** The room inside the frame, in pixels. A wide view should keep to the height, to be seen whole. */
  readonly width: number;
  readonly height: number;
  readonly isWide: boolean;
  redraw(): void;
  /** Tell Python the room for the picture, if that has changed. */
  measure(): void;
}

/** What the frame draws, for the view to place. */
export interface Fittings {
  /** The offer to carry on, which belongs where a player looks first. */
  offer?: Tag;
  help: Tag;
  /** Set a view's message together with any alert, and any offer of what was just dropped. */
  said(message: Tag): Tag;
}

export interface View {
  bindings(): Binding[];
  /** Describe the whole view. */
  draw(fittings: Fittings): Child;
  drawn?(): void;
  /** The room for the picture, if Python is to draw it to fit. */
  room?(): Room;
}

interface Kind {
  /** The name of the bundle, whose style sheet applies only under the class `gearlab-<bundle>`. */
  bundle: string;
  label: string;
  /** For a view that is part of a box of standard widgets: that box, which is then the root. */
  within?: string;
  /** Given by a widget that has work to keep, so that no other's bundle carries it. */
  Keeper?: typeof Keeper;
}

/** Make an anywidget module out of a function that starts one view. */
export function widget<Snapshot>(kind: Kind, start: (frame: Frame<Snapshot>) => View) {
  return () => {
    const [store, rooms] = [new Store(), new Rooms()];
    return {
      initialize({ model }: InitializeProps) {
        store.follow(model);
        revive(model).catch(() => {}); // A host without ipywidgets' models has nothing to revive.
      },
      render({ model, el }: RenderProps) {
        const life = new AbortController(); // anywidget 0.9 gives a view no signal of its own.
        new Mount(kind, store, rooms, model, el, life.signal, start);
        return () => life.abort();
      },
    };
  };
}

class Mount<Snapshot> implements Frame<Snapshot> {
  root: HTMLElement;
  readonly link: Link;
  width = 800;
  height = visibleHeight();
  isWide = true;
  private readonly own: HTMLElement;
  private readonly keeper?: Keeper;
  private readonly view: View;
  private drawn = h("div");
  private isAdopted = false;
  private markOverflow?: () => void;

  constructor(
    private readonly kind: Kind,
    private readonly store: Store,
    private readonly rooms: Rooms,
    model: AnyModel,
    el: HTMLElement,
    readonly signal: AbortSignal,
    start: (frame: Frame<Snapshot>) => View,
  ) {
    this.root = this.own = el.appendChild(document.createElement("div"));
    this.link = new Link(model, this.redraw, signal);
    const kept = () => (store.snapshot as { kept?: AutosaveSnapshot }).kept;
    const place = model.get("_place") ?? "";
    this.keeper = kind.Keeper && new kind.Keeper(this.own, this.link, place, kept, signal);
    this.view = start(this);
    // A box is not yet round this view, so it is looked for once the view is on the page.
    if (!kind.within) this.adopt(this.own);
    const changed = (reply?: Reply): void => {
      const { trouble } = this.link;
      if (reply) this.link.receive(reply);
      if (reply?.changes.length !== 0 || trouble !== this.link.trouble) this.redraw();
    };
    store.watchers.add(changed);
    const sizes = new ResizeObserver(([entry]) => {
      const width = Math.floor(entry?.contentRect.width ?? 0);
      const isNew = width !== this.width || !("ready" in this.root.dataset);
      // Redrawing changes the height, which an observer may not do while it is being called.
      if (width && isNew) requestAnimationFrame(() => this.fit(width));
    });
    // The first drawing waits for this too, so that it does not hold up the widgets below.
    sizes.observe(this.own);
    const onResize = () => this.height !== visibleHeight() && this.fit(this.width);
    window.addEventListener("resize", onResize, { signal });
    signal.addEventListener("abort", () => {
      store.watchers.delete(changed);
      rooms.leave(this.link);
      sizes.disconnect();
    });
  }

  get snapshot(): Snapshot {
    return this.store.snapshot as Snapshot;
  }

  readonly redraw = (): void => {
    if (this.signal.aborted) return;
    const { root, view, link, keeper } = this;
    const page = root.getRootNode() as Document | ShadowRoot;
    const hadFocus = root.contains(page.activeElement);
    keeper?.drawn();
    const then = link.isLost && keeper?.isSafe ? " Then press Carry on." : "";
    const alert = h(
      "div.trouble",
      { role: "alert", "data-quiet": !link.trouble },
      link.trouble + then,
    );
    const fittings = {
      offer: keeper?.found(),
      help: keyHelp(view.bindings()),
      said: (message: Tag) => h("div.said", {}, message, keeper?.dropped(), alert),
    };
    const next = h("div", {}, view.draw(fittings));
    patch(this.own, this.drawn, next);
    this.drawn = next;
    // If the focused control has gone, the next key would reach the notebook.
    if (hadFocus && !root.contains(page.activeElement)) root.focus({ preventScroll: true });
    view.drawn?.();
    this.markOverflow?.();
  };

  measure(): void {
    if (this.view.room && "ready" in this.root.dataset)
      this.rooms.want(this.link, this.view.room());
  }

  private adopt(root: HTMLElement): void {
    [this.root, this.isAdopted] = [root, true];
    root.classList.add("gearlab", `gearlab-${this.kind.bundle}`);
    const props = { role: "group", "aria-label": this.kind.label, tabindex: "0" };
    for (const [key, value] of Object.entries(props)) root.setAttribute(key, value);
    guardKeys(root, () => this.view.bindings(), this.signal);
    guardClicks(root, this.signal);
    this.markOverflow = watchOverflow(root, this.signal);
  }

  private async fit(width: number): Promise<void> {
    if (this.signal.aborted) return;
    if (!this.isAdopted) this.adopt(this.own.closest(`${this.kind.within}`) ?? this.own);
    const { root, own, view } = this;
    [this.width, this.height] = [width, visibleHeight()];
    this.isWide = (root === own ? width : root.clientWidth - 100) >= WIDE;
    root.toggleAttribute("data-wide", this.isWide);
    root.style.setProperty("--height", `${this.height}px`);
    if (root !== own) this.width = own.clientWidth; // Its share of the box has just been settled.
    this.redraw();
    // A new layout is not a move, so it is not eased into.
    for (const motion of root.getAnimations({ subtree: true })) {
      if (motion instanceof CSSTransition) motion.finish();
    }
    const answers = [this.keeper?.looked, view.room && this.rooms.want(this.link, view.room())];
    await Promise.race([Promise.all(answers), new Promise((go) => setTimeout(go, PATIENCE_MS))]);
    root.dataset.ready = "";
  }
}
