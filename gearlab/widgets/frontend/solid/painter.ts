/**
 * The one WebGL context that all the 3D views on a page share, since a browser allows only a few.
 * Each picture is drawn here, and copied to its own widget's canvas.
 */

import { type Camera, type Scene, type Vector2, WebGLRenderer } from "three";
import { Quality } from "./quality";

/** Whatever is in the front layer is drawn over the back one, and so is seen through it. */
export const FRONT_LAYER = 0;
export const BACK_LAYER = 1;

/** If a copy holds the page up for this long, so many times in a row, WebGL is in software. */
const SLOW_COPY_MS = 4;
const SLOW_COPIES = 3;

/** A picture that is ready to be drawn. */
export interface Shot {
  scene: Scene;
  camera: Camera;
  background: string;
  /** In device pixels. */
  size: Vector2;
  /** Called with the picture, which must be copied at once. */
  take(picture: HTMLCanvasElement): void;
}

export interface PainterUser {
  /** Called when its turn has come. */
  pose(): Shot | undefined;
  /** Called if the context is lost. */
  lose(): void;
}

export class Painter {
  static #shared?: Painter;
  readonly quality = new Quality();
  readonly #renderer: WebGLRenderer;
  readonly #users = new Set<PainterUser>();
  readonly #waiting = new Set<PainterUser>();
  #isBusy = false;
  #slowCopies = 0;

  /** Return the page's painter, or nothing if there is no WebGL. */
  static join(user: PainterUser): Painter | undefined {
    if (!Painter.#shared) {
      const options: WebGLContextAttributes = { antialias: false, preserveDrawingBuffer: true };
      const context = document.createElement("canvas").getContext("webgl2", options);
      if (!context) return;
      Painter.#shared = new Painter(context);
    }
    Painter.#shared.#users.add(user);
    return Painter.#shared;
  }

  private constructor(private readonly context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas: context.canvas, context });
    this.#renderer.autoClear = false;
    context.canvas.addEventListener("webglcontextlost", () => {
      for (const user of [...this.#users]) user.lose();
    });
  }

  /** The last user to leave frees the context. */
  leave(user: PainterUser): void {
    this.#waiting.delete(user);
    if (!this.#users.delete(user) || this.#users.size) return;
    Painter.#shared = undefined;
    this.#renderer.dispose();
    if (!this.context.isContextLost()) this.#renderer.forceContextLoss();
  }

  /** Draw a user's picture: at once, unless another is still being drawn. */
  async request(user: PainterUser): Promise<void> {
    this.#waiting.add(user);
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      for (const next of this.#waiting) {
        this.#waiting.delete(next);
        const shot = next.pose();
        if (!shot) continue;
        this.#render(shot);
        // In software a copy would stop the whole page until the picture is done.
        if (this.#slowCopies >= SLOW_COPIES) await this.#finished();
        if (this.#users.has(next) && !this.context.isContextLost()) this.#copy(shot);
      }
    } finally {
      this.#isBusy = false;
    }
  }

  #render({ scene, camera, background, size }: Shot): void {
    const renderer = this.#renderer;
    const { width, height } = renderer.domElement;
    if (size.x !== width || size.y !== height) renderer.setSize(size.x, size.y, false);
    renderer.setClearColor(background);
    renderer.clear();
    for (const layer of [BACK_LAYER, FRONT_LAYER]) {
      camera.layers.set(layer);
      renderer.clearDepth();
      renderer.render(scene, camera);
    }
  }

  #copy(shot: Shot): void {
    const start = performance.now();
    shot.take(this.#renderer.domElement);
    if (this.#slowCopies < SLOW_COPIES)
      this.#slowCopies = performance.now() - start > SLOW_COPY_MS ? this.#slowCopies + 1 : 0;
  }

  async #finished(): Promise<void> {
    const gl = this.context;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (fence && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED)
      await new Promise((resolve) => setTimeout(resolve));
    gl.deleteSync(fence);
  }
}
