/** One widget's 3D view: its canvas, its controls, and when it is drawn. */

import { AmbientLight, Color, DirectionalLight, Raycaster, Scene, Vector2 } from "three";
import type { ModelData, SolidSnapshot } from "../snapshots";
import { button } from "../view/controls";
import { h, patch, unmanaged } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import { Labels } from "./labels";
import { Machine } from "./machine";
import { Painter } from "./painter";
import { Paints } from "./paints";
import { followPointer } from "./pointer";
import { Viewpoint } from "./viewpoint";

const NO_WEBGL = "This browser has no WebGL for the 3D view, so this is a flat one. ";
const LOST = "The browser stopped the 3D view, so this is a flat one. Press 3D view to try again. ";
const SLIDE_MS = 450;
/** After a drag or a key, the picture keeps its quicker quality for this long. */
const SETTLE_MS = 160;
const ORBIT_STEP = 1 / 48;
const ZOOM_STEP = 1.3;
const APART_STEP = 0.125;

/** What a stage needs of its widget. */
export interface StageOwner {
  player: { turns: number; running: boolean; blurred: Set<string> };
  press(name: string | null, isCoupling: boolean): void;
  /** Called with a sentence, if the model cannot be drawn. */
  fail(why: string): void;
}

export class Stage {
  readonly #element = document.createElement("div");
  readonly #canvas = document.createElement("canvas");
  readonly #stopper = new AbortController();
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #scene = new Scene();
  readonly #machine: Machine;
  readonly #viewpoint: Viewpoint;
  readonly #labels: Labels;
  readonly #paints = new Paints(this.#element);
  readonly #size = new Vector2();
  #painter?: Painter;
  #state?: SolidSnapshot;
  #isJammed = false;
  #isPainted = false;
  #isVisible = false;
  #apart = 0;
  #frameId = 0;
  /** When the last picture was drawn, if it asked for another. */
  #lastFrame?: number;
  #isFirstPicture = true;
  #movedAt = -Infinity;
  #settleTimer?: number;

