/** What all widgets share: `widget` makes an anywidget module, which mounts and redraws each view. */

import type { AnyModel, InitializeProps, RenderProps } from "@anywidget/types";
import { Connection, SILENCE_CHECK_MS } from "../connection/connection";
import { reconnect } from "../connection/reconnect";
import { SnapshotStore } from "../connection/snapshot-store";
import { SharedViewport, type Viewport, visibleHeight } from "../connection/viewport";
import type { PageHost } from "../pages/protocol";
import type { AutosaveSnapshot, Reply } from "../snapshots";
import type { Autosave } from "../storage/autosave";
import { guardClicks } from "./clicks";
import { type Child, h, patch, type VNode } from "./dom";
import { guardKeys, type KeyBinding, keyHelp } from "./keys";
import { watchOverflow } from "./overflow";

/** From this width, parts of a widget stand side by side. */
const MIN_WIDE_WIDTH = 700;
/** In a box of standard widgets, this much of the box's width is not counted towards that. */
const BOX_ALLOWANCE = 100;

/** What a view is given to work with. */
export interface ViewContext<Snapshot> {
  readonly root: HTMLElement;
  readonly connection: Connection;
  readonly signal: AbortSignal;
  readonly snapshot: Snapshot;
  /** The space for the view, in pixels. A wide view should keep to the height, to be seen whole. */
  readonly width: number;
  readonly height: number;
  readonly isWide: boolean;
  /** What an exported page tells its widgets. In a notebook there is none. */
  readonly page?: PageHost;
  redraw(): void;
}

/** The parts that are drawn alike for every widget, for its view to place. */
export interface SharedParts {
  /** The offer to carry on, which belongs where a player looks first. */
  offer?: VNode;
  help: VNode;
  /** Wrap a view's message, together with any alert, and any offer of what was just dropped. */
  messageArea(...message: Child[]): VNode;
}

export interface View {
  bindings(): KeyBinding[];
  /** Describe the whole view. */
  draw(parts: SharedParts): Child;
  /** Called once the page has been patched. */
  afterDraw?(): void;
  /** The space for the picture, if Python is to draw it to fit. */
  viewport?(): Viewport;
  /** Settles once the view has whatever else it has asked Python for. */
  loading?(): Promise<unknown> | undefined;
}

interface WidgetOptions {
  /** The name of the bundle, whose style sheet applies only under the class `gearlab-<bundle>`. */
  bundle: string;
  label: string;
  /** For a view that is part of a box of standard widgets: that box, which is then the root. */
  within?: string;
  /** Given by a widget that has work to keep, so that no other's bundle carries it. */
  Autosave?: typeof Autosave;
}

/** Make an anywidget module out of a function that starts one view. */
export function widget<Snapshot>(
  options: WidgetOptions,
  start: (context: ViewContext<Snapshot>) => View,
) {
  return () => {
    const store = new SnapshotStore();
    const viewports = new SharedViewport();
    return {
      initialize({ model }: InitializeProps) {
        store.listenTo(model);
        reconnect(model).catch(() => {}); // A host without ipywidgets' models has no need of it.
      },
      render({ model, el }: RenderProps) {
        const controller = new AbortController(); // anywidget 0.9 gives a view no signal of its own.
        new MountedView(options, store, viewports, model, el, controller.signal, start);
        return () => controller.abort();
      },
    };
  };
}

/** One view of a widget, on the page. */
class MountedView<Snapshot> implements ViewContext<Snapshot> {
  root: HTMLElement;
  readonly connection: Connection;
  width = 800;
  height: number;
  isWide = true;
  readonly page?: PageHost;
  /** The element that the view is drawn in. It is also the `root`, except in a box. */
  readonly #element: HTMLElement;
  readonly #autosave?: Autosave;
  readonly #view: View;
  #tree = h("div");
  #hasRoot = false;
  #markOverflow?: () => void;

