/** What is typed after Enter, before Python has replied, belongs to the box that comes next. */

export class TypeAhead {
  private waits = 0;
  /** Each run of text, or null for Enter. */
  private readonly held: (string | null)[] = [];

  constructor(
    private readonly root: HTMLElement,
    signal: AbortSignal,
  ) {
    const hold = (event: Event) => {
      if (!this.waits || !event.cancelable) return;
      event.preventDefault();
      event.stopPropagation();
      const { data, inputType } = event as InputEvent;
      if (data) this.held.push(data);
      else if (inputType === "deleteContentBackward") this.held.pop();
      // Enter twice in a row is a slip of the finger.
      else if (event.type === "submit" && this.held.at(-1)) this.held.push(null);
    };
    for (const type of ["beforeinput", "submit"])
      root.addEventListener(type, hold, { capture: true, signal });
  }

  /** Hold back all typing until `move` ends, and then type it into the box that is on show. */
  async during<Result>(move: Promise<Result>): Promise<Result> {
    this.waits++;
    const result = await move;
    this.waits--;
    while (!this.waits && this.held.length) {
      const [text, box] = [this.held.shift(), this.root.querySelector("input")];
      if (text) box?.setRangeText(text, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
      if (text) box?.dispatchEvent(new Event("input"));
      else box?.form?.dispatchEvent(new Event("submit", { cancelable: true }));
    }
    return result;
  }
}