  constructor(
    model: ModelData,
    private readonly owner: StageOwner,
  ) {
    this.#machine = new Machine(model);
    this.#viewpoint = new Viewpoint(model.bounds);
    this.#labels = new Labels(model.anchors, this.#machine, this.#viewpoint, (label) =>
      owner.press(label.name, label.isCoupling),
    );
    // The light goes round with the camera, so that no side of the machine is ever dark.
    const { camera } = this.#viewpoint;
    const lamp = new DirectionalLight(0xffffff, 1.9);
    lamp.position.set(-0.55, 0.75, 0.75);
    camera.add(lamp, lamp.target);
    this.#scene.add(this.#machine.root, camera, new AmbientLight(0xffffff, 1.55));
    this.#scene.matrixWorldAutoUpdate = false;
    this.#buildControls();
  }

  start(): void {
    this.#painter = Painter.join(this);
    if (!this.#painter) this.owner.fail(NO_WEBGL);
  }

  /** The painter calls this if its context is lost. */
  lose(): void {
    this.owner.fail(LOST);
  }

  /** Show the model in a state, inside an element. */
  show(holder: Element, state: SolidSnapshot, isJammed: boolean): void {
    if (this.#element.parentNode !== holder) holder.replaceChildren(this.#element);
    // A snapshot is changed in place, and the old speeds are needed once the new have come.
    this.#state = { ...state, speeds: [...state.speeds] };
    this.#isJammed = isJammed;
    this.#isPainted = false;
    this.#canvas.setAttribute("aria-label", state.description);
    this.invalidate();
  }

  /** Keep the gears where they are, as the clock is put back from a reading. A jam springs back. */
  carryOver(turns: number): void {
    if (this.#state && !this.#isJammed) this.#machine.carryOver(this.#state.speeds, turns);
  }

  /** Draw again in the next frame, if any of it can be seen. */
  invalidate(): void {
    if (!this.#frameId && this.#isVisible && this.#painter)
      this.#frameId = requestAnimationFrame((now) => this.#draw(now));
  }

  bindings(): KeyBinding[] {
    // Each list of keys has them in pairs: first the one for back, then the one for forward.
    const way = (index: number) => (index % 2 ? 1 : -1);
    const orbit = (index: number) => {
      const step = way(index) * ORBIT_STEP;
      this.#move(() => this.#viewpoint.orbit(index < 2 ? step : 0, index < 2 ? 0 : step));
    };
    const zoom = (index: number) => this.#zoom(ZOOM_STEP ** way(index));
    const pull = (index: number) => this.#pullApart(this.#apart + way(index) * APART_STEP);
    return [
      { keys: ["j", "l", "i", "k"], label: "I J K L", action: "orbit", repeats: true, run: orbit },
      { keys: ["x", "z"], label: "X Z", action: "zoom", repeats: true, run: zoom },
      { keys: ["w", "e"], label: "W E", action: "pull apart", repeats: true, run: pull },
      { keys: ["h"], label: "H", action: "home", run: () => this.#goHome() },
    ];
  }

  dispose(): void {
    this.#stopper.abort();
    cancelAnimationFrame(this.#frameId);
    clearTimeout(this.#settleTimer);
    this.#machine.dispose();
    this.#paints.clear();
    this.#painter?.leave(this);
    this.#painter = undefined;
    this.#canvas.width = 0;
    this.#element.remove();
  }

  #buildControls(): void {
    const { signal } = this.#stopper;
    const zoomButton = (label: string, sign: string, factor: number) =>
      button("", () => this.#zoom(factor), { "aria-label": label, "data-fast": true }, sign);
    const oninput = ({ target }: Event) =>
      this.#pullApart((target as HTMLInputElement).valueAsNumber);
    const slider = { type: "range", max: 1, step: APART_STEP / 5, value: 0, oninput };
    const controls = h(
      "div.camera",
      { role: "group", "aria-label": "3D view" },
      button(".home", () => this.#goHome(), {}, "Home"),
      zoomButton("Zoom out", "−", 1 / ZOOM_STEP),
      zoomButton("Zoom in", "+", ZOOM_STEP),
      h("label", {}, "Pull apart", h("input", slider)),
    );
    patch(this.#element, h("div"), h("div.stage", {}, unmanaged("div.model"), controls));
    const picture = this.#element.firstElementChild as HTMLElement;
    this.#canvas.setAttribute("role", "img");
    picture.append(this.#canvas, this.#labels.element);
    followPointer(this.#canvas, signal, {
      viewpoint: this.#viewpoint,
      move: (change) => this.#move(change),
      click: (at) => this.#pick(at),
    });
    const onTheme = () => {
      this.#paints.clear();
      this.#isPainted = false;
      this.invalidate();
    };
    picture.addEventListener("transitionend", onTheme, { signal });
    const sight = new IntersectionObserver((entries) => {
      this.#isVisible = entries.at(-1)?.isIntersecting ?? false;
      this.#lastFrame = undefined;
      onTheme(); // It may have changed while this was hidden.
    });
    const sizing = new ResizeObserver(() => {
      this.#size.set(picture.clientWidth, picture.clientHeight);
      this.invalidate();
    });
    for (const observer of [sight, sizing]) {
      observer.observe(picture);
      signal.addEventListener("abort", () => observer.disconnect());
    }
  }

  /** Make a change to how it is seen. Until they stop, pictures are drawn as moving ones are. */
  #move(change: () => void): void {
    change();
    this.#movedAt = performance.now();
    clearTimeout(this.#settleTimer);
    this.#settleTimer = setTimeout(() => this.invalidate(), SETTLE_MS + 10);
    this.invalidate();
  }

  #zoom(factor: number): void {
    const chosen = this.#state?.labels.find(({ isChosen }) => isChosen);
    const towards = chosen && this.#labels.middleOf(chosen.anchor, this.#apart);
    this.#move(() => this.#viewpoint.zoom(factor, towards));
  }

  #pullApart(share: number): void {
    this.#move(() => {
      const slider = this.#element.querySelector("input") as HTMLInputElement;
      slider.valueAsNumber = share;
      this.#apart = slider.valueAsNumber;
    });
  }

  #goHome(): void {
    this.#viewpoint.home();
    this.#pullApart(0);
  }

  #pick(at: Vector2): void {
    const { camera } = this.#viewpoint;
    const rays = new Raycaster();
    rays.setFromCamera(
      new Vector2(2 * (at.x / this.#size.x) - 1, 1 - 2 * (at.y / this.#size.y)),
      camera,
    );
    rays.ray.recast(camera.near);
    const [hit] = rays.intersectObjects(this.#machine.meshes, false);
    const part = hit && this.#machine.partOf(hit.object);
    this.owner.press(part?.coupling || part?.member || null, !!part?.coupling);
  }

  #draw(now: number): void {
    this.#frameId = 0;
    const state = this.#state;
    const painter = this.#painter;
    const size = this.#size;
    const before = this.#lastFrame;
    this.#lastFrame = undefined;
    if (!state || !painter || !this.#isVisible || !size.x || !size.y) return;
    if (before) painter.pace(before, now);
    if (!this.#isPainted) {
      this.#machine.paint(this.#paints, state.paints);
      this.#scene.background = new Color(this.#paints.css("paper"));
      this.#isPainted = true;
    }
    const { turns, running, blurred } = this.owner.player;
    const isAtOnce = this.#isFirstPicture || this.#reducedMotion.matches;
    const slide = isAtOnce ? 1 : (now - (before ?? now)) / SLIDE_MS;
    const apart = this.#apart;
    const isSliding = this.#machine.pose({ state, turns, apart, slide, blurred });
    this.#isFirstPicture = false;
    this.#viewpoint.fit(size, apart, state.home);

    const scale = painter.scale(running || isSliding || now - this.#movedAt < SETTLE_MS);
    const pen = this.#penAt(scale);
    painter.draw(this.#scene, this.#viewpoint.camera, pen);
    pen.scale(scale, scale);
    this.#labels.draw(state.labels, apart, size, pen, this.#paints);
    if (running || isSliding) {
      this.#lastFrame = now;
      this.invalidate();
    }
  }

  /** Return the canvas's context, with some device pixels for each CSS pixel. */
  #penAt(scale: number): CanvasRenderingContext2D {
    const canvas = this.#canvas;
    const { x, y } = this.#size.clone().multiplyScalar(scale).ceil();
    if (canvas.width !== x || canvas.height !== y) Object.assign(canvas, { width: x, height: y });
    const pen = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    pen.resetTransform();
    return pen;
  }
}
