/** A buffer for what is typed after Enter and before Python replies, which is for the next box. */

export class TypeAhead {
  #pendingMoves = 0;
  /** Each run of text, or null for Enter. */
  readonly #buffer: (string | null)[] = [];

  constructor(
    private readonly root: HTMLElement,
    signal: AbortSignal,
  ) {
    const hold = (event: Event) => {
      if (!this.#pendingMoves || !event.cancelable) return;
      event.preventDefault();
      event.stopPropagation();
      const { data, inputType } = event as InputEvent;
      if (data) this.#buffer.push(data);
      else if (inputType === "deleteContentBackward") this.#buffer.pop();
      // Enter twice in a row is a slip of the finger.
      else if (event.type === "submit" && this.#buffer.at(-1)) this.#buffer.push(null);
    };
    for (const type of ["beforeinput", "submit"])
      root.addEventListener(type, hold, { capture: true, signal });
  }

  /** Hold back all typing until `move` ends, and then type it into the box that is on show. */
  async during<Result>(move: Promise<Result>): Promise<Result> {
    this.#pendingMoves++;
    const result = await move;
    this.#pendingMoves--;
    while (!this.#pendingMoves && this.#buffer.length) {
      const text = this.#buffer.shift();
      const box = this.root.querySelector<HTMLInputElement>("form :is(input, textarea)");
      if (text) {
        box?.setRangeText(text, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
        box?.dispatchEvent(new Event("input"));
      } else box?.form?.dispatchEvent(new Event("submit", { cancelable: true }));
    }
    return result;
  }
}
