/**
 * The coach of a puzzle, which shows Python's step for the first topic that is new to this browser.
 *
 * Format 1: a key in local storage for each topic that was learned or dismissed, which holds "1". If
 * storage is blocked, that is remembered only as long as the view.
 */

import type { CoachStep } from "../snapshots";
import { button } from "../view/controls";
import { h, type VNode } from "../view/dom";

const PREFIX = "gearlab.coached.v1.";

export class Coach {
  readonly #known = new Set<string>();
  #step?: CoachStep;
  /** The topic that was last on show. */
  #shown?: string;

  constructor(private readonly redraw: () => void) {}

  /** Choose the step to show, or none while the board has something else to say. Call it first in each redraw. */
  update(steps: CoachStep[], mayShow: boolean): void {
    const learned = steps.find(({ topic, isLearned }) => isLearned && topic === this.#shown);
    if (learned) this.#remember(learned.topic);
    const isNew = ({ topic, isLearned }: CoachStep) => !isLearned && !this.#knows(topic);
    this.#step = mayShow ? steps.find(isNew) : undefined;
    this.#shown = this.#step?.topic ?? this.#shown;
  }

  pointsAt(control: string): boolean {
    return !!this.#step?.controls.includes(control);
  }

  /** What the coach says. It takes no focus, and covers nothing. */
  bubble(): VNode {
    const step = this.#step;
    const dismiss = () => {
      if (step) this.#remember(step.topic);
      this.redraw();
    };
    const content = step && [
      h("p", {}, step.text),
      button(".sign", dismiss, { "aria-label": "Dismiss", title: "Dismiss" }, "×"),
    ];
    return h("div.coach", { "aria-live": "polite", "data-quiet": !step }, content);
  }

  #knows(topic: string): boolean {
    try {
      return this.#known.has(topic) || !!localStorage.getItem(PREFIX + topic);
    } catch {
      return false;
    }
  }

  #remember(topic: string): void {
    this.#known.add(topic);
    this.#shown = undefined;
    try {
      localStorage.setItem(PREFIX + topic, "1");
    } catch {
      return;
    }
  }
}
