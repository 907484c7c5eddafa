/** The frame that every widget's view lives in. */

import type { InitializeProps, RenderProps } from "@anywidget/types";
import { type Child, h, patch, type Tag } from "./dom";
import { type Binding, guardKeys, keyHelp } from "./keys";
import { Link } from "./link";
import type { Reply } from "./snapshots";
import { Store } from "./store";

/** What a view gets from its frame. */
export interface Frame<Snapshot> {
  readonly root: HTMLElement;
  readonly link: Link;
  readonly signal: AbortSignal;
  readonly snapshot: Snapshot;
  /** The room inside the frame, in pixels. */
  readonly width: number;
  redraw(): void;
}

export interface View {
  bindings(): Binding[];
  /** Describe the whole view. `trouble` is an alert to put where the player will see it. */
  draw(trouble: Tag, help: Tag): Child;
  drawn?(): void;
}

interface Kind {
  /** The name of the bundle, whose style sheet applies only under the class `gearlab-<bundle>`. */
  bundle: string;
  label: string;
  /** For a view that is part of a box of standard widgets: that box, which is then the root. */
  within?: string;
}

/** Make an anywidget module out of a function that starts one view. */
export function widget<Snapshot>(kind: Kind, start: (frame: Frame<Snapshot>) => View) {
  return () => {
    const store = new Store();
    return {
      initialize: ({ model }: InitializeProps) => store.follow(model),
      render: (props: RenderProps) => mount(kind, store, props, start),
    };
  };
}

function mount<Snapshot>(
  { bundle, label, within }: Kind,
  store: Store,
  { model, el, signal }: RenderProps,
  start: (frame: Frame<Snapshot>) => View,
): void {
  const own = el.appendChild(document.createElement("div"));
  const props = { role: "group", "aria-label": label, tabindex: 0 };
  // The box is not yet round this view, so it is looked for once the view is on the page.
  let root: HTMLElement = own;
  const adopt = (found: HTMLElement): void => {
    root = found;
    root.classList.add("gearlab", `gearlab-${bundle}`);
    for (const [key, value] of Object.entries(props)) root.setAttribute(key, `${value}`);
    guardKeys(root, () => view.bindings(), signal);
  };
  let drawn = h("div");
  let width = 0;
  const redraw = (): void => {
    if (signal.aborted) return;
    const page = root.getRootNode() as Document | ShadowRoot;
    const hadFocus = root.contains(page.activeElement);
    const trouble = h("div.trouble", { role: "alert", "data-quiet": !link.trouble }, link.trouble);
    const next = h("div", {}, view.draw(trouble, keyHelp(view.bindings())));
    patch(own, drawn, next);
    drawn = next;
    // If the focused control has gone, the next key would reach the notebook.
    if (hadFocus && !root.contains(page.activeElement)) root.focus({ preventScroll: true });
    view.drawn?.();
  };
  const link = new Link(model, redraw, signal);
  const view = start({
    get root() {
      return root;
    },
    link,
    signal,
    redraw,
    get snapshot() {
      return store.snapshot as Snapshot;
    },
    get width() {
      return width || 800;
    },
  });
  if (!within) adopt(own);
  const changed = (reply?: Reply): void => {
    if (reply) link.receive(reply);
    redraw();
  };
  store.watchers.add(changed);
  const sizes = new ResizeObserver(([entry]) => {
    const room = Math.floor(entry?.contentRect.width ?? 0);
    if (!room || room === width) return;
    if (within && !width) adopt(own.closest<HTMLElement>(within) ?? own);
    width = room;
    // Redrawing changes the height, which an observer may not do while it is being called.
    requestAnimationFrame(() => {
      redraw();
      // A new layout is not a move, so it is not eased into.
      for (const motion of root.getAnimations({ subtree: true })) {
        if (motion instanceof CSSTransition) motion.finish();
      }
      root.dataset.ready = "";
    });
  });
  sizes.observe(own);
  signal.addEventListener("abort", () => {
    store.watchers.delete(changed);
    sizes.disconnect();
  });
  redraw();
}
