/**
 * A widget's side of the 3D view. It fetches the renderer and the model when they are first
 * needed, and leaves the flat picture on show until it has them, or if they cannot be drawn.
 */

import type { ModelData, SolidSnapshot } from "../snapshots";
import type { Stage, StageOwner } from "../solid/stage";
import { h, unmanaged, type VNode } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import type { ViewContext } from "../view/widget";

type Renderer = { Stage: typeof Stage };

/** What the 3D view reads of a snapshot. */
export interface ModelState {
  solid: SolidSnapshot | undefined;
  /** A new one calls for a new model. */
  trainId: number;
  picture: { jammed: boolean };
}

/** In a space that is this many times as wide as it is high, the controls go beside the model. */
const LOW_ASPECT = 1.8;
const UNANSWERED = "Python did not send the 3D view, so this is a flat one. ";

export class SolidPicture {
  /** Settles once the model that was last asked for has come, or has failed to. */
  loading?: Promise<void>;
  #stage?: Stage;
  /** The train whose model has been asked for. */
  #trainId?: number;
  #failure = "";

  /** `press` is called with the member or the coupling that is clicked. See `StageOwner`. */
  constructor(
    private readonly context: ViewContext<unknown>,
    private readonly player: StageOwner["player"],
    private readonly press: (name: string | null, isCoupling: boolean) => void,
    private readonly homeApart = 0,
  ) {
    context.signal.addEventListener("abort", () => this.close());
  }

  isShown({ solid, trainId }: ModelState): boolean {
    return !!solid && !!this.#stage && trainId === this.#trainId;
  }

  /** Why a flat picture is shown in place of the model, if it is. */
  excuse({ solid }: ModelState): string {
    return solid ? this.#failure : "";
  }

  draw(snapshot: ModelState, width: number, height: number): VNode | false {
    if (!this.isShown(snapshot)) return false;
    const note = h("p.note", {}, snapshot.solid?.note);
    const props = {
      style: `--room:${height}px`,
      "data-upright": snapshot.solid?.home[2],
      "data-low": width > LOW_ASPECT * height,
    };
    return h("div.solid", props, unmanaged("div.holder"), note);
  }

  bindings(snapshot: ModelState): KeyBinding[] {
    return (this.isShown(snapshot) && this.#stage?.bindings()) || [];
  }

  afterDraw(snapshot: ModelState, chosen?: string): void {
    const { solid, trainId, picture } = snapshot;
    if (trainId !== this.#trainId) {
      this.close();
      if (solid && !this.#failure) this.loading = this.#load(trainId, solid.renderer);
    }
    const holder = this.context.root.querySelector(".gl-holder");
    if (solid && holder) this.#stage?.show(holder, solid, picture.jammed, chosen);
  }

  invalidate(): void {
    this.#stage?.invalidate();
  }

  /** Keep the gears where they are, as the clock is put back from a reading, which is returned. */
  carryOver(turns: number): number {
    this.#stage?.carryOver(turns);
    return turns;
  }

  tryAgain(): void {
    this.#failure = "";
    this.context.redraw();
  }

  close(): void {
    this.#stage?.dispose();
    this.#stage = this.#trainId = undefined;
  }

  async #load(trainId: number, digest: string): Promise<void> {
    const { connection, signal } = this.context;
    this.#trainId = trainId;
    const [renderer, answer] = await Promise.all([
      this.#renderer(digest),
      connection.sendInBackground("model"),
    ]);
    if (signal.aborted || trainId !== this.#trainId) return;
    const [modelId, model] = (answer ?? []) as [number?, ModelData?];
    if (!renderer || !model) return this.#fail(UNANSWERED);
    if (modelId !== trainId) return; // The snapshot of a newer train is on its way.
    const { player, press, homeApart } = this;
    const fail = (why: string) => this.#fail(why);
    const stage = new renderer.Stage(model, { player, press, homeApart, fail });
    this.#stage = stage;
    stage.start();
    this.context.redraw();
  }

  #fail(why: string): void {
    this.close();
    this.#failure = why;
    this.context.redraw();
  }

  /** All the widgets on a page share one copy of the script, which the first to need it asks for. */
  async #renderer(digest: string): Promise<Renderer | undefined> {
    const key = Symbol.for(`gearlab.renderer.${digest}`);
    const page = window as unknown as Record<symbol, Promise<Renderer | undefined> | undefined>;
    // Another widget's request comes to nothing if that widget is closed meanwhile.
    for (let asked = page[key]; asked; asked = page[key]) {
      const renderer = await asked;
      if (renderer) return renderer;
      if (page[key] === asked) page[key] = undefined;
    }
    page[key] = this.#fetchRenderer();
    return page[key];
  }

  async #fetchRenderer(): Promise<Renderer | undefined> {
    const { connection, signal } = this.context;
    if (signal.aborted) return;
    const closed = new Promise((resolve) => signal.addEventListener("abort", () => resolve("")));
    const script = await Promise.race([connection.sendInBackground("renderer"), closed]);
    if (!script) return;
    const address = URL.createObjectURL(new Blob([`${script}`], { type: "text/javascript" }));
    return import(address).finally(() => URL.revokeObjectURL(address));
  }
}