  constructor(
    private readonly options: WidgetOptions,
    private readonly store: SnapshotStore,
    private readonly viewports: SharedViewport,
    model: AnyModel,
    el: HTMLElement,
    readonly signal: AbortSignal,
    start: (context: ViewContext<Snapshot>) => View,
  ) {
    this.root = this.#element = el.appendChild(document.createElement("div"));
    this.page = model.get("_page");
    this.height = visibleHeight(!!this.page);
    this.connection = new Connection(model, this.redraw, signal);
    const getState = () => (store.snapshot as { autosave?: AutosaveSnapshot }).autosave;
    const widgetId = model.get("_widget_id") ?? "";
    this.#autosave =
      options.Autosave &&
      new options.Autosave(this.#element, this.connection, widgetId, getState, signal);
    this.#view = start(this);
    // A box is not yet round this view, so it is looked for once the view is on the page.
    if (!options.within) this.#setRoot(this.#element);
    const onChange = (reply?: Reply): void => {
      const { problem } = this.connection;
      if (reply) this.connection.receive(reply);
      if (reply?.changes.length !== 0 || problem !== this.connection.problem) this.redraw();
    };
    store.watchers.add(onChange);
    const observer = new ResizeObserver(([entry]) => {
      const width = Math.floor(entry?.contentRect.width ?? 0);
      const isNew = width !== this.width || !("ready" in this.root.dataset);
      // Redrawing changes the height, which an observer may not do while it is being called.
      if (width && isNew) requestAnimationFrame(() => this.#resize(width));
    });
    // The first drawing waits for this too, so that it does not hold up the widgets below.
    observer.observe(this.#element);
    const onResize = () => {
      if (this.height !== visibleHeight(!!this.page)) this.#resize(this.width);
    };
    window.addEventListener("resize", onResize, { signal });
    signal.addEventListener("abort", () => {
      store.watchers.delete(onChange);
      viewports.leave(this.connection);
      observer.disconnect();
    });
  }

  get snapshot(): Snapshot {
    return this.store.snapshot as Snapshot;
  }

  readonly redraw = (): void => {
    if (this.signal.aborted) return;
    const { root, connection } = this;
    const view = this.#view;
    const autosave = this.#autosave;
    const page = root.getRootNode() as Document | ShadowRoot;
    const hadFocus = root.contains(page.activeElement);
    autosave?.sync();
    const advice = connection.isLost && autosave?.isSaved ? " Then press Carry on." : "";
    const alert = h(
      "div.trouble",
      { role: "alert", "data-quiet": !connection.problem },
      connection.problem + advice,
    );
    const parts = {
      offer: autosave?.foundOffer(),
      help: keyHelp(view.bindings()),
      messageArea: (...message: Child[]) =>
        h("div.said", {}, message, autosave?.droppedOffer(), alert),
    };
    const next = h("div", {}, view.draw(parts));
    patch(this.#element, this.#tree, next);
    this.#tree = next;
    // If the focused control has gone, the next key would reach the notebook.
    if (hadFocus && !root.contains(page.activeElement)) root.focus({ preventScroll: true });
    view.afterDraw?.();
    this.#markOverflow?.();
  };

  #setRoot(root: HTMLElement): void {
    this.root = root;
    this.#hasRoot = true;
    root.classList.add("gearlab", `gearlab-${this.options.bundle}`);
    const props = { role: "group", "aria-label": this.options.label, tabindex: "0" };
    for (const [key, value] of Object.entries(props)) root.setAttribute(key, value);
    guardKeys(root, () => this.#view.bindings(), this.signal);
    guardClicks(root, this.signal);
    this.#markOverflow = watchOverflow(root, this.signal);
  }

  async #resize(width: number): Promise<void> {
    if (this.signal.aborted) return;
    if (!this.#hasRoot)
      this.#setRoot(this.#element.closest(`${this.options.within}`) ?? this.#element);
    const { root } = this;
    const element = this.#element;
    const view = this.#view;
    this.width = width;
    this.height = visibleHeight(!!this.page);
    this.isWide = (root === element ? width : root.clientWidth - BOX_ALLOWANCE) >= MIN_WIDE_WIDTH;
    root.toggleAttribute("data-wide", this.isWide);
    root.style.setProperty("--height", `${this.height}px`);
    // In a box, its share of the width has only just been settled.
    if (root !== element) this.width = element.clientWidth;
    this.redraw();
    // A new layout is not a move, so it is not eased into.
    for (const motion of root.getAnimations({ subtree: true })) {
      if (motion instanceof CSSTransition) motion.finish();
    }
    const answers = [
      this.#autosave?.loaded,
      view.loading?.(),
      view.viewport && this.viewports.request(this.connection, view.viewport()),
    ];
    const timeout = new Promise((resolve) => setTimeout(resolve, SILENCE_CHECK_MS));
    await Promise.race([Promise.all(answers), timeout]);
    root.dataset.ready = "";
  }
}
