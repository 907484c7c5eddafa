/** Playing a train's picture: running, turning by hand, blurring what is fast, and jamming. */

import { button } from "./controls";
import { type Props, picture, type Tag } from "./dom";
import type { Binding } from "./keys";
import type { AnimatedPicture } from "./snapshots";
import { Spinner } from "./spin";
import type { Frame } from "./view";

/** A pattern that moves over half its length in a frame seems to run backwards: 15 a second at 30 Hz. */
const MOST_A_SECOND = 14;
const EASY_TEETH_A_SECOND = 6;
/** How far a jammed train gives, in teeth. */
const GIVE = 0.16;
const GLIDE_MS = 260;
const STRAIN_MS = 1100;

export class Player {
  playing = true;
  private readonly spinner: Spinner;
  private stage?: AnimatedPicture;
  private moving = 0;
  private resting?: number;
  private handRate = 0;
  private goal?: number;

  /** `ticked` is called whenever the clock is set, started or stopped. */
  constructor(
    private readonly frame: Frame<unknown>,
    ticked = () => {},
  ) {
    this.spinner = new Spinner(frame.root, frame.signal, () => {
      this.blur();
      ticked();
    });
    this.spinner.calm.addEventListener("change", frame.redraw, { signal: frame.signal });
    frame.signal.addEventListener("abort", () => {
      cancelAnimationFrame(this.moving);
      clearTimeout(this.resting);
    });
  }

  get turns(): number {
    return this.spinner.turns;
  }

  get running(): boolean {
    return this.spinner.rate !== 0;
  }

  /** The pace at which the fastest teeth are easy to follow. */
  static easyPace({ teethRates }: AnimatedPicture): number {
    return EASY_TEETH_A_SECOND / (Math.max(...teethRates.map(([, rate]) => rate), 0) || 14);
  }

  /** The greatest pace at which every carrier can still be followed. Planets cannot be blurred. */
  static topPace({ armRate }: AnimatedPicture): number {
    return MOST_A_SECOND / 2 / armRate;
  }

  picture(stage: AnimatedPicture, props: Props = {}): Tag {
    return picture("div.picture", stage.art, props);
  }

  button(jammed: boolean): Tag {
    const still = this.spinner.calm.matches;
    const label = jammed ? "Try to turn" : this.playing && !still ? "Pause" : "Play";
    const title = still ? "Your device asks for reduced motion" : null;
    return button(".play", () => this.toggle(), { off: still, title }, label);
  }

  binding(): Binding {
    return { keys: ["p", " "], shown: "P", does: "play, pause", run: () => this.toggle() };
  }

  /** Call after each redraw. */
  drawn(stage: AnimatedPicture, pace: number): void {
    const newlyJammed = stage.jammed && !this.stage?.jammed;
    this.stage = { ...stage };
    const runs = this.playing && !stage.jammed;
    this.spinner.run(runs ? Math.min(pace, Player.topPace(stage)) : 0);
    this.blur();
    if (newlyJammed) this.strain();
  }

  /** Mark the picture's members for the style sheet, wherever `test` holds. */
  mark(name: string, test: (member: string) => boolean): void {
    for (const group of this.frame.root.querySelectorAll<SVGElement>("[data-member]")) {
      group.toggleAttribute(`data-${name}`, test(group.dataset.member ?? ""));
    }
  }

  /** Put the clock back to 0, and return what it would have read at the end of any glide. */
  reset(): number {
    const turns = this.goal ?? this.turns;
    this.stop();
    this.spinner.seek(0);
    return turns;
  }

  /** Turn the clock by hand, at once or in a short glide. A jam gives a little, and no more. */
  turn(by: number, glide: boolean): void {
    const [from, goal] = [this.turns, this.goal];
    if (this.stage?.jammed) {
      if (glide) this.strain();
      else this.spinner.seek(Math.max(-this.give(), Math.min(from + by, this.give())));
      return;
    }
    if (this.playing) this.toggle();
    // A step by key ends on a whole number of steps, so that counts come out round.
    const step = Math.min(Math.abs(by), 1 / 8);
    const to = glide ? Math.round(((goal ?? from) + by) / step) * step : from + by;
    this.handRate = Math.abs(to - from) * (glide ? 1000 / GLIDE_MS : 60);
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.handRate = 0;
      this.blur();
    }, GLIDE_MS);
    this.animate(glide ? GLIDE_MS : 0, (share) => from + (to - from) * share);
    this.goal = glide ? to : undefined;
  }

  private toggle(): void {
    if (this.stage?.jammed) this.strain();
    else if (!this.spinner.calm.matches || this.playing) {
      this.stop();
      this.playing = !this.playing;
      this.frame.redraw();
    }
  }

  private give(): number {
    return this.stage ? (GIVE * Player.easyPace(this.stage)) / EASY_TEETH_A_SECOND : 0;
  }

  private strain(): void {
    const shudder = (share: number) => Math.abs(Math.sin(4 * Math.PI * share)) * (1 - share);
    this.animate(STRAIN_MS, (share) => this.give() * shudder(share));
  }

  private stop(): void {
    cancelAnimationFrame(this.moving);
    this.goal = undefined;
  }

  private animate(ms: number, reading: (share: number) => number): void {
    this.stop();
    const start = performance.now();
    const frame = () => {
      const share = this.spinner.calm.matches || !ms ? 1 : (performance.now() - start) / ms;
      this.spinner.seek(reading(Math.min(share, 1)));
      if (share < 1) this.moving = requestAnimationFrame(frame);
    };
    frame();
  }

  private blur(): void {
    const pace = this.spinner.calm.matches ? 0 : this.spinner.rate || this.handRate;
    const rates = new Map(this.stage?.teethRates);
    this.mark("blur", (member) => (rates.get(member) ?? 0) * pace > MOST_A_SECOND);
    // The index mark passes once a turn, so it can be followed for much longer than the teeth.
    for (const group of this.frame.root.querySelectorAll<SVGElement>("[data-speed]")) {
      const { speed, beats = 2 } = group.dataset;
      const fast = Math.abs(Number(speed)) * Number(beats) * pace > MOST_A_SECOND;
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
