/** The player of a train's picture: it runs it, turns it by hand, blurs what is fast, and jams. */

import type { AnimatedPicture } from "../snapshots";
import { button } from "../view/controls";
import { type Props, picture, type VNode } from "../view/dom";
import type { KeyBinding } from "../view/keys";
import type { ViewContext } from "../view/widget";
import { GearCanvas } from "./gear-canvas";
import { Spinner } from "./spinner";

/** A pattern that moves over half its length in a frame seems to run backwards: 15 a second at 30 Hz. */
const MAX_A_SECOND = 14;
const EASY_TEETH_A_SECOND = 6;
/** If nothing turns, the pace is that for a gear with this many teeth. */
const DEFAULT_TEETH = 14;
const FRAMES_A_SECOND = 60;
/** How far a jammed train gives, in teeth. */
const JAM_SLACK = 0.16;
const GLIDE_MS = 260;
const STRAIN_MS = 1100;

export class Player {
  playing = true;
  /** The members whose teeth pass too fast to be followed. */
  blurred = new Set<string>();
  readonly #spinner: Spinner;
  #animation?: AnimatedPicture;
  #frameId = 0;
  #handTimer?: number;
  /** Turns a second, while the clock is turned by hand. */
  #handRate = 0;
  /** The reading at which the present glide ends. */
  #glideEnd?: number;

  /** `onClockChange` is called whenever the clock is set, started or stopped. */
  constructor(
    private readonly context: ViewContext<unknown>,
    private readonly onClockChange = () => {},
  ) {
    const onChange = () => {
      this.#blur();
      onClockChange();
    };
    this.#spinner = new Spinner(context.root, context.signal, onChange, GearCanvas);
    this.#spinner.reducedMotion.addEventListener("change", context.redraw, {
      signal: context.signal,
    });
    context.signal.addEventListener("abort", () => {
      cancelAnimationFrame(this.#frameId);
      clearTimeout(this.#handTimer);
    });
  }

  get turns(): number {
    return this.#spinner.turns;
  }

  get running(): boolean {
    return this.#spinner.rate !== 0;
  }

  /** The pace at which the fastest teeth are easy to follow. */
  static easyPace({ teethRates }: AnimatedPicture): number {
    const fastest = Math.max(...teethRates.map(([, rate]) => rate), 0);
    return EASY_TEETH_A_SECOND / (fastest || DEFAULT_TEETH);
  }

  /** The greatest pace at which every carrier can still be followed. Planets cannot be blurred. */
  static topPace({ armRate }: AnimatedPicture): number {
    return MAX_A_SECOND / 2 / armRate;
  }

  picture(animation: AnimatedPicture, props: Props = {}): VNode {
    return picture("div.picture", animation.art, props);
  }

  button(jammed: boolean): VNode {
    const still = this.#spinner.reducedMotion.matches;
    const playOrPause = this.playing && !still ? "Pause" : "Play";
    const label = jammed ? "Try to turn" : playOrPause;
    const title = still ? "Your device asks for reduced motion" : null;
    return button(".play", () => this.#toggle(), { off: still, title }, label);
  }

  binding(): KeyBinding {
    return { keys: ["p", " "], label: "P", action: "play, pause", run: () => this.#toggle() };
  }

  /** Call after each redraw. */
  afterDraw(animation: AnimatedPicture, pace: number): void {
    const newlyJammed = animation.jammed && !this.#animation?.jammed;
    this.#animation = { ...animation };
    const runs = this.playing && !animation.jammed;
    this.#spinner.run(runs ? Math.min(pace, Player.topPace(animation)) : 0);
    this.#blur();
    if (newlyJammed) this.#strain();
  }

  /** Mark the picture's members for the style sheet, wherever `test` holds. */
  mark(name: string, test: (member: string) => boolean): void {
    for (const group of this.context.root.querySelectorAll<SVGElement>("[data-member]")) {
      group.toggleAttribute(`data-${name}`, test(group.dataset.member ?? ""));
    }
  }

  /** Put the clock back to 0, and return what it would have read at the end of any glide. */
  reset(): number {
    const turns = this.#glideEnd ?? this.turns;
    this.#stop();
    this.#spinner.seek(0);
    return turns;
  }

  /** Turn the clock by hand, at once or in a short glide. A jam gives a little, and no more. */
  turn(by: number, glide: boolean): void {
    const from = this.turns;
    const glideEnd = this.#glideEnd;
    if (this.#animation?.jammed) {
      if (glide) this.#strain();
      else this.#spinner.seek(Math.max(-this.#slack(), Math.min(from + by, this.#slack())));
      return;
    }
    if (this.playing) this.#toggle();
    // A step by key ends on a whole number of steps, so that counts come out round.
    const step = Math.min(Math.abs(by), 1 / 8);
    const to = glide ? Math.round(((glideEnd ?? from) + by) / step) * step : from + by;
    this.#handRate = Math.abs(to - from) * (glide ? 1000 / GLIDE_MS : FRAMES_A_SECOND);
    clearTimeout(this.#handTimer);
    this.#handTimer = setTimeout(() => {
      this.#handRate = 0;
      this.#blur();
      this.onClockChange();
    }, GLIDE_MS);
    this.#animate(glide ? GLIDE_MS : 0, (progress) => from + (to - from) * progress);
    this.#glideEnd = glide ? to : undefined;
  }

  #toggle(): void {
    if (this.#animation?.jammed) this.#strain();
    else if (!this.#spinner.reducedMotion.matches || this.playing) {
      this.#stop();
      this.playing = !this.playing;
      this.context.redraw();
    }
  }

  #slack(): number {
    return this.#animation
      ? (JAM_SLACK * Player.easyPace(this.#animation)) / EASY_TEETH_A_SECOND
      : 0;
  }

  #strain(): void {
    const shudder = (progress: number) =>
      Math.abs(Math.sin(4 * Math.PI * progress)) * (1 - progress);
    this.#animate(STRAIN_MS, (progress) => this.#slack() * shudder(progress));
  }

  #stop(): void {
    cancelAnimationFrame(this.#frameId);
    this.#glideEnd = undefined;
  }

  #animate(ms: number, reading: (progress: number) => number): void {
    this.#stop();
    const start = performance.now();
    const step = () => {
      const progress =
        this.#spinner.reducedMotion.matches || !ms ? 1 : (performance.now() - start) / ms;
      this.#spinner.seek(reading(Math.min(progress, 1)));
      if (progress < 1) this.#frameId = requestAnimationFrame(step);
    };
    step();
  }

  #blur(): void {
    const pace = this.#spinner.reducedMotion.matches ? 0 : this.#spinner.rate || this.#handRate;
    const tooFast = this.#animation?.teethRates.filter(([, rate]) => rate * pace > MAX_A_SECOND);
    this.blurred = new Set(tooFast?.map(([member]) => member));
    this.mark("blur", (member) => this.blurred.has(member));
    // The index mark passes once a turn, so it can be followed for much longer than the teeth.
    for (const group of this.context.root.querySelectorAll<SVGElement>("[data-speed]")) {
      const { speed, beats = 2 } = group.dataset;
      const fast = Math.abs(Number(speed)) * Number(beats) * pace > MAX_A_SECOND;
      group.toggleAttribute("data-whirl", fast);
    }
  }
}

/** The member that an event happened on. */
export function memberAt(event: Event): string | null {
  return (event.target as Element).closest("[data-member]")?.getAttribute("data-member") ?? null;
}

/** About how much height a machine's story takes, in a width. */
export function storyHeight(story: string, width: number): number {
  return story ? 6 + 17 * Math.ceil((6.8 * story.length) / width) : 0;
}
