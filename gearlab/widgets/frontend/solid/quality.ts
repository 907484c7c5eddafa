/** The quality of moving pictures, which is lowered before their frame rate is. */

/** Device pixels for each CSS pixel, from the best quality to the worst. The first smooths edges. */
const SCALES = [2, 1.4, 1, 0.8, 0.6];
/** A picture is late if it comes this many of the screen's frames after the last. */
const LATE = 1.4;
/** The shortest and the longest that a screen's frame is taken to be, in milliseconds. */
const FASTEST_SCREEN = 1000 / 60;
const SLOWEST_SCREEN = 34;
const LATE_PICTURES_TO_LOWER = 3;
const PROMPT_PICTURES_TO_RAISE = 300;

export class Quality {
  #level = 1;
  #screenFrame = SLOWEST_SCREEN;
  /** How many late pictures have just come in a row or, below 0, how many prompt ones. */
  #streak = 0;
  #patience = PROMPT_PICTURES_TO_RAISE;

  constructor() {
    this.#timeScreen(4);
  }

  /** The scale for a picture. One that is at rest has the best. */
  scale(isMoving: boolean): number {
    return SCALES[isMoving ? this.#level : 0] ?? 1;
  }

  /** Take note of the time from one moving picture to the next. */
  note(interval: number): void {
    this.#screenFrame = Math.min(this.#screenFrame, interval);
    const isLate = interval > LATE * Math.max(this.#screenFrame, FASTEST_SCREEN);
    this.#streak = isLate ? Math.max(this.#streak, 0) + 1 : Math.min(this.#streak, 0) - 1;
    if (this.#streak >= LATE_PICTURES_TO_LOWER) this.#setLevel(this.#level + 1);
    else if (this.#streak <= -this.#patience) {
      this.#patience *= 2; // So that a quality that is just too high is seldom tried.
      this.#setLevel(this.#level - 1);
    }
  }

  #setLevel(level: number): void {
    this.#level = Math.max(0, Math.min(level, SCALES.length - 1));
    this.#streak = 0;
  }

  /** A screen may be slow to save its battery, and then a lower quality would gain nothing. */
  #timeScreen(frames: number, before?: number): void {
    requestAnimationFrame((now) => {
      if (before) this.#screenFrame = Math.min(this.#screenFrame, now - before);
      if (frames) this.#timeScreen(frames - 1, now);
    });
  }
}
