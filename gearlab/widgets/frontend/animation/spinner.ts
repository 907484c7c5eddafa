/** The animation of a scene's groups, each at the speed that Python wrote on it. */

import type { GearCanvas } from "./gear-canvas";

const REVOLUTION_MS = 1000;
/** In turns a second. Beyond these a gear is a blur, or as good as still, and is not animated. */
const FASTEST = 1000;
const SLOWEST = 1e-7;

/** A group turns, unless it has `frames`: a property, and then its values through one cycle. */
interface Motion {
  speed: number;
  frames?: string;
  /** When each frame is reached, from 0 to 1, if not evenly. */
  times?: string;
}

/**
 * Every group's angle is its speed times one shared clock, so teeth that start interleaved stay so.
 * Web Animations do the turning, which keeps script out of each frame, except in a large train.
 */
export class Spinner {
  readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #animations = new Map<Element, Motion & { animation: Animation }>();
  readonly #canvas?: GearCanvas;
  #isVisible = true;
  #pace = 0;
  /** The clock read `turns` at the time `since`, and has run at `rate` turns a second from then. */
  #clock = { turns: 0, since: 0, rate: 0 };

  /** `onChange` is called whenever the clock is set, started or stopped. A view that may show a large train gives `Canvas`. */
  constructor(
    private readonly root: HTMLElement,
    signal: AbortSignal,
    private readonly onChange = () => {},
    Canvas?: typeof GearCanvas,
  ) {
    this.#canvas = Canvas && new Canvas(root, () => this.turns);
    const observer = new IntersectionObserver((entries) => {
      this.#isVisible = entries.at(-1)?.isIntersecting ?? true;
      this.run(this.#pace);
    });
    observer.observe(root);
    // A style sheet's reduced-motion rule does not stop Web Animations.
    this.reducedMotion.addEventListener("change", () => this.run(this.#pace), { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#canvas?.update(false);
      for (const { animation } of this.#animations.values()) animation.cancel();
    });
  }

  /** What the clock reads: the turns made by a group of speed 1. */
  get turns(): number {
    const { turns, since, rate } = this.#clock;
    return turns + (rate * (now() - since)) / 1000;
  }

  get rate(): number {
    return this.#clock.rate;
  }

  /** Run the clock at `pace` turns a second. Call it after each redraw, to pick up new groups. */
  run(pace: number): void {
    this.#pace = pace;
    const fromRest = this.#animations.size === 0;
    const changed = this.#syncAnimations();
    const rate = this.reducedMotion.matches || !this.#isVisible ? 0 : pace;
    if (changed || rate !== this.rate) this.#setClock(changed && fromRest ? 0 : this.turns, rate);
    else this.#canvas?.update(rate !== 0); // A gear may have been chosen, or drawn again.
  }

  /** Put the clock to a reading. */
  seek(turns: number): void {
    this.#setClock(turns, this.rate);
  }

  #setClock(turns: number, rate: number): void {
    this.#clock = { turns, since: now(), rate };
    this.#canvas?.update(rate !== 0);
    for (const [group, { speed, animation }] of this.#animations) {
      // Each animation is one revolution long, in its own group's direction.
      const time = ((((turns * Math.abs(speed)) % 1) + 1) % 1) * REVOLUTION_MS || 0;
      const playbackRate = rate * Math.abs(speed);
      if (playbackRate < SLOWEST || playbackRate > FASTEST || group.matches("[data-painted]")) {
        animation.pause();
        animation.currentTime = time;
      } else {
        animation.playbackRate = playbackRate;
        animation.startTime = this.#clock.since - time / playbackRate;
      }
    }
    this.onChange();
  }

  /** Match the animations to the groups on screen, and say whether any changed. */
  #syncAnimations(): boolean {
    const motions = new Map<Element, Motion>();
    for (const group of this.root.querySelectorAll<SVGElement>("[data-speed]")) {
      const speed = Number(group.dataset.speed);
      if (speed) motions.set(group, { ...group.dataset, speed });
    }
    let changed = false;
    for (const [group, { speed, frames, times, animation }] of this.#animations) {
      const wanted = motions.get(group);
      if (wanted?.speed === speed && wanted.frames === frames && wanted.times === times) continue;
      animation.cancel();
      this.#animations.delete(group);
      changed = true;
    }
    for (const [group, motion] of motions) {
      if (this.#animations.has(group)) continue;
      const timing = { duration: REVOLUTION_MS, iterations: Infinity };
      this.#animations.set(group, {
        ...motion,
        animation: group.animate(keyframesOf(motion), timing),
      });
      changed = true;
    }
    return changed;
  }
}

function keyframesOf({ speed, frames, times }: Motion): PropertyIndexedKeyframes {
  if (!frames) return { transform: ["rotate(0deg)", `rotate(${360 * Math.sign(speed)}deg)`] };
  const [property = "", ...values] = frames.split(";");
  const offset = times?.split(" ").map(Number);
  return { offset, [property]: speed < 0 ? values.reverse() : values };
}

function now(): number {
  return Number(document.timeline.currentTime);
}
