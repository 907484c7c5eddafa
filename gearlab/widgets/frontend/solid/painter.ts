/**
 * The one WebGL context that all the 3D views on a page share, since a browser allows only a few.
 * Each picture is drawn here, and copied to its own widget's canvas.
 */

import { type Camera, type Scene, WebGLRenderer } from "three";

/** Device pixels for each CSS pixel, from the best quality to the worst. The first smooths edges. */
const SCALES = [2, 1.4, 1, 0.8, 0.6];
/** A frame is slow if it takes this many times the screen's own. */
const SLOW = 1.4;
/** The longest that a screen's own frame is taken to be, in milliseconds. */
const SLOWEST_SCREEN = 34;
const SLOW_FRAMES_TO_LOWER = 3;
const FAST_FRAMES_TO_RAISE = 300;

/** Something that draws with the painter, and must be told if it no longer can. */
export interface PainterUser {
  lose(): void;
}

export class Painter {
  static #shared?: Painter;
  readonly #renderer: WebGLRenderer;
  readonly #users = new Set<PainterUser>();
  #level = 1;
  #screenFrame = SLOWEST_SCREEN;
  #lastFrame = 0;
  /** How many slow frames have just come in a row or, below 0, how many fast ones. */
  #streak = 0;
  #patience = FAST_FRAMES_TO_RAISE;

  /** Return the page's painter, or nothing if there is no WebGL. */
  static join(user: PainterUser): Painter | undefined {
    if (!Painter.#shared) {
      const context = document.createElement("canvas").getContext("webgl2", { antialias: false });
      if (!context) return;
      Painter.#shared = new Painter(context);
    }
    Painter.#shared.#users.add(user);
    return Painter.#shared;
  }

  private constructor(context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas: context.canvas, context });
    context.canvas.addEventListener("webglcontextlost", () => {
      for (const user of [...this.#users]) user.lose();
    });
    this.#timeScreen(4);
  }

  /** The last user to leave frees the context. */
  leave(user: PainterUser): void {
    if (!this.#users.delete(user) || this.#users.size) return;
    Painter.#shared = undefined;
    this.#renderer.dispose();
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.forceContextLoss();
  }

  /** The scale for a picture. One that is at rest has the best. */
  scale(isMoving: boolean): number {
    return SCALES[isMoving ? this.#level : 0] ?? 1;
  }

  draw(scene: Scene, camera: Camera, target: CanvasRenderingContext2D): void {
    const { width, height } = target.canvas;
    const canvas = this.#renderer.domElement;
    if (canvas.width !== width || canvas.height !== height)
      this.#renderer.setSize(width, height, false);
    this.#renderer.render(scene, camera);
    target.drawImage(canvas, 0, 0);
  }

  /** Note the times of two frames in a row, and choose a quality at which frames keep up. */
  pace(before: number, now: number): void {
    if (now === this.#lastFrame) return; // Another view has already told of this frame.
    this.#lastFrame = now;
    this.#screenFrame = Math.max(Math.min(this.#screenFrame, now - before), 1000 / 60);
    const isSlow = now - before > SLOW * this.#screenFrame;
    this.#streak = isSlow ? Math.max(this.#streak, 0) + 1 : Math.min(this.#streak, 0) - 1;
    if (this.#streak >= SLOW_FRAMES_TO_LOWER) this.#setLevel(this.#level + 1);
    else if (this.#streak <= -this.#patience) {
      this.#patience *= 2; // So that a quality that is just too high is seldom tried.
      this.#setLevel(this.#level - 1);
    }
  }

  #setLevel(level: number): void {
    this.#level = Math.max(0, Math.min(level, SCALES.length - 1));
    this.#streak = 0;
  }

  #timeScreen(frames: number, before?: number): void {
    requestAnimationFrame((now) => {
      if (before) this.#screenFrame = Math.min(this.#screenFrame, now - before);
      if (frames) this.#timeScreen(frames - 1, now);
    });
  }
}
