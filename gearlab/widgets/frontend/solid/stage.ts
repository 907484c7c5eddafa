/** One widget's 3D view: its canvas, its controls, and when it is drawn. */

import { Raycaster, Scene, Vector2 } from "three";
import type { ModelData, SolidSnapshot } from "../snapshots";
import { button } from "../view/controls";
import { h, patch, unmanaged } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import { Labels } from "./labels";
import { Machine } from "./machine";
import { BACK_LAYER, FRONT_LAYER, Painter, type Shot } from "./painter";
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
  /** How far apart the model is at first, and at Home: from 0 to 1. */
  homeApart: number;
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
  #lit?: string[];
  #isJammed = false;
  #isPainted = false;
  #isVisible = false;
  #apart: number;
  #frameId = 0;
  /** When the last picture was drawn, if it asked for another. */
  #lastFrame?: number;
  #isFirstPicture = true;
  /** It runs for as long as the camera counts as moving. */
  #settleTimer = 0;

  constructor(
    model: ModelData,
    private readonly owner: StageOwner,
  ) {
    this.#apart = owner.homeApart;
    this.#machine = new Machine(model);
    this.#viewpoint = new Viewpoint(model.bounds);
    this.#labels = new Labels(model.anchors, this.#machine, this.#viewpoint, (label) =>
      owner.press(label.name, label.isCoupling),
    );
    this.#scene.add(this.#machine.root);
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
  show(holder: Element, state: SolidSnapshot, isJammed: boolean, chosen?: string): void {
    if (this.#element.parentNode !== holder) holder.replaceChildren(this.#element);
    // A snapshot is changed in place, and the old speeds are needed once the new have come.
    this.#state = { ...state, speeds: [...state.speeds] };
    this.#isJammed = isJammed;
    this.#lit = state.bodies.find((members) => members.some((member) => member === chosen));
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
    if (this.#frameId || !this.#isVisible || !this.#painter) return;
    this.#frameId = requestAnimationFrame(() => {
      this.#frameId = 0;
      this.#painter?.request(this);
    });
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
    const slider = { type: "range", max: 1, step: APART_STEP / 5, value: this.#apart, oninput };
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
    // That event does not always come when JupyterLab changes its theme.
    const jupyter = new MutationObserver(onTheme);
    jupyter.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
    signal.addEventListener("abort", () => jupyter.disconnect());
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
    clearTimeout(this.#settleTimer);
    this.#settleTimer = setTimeout(() => {
      this.#settleTimer = 0;
      this.invalidate();
    }, SETTLE_MS);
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
    this.#pullApart(this.owner.homeApart);
  }

  #pick(at: Vector2): void {
    const { camera } = this.#viewpoint;
    const rays = new Raycaster();
    rays.setFromCamera(
      new Vector2(2 * (at.x / this.#size.x) - 1, 1 - 2 * (at.y / this.#size.y)),
      camera,
    );
    rays.ray.recast(camera.near);
    const [hit] = [FRONT_LAYER, BACK_LAYER].flatMap((layer) => {
      rays.layers.set(layer);
      return rays.intersectObjects(this.#machine.meshes, false);
    });
    const part = hit && this.#machine.partOf(hit.object);
    this.owner.press(part?.coupling || part?.member || null, !!part?.coupling);
  }

  /** Put everything in its place, for the painter. */
  pose(): Shot | undefined {
    const state = this.#state;
    const quality = this.#painter?.quality;
    const size = this.#size.clone();
    const now = Number(document.timeline.currentTime);
    const before = this.#lastFrame;
    this.#lastFrame = undefined;
    if (!state || !quality || !this.#isVisible || !size.x || !size.y) return;
    if (before && now > before) quality.note(now - before);
    if (!this.#isPainted) this.#machine.paint(this.#paints, state.paints, this.#lit);
    const { turns, running, blurred } = this.owner.player;
    const isAtOnce = this.#isFirstPicture || this.#reducedMotion.matches;
    const slide = isAtOnce ? 1 : (now - (before ?? now)) / SLIDE_MS;
    const apart = this.#apart;
    const isSliding = this.#machine.pose({ state, turns, apart, slide, blurred });
    this.#isPainted = true;
    this.#isFirstPicture = false;
    this.#viewpoint.fit(size, apart, state.home);
    if (running || isSliding) {
      this.#lastFrame = now;
      this.invalidate();
    }

    const isCameraMoving = !!this.#settleTimer;
    const scale = quality.scale(running || isSliding || isCameraMoving);
    const leaders = this.#labels.update(state.labels, apart, size, isCameraMoving);
    const ink = this.#paints.css("ink");
    return {
      scene: this.#scene,
      camera: this.#viewpoint.camera,
      background: this.#paints.css("paper"),
      size: size.multiplyScalar(scale).ceil(),
      take: (picture) => this.#take(picture, leaders, ink, scale),
    };
  }

  #take(picture: HTMLCanvasElement, leaders: Path2D, ink: string, scale: number): void {
    const canvas = this.#canvas;
    const { width, height } = picture;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.resetTransform();
    pen.drawImage(picture, 0, 0);
    pen.scale(scale, scale);
    pen.strokeStyle = pen.fillStyle = ink;
    pen.lineWidth = 0.8;
    pen.stroke(leaders);
    pen.fill(leaders);
  }
}
