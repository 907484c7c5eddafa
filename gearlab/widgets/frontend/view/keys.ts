/** Keyboard handling. It keeps keys from the notebook, where R alone turns the cell into raw text. */

import { h, type VNode } from "./dom";

const TEXT_BOXES = "input:not([type=range]), textarea";
/** Where Enter gives an answer, even with Shift, which a notebook's user presses out of habit. */
const ANSWER_CONTROLS = "form.gl-row :is(input, textarea), button[data-choice]";

/** One row of a key table, which feeds both the handler and the help. */
export interface KeyBinding {
  /** Values of `KeyboardEvent.key`, in lower case, or "undo" and "redo" for their usual keys. */
  keys: string[];
  /** The keys as the help shows them, with spaces between. With none, the row is left out. */
  label: string;
  /** What the help says that they do. */
  action: string;
  /** Whether holding the key down does it again. */
  repeats?: boolean;
  /** `index` is the key's place in `keys`. */
  run(index: number): void;
}

/**
 * Act on keys pressed inside `root`. Only a capture listener on the window comes before the
 * shortcuts of both JupyterLab and Notebook 7.
 */
export function guardKeys(
  root: HTMLElement,
  bindings: () => KeyBinding[],
  signal: AbortSignal,
): void {
  const takeKeyboard = () => root.focus({ preventScroll: true });
  /** Whether a key, and not a pointer, was the last to act. */
  let byKey = true;
  const onKey = (event: KeyboardEvent): void => {
    const path = event.composedPath();
    const target = path[0] as HTMLElement;
    const chord = chordOf(event);
    if (event.key === "Tab") byKey = true;
    if (!path.includes(root)) return;
    const isOwnEscape = event.key === "Escape" && findBinding(bindings(), ["escape"])[0];
    if (!chord && !isOwnEscape && belongsToHost(event, target)) return;
    // Typing is no sign that someone plays by keys, since a phone does it too.
    if (!target.matches(`${TEXT_BOXES}, [contenteditable]`) && event.key !== "Shift")
      root.dataset.keys = "";
    event.stopPropagation();
    if (event.key === "Enter" && target.matches(ANSWER_CONTROLS)) {
      submitOnEnter(event, target);
      return;
    }
    if (target.matches("input") && event.repeat && event.key === "Enter") event.preventDefault();
    if (target.matches(TEXT_BOXES) || (target.matches("select") && byKey && !chord)) return;
    if (target.isContentEditable) {
      // A slider's readout takes its value when it is left. Its own Enter handler is cut off above.
      if (event.key !== "Enter") return;
      event.preventDefault();
      takeKeyboard();
      return;
    }
    const isControl = target.matches("button, summary, select");
    const [binding, index] = findBinding(bindings(), chord ? [chord] : keyNames(event));
    // A click leaves the focus on a button too, and then Enter does what the key table says.
    const pressesControl = event.key === " " || (event.key === "Enter" && (byKey || !binding));
    if (isControl && pressesControl) {
      if (event.repeat && !target.matches("[data-fast]")) event.preventDefault();
      return;
    }
    // Left to itself, a letter would choose from a dropdown, and Ctrl+Z undo the typing in the cell.
    if (binding || chord || target.matches("select")) event.preventDefault();
    if (!binding) return;
    // Otherwise a later Enter would press a button that the player has left behind, even Restart.
    if (isControl && !target.matches("[data-piece]")) takeKeyboard();
    if (!event.repeat || binding.repeats) binding.run(index);
  };
  // A closed dropdown makes a choice at each arrow key, and must keep the keyboard for the next.
  let isStepping = false;
  const noteKey = ({ type, key }: KeyboardEvent): void => {
    if (key === "Tab" && root.matches(":focus-within")) root.dataset.keys = "";
    isStepping = type === "keydown" && byKey && !["Enter", " ", "Tab"].includes(key);
  };
  const onChoice = ({ target }: Event): void => {
    if (target instanceof HTMLSelectElement && !isStepping) takeKeyboard();
  };
  // The page has one history of typing, so a box with nothing to undo would undo the cell's.
  const onEdit = (event: InputEvent): void => {
    const isStray = root.matches(":focus-within") && !event.composedPath().includes(root);
    if (!isStray || !event.inputType.startsWith("history")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // While a box or a dropdown has the keyboard, the board does not.
  const onFocus = ({ type, target }: Event): void => {
    const isBox = (target as Element).matches(`${TEXT_BOXES}, select, [contenteditable]`);
    root.toggleAttribute("data-keyboard", type === "focusin" && !isBox);
  };
  const capturing = { capture: true, signal };
  const onKeyDown = (event: KeyboardEvent): void => {
    noteKey(event);
    onKey(event);
  };
  window.addEventListener("keydown", onKeyDown, capturing);
  window.addEventListener("keyup", noteKey, capturing);
  window.addEventListener("beforeinput", onEdit, capturing);
  for (const type of ["focusin", "focusout"]) root.addEventListener(type, onFocus, { signal });
  root.addEventListener("change", onChoice, { signal });
  root.addEventListener(
    "pointerdown",
    () => {
      byKey = isStepping = false;
    },
    capturing,
  );
}

/** A sandboxed page, as in JupyterLab's viewer, does not submit a form by itself. */
function submitOnEnter(event: KeyboardEvent, target: HTMLElement): void {
  // A box that acts on a change gets that event from the browser's own Enter.
  if (event.isComposing || target.onchange) return;
  event.preventDefault();
  if (event.repeat) return;
  if (target instanceof HTMLButtonElement) target.click();
  else target.closest("form")?.dispatchEvent(new Event("submit", { cancelable: true }));
}

function belongsToHost(event: KeyboardEvent, target: HTMLElement): boolean {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const runsCell = shiftKey && key === "Enter" && !target.matches(ANSWER_CONTROLS);
  return ctrlKey || metaKey || altKey || runsCell || key === "Tab" || key === "Escape";
}

function chordOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (event.altKey || !(event.ctrlKey || event.metaKey)) return;
  const [key] = keyNames(event);
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

/** What a key may stand for, with the likeliest first. */
function keyNames({ key = "", code = "", shiftKey }: KeyboardEvent): string[] {
  const typed = key.toLowerCase();
  // On a French keyboard the digit row types signs, one of which is the minus, unless with Shift.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return shiftKey ? [typed, digit] : [digit, typed];
  if (code === "Minus") return [typed, "-"];
  if (code === "Equal") return [typed, "="];
  // A keyboard for another script has no Q, so there the key in Q's place counts.
  const isForeign = /^\p{L}$/u.test(key) && !/[a-z]/i.test(key);
  return [isForeign ? code.replace(/^Key/, "").toLowerCase() : typed];
}

/** The binding of the first name that has one, and that name's place in it. */
function findBinding(bindings: KeyBinding[], names: string[]): [KeyBinding | undefined, number] {
  for (const name of names) {
    const binding = bindings.find(({ keys }) => keys.includes(name));
    if (binding) return [binding, binding.keys.indexOf(name)];
  }
  return [undefined, -1];
}

/** The key table as help, which shows once a key is pressed, with a note of whether the board has the keyboard. */
export function keyHelp(bindings: KeyBinding[]): VNode {
  const rows = bindings
    .filter(({ label }) => label)
    .map(({ label, action }) =>
      h(
        "span.key",
        {},
        label.split(" ").map((cap) => h("kbd", {}, cap)),
        ` ${action}`,
      ),
    );
  const states = [
    h("b.keys-off", {}, "Click the board to use keys:"),
    h("b.keys-on", {}, "The board has the keyboard:"),
  ];
  return h("p.keys", {}, h("span.keys-state", {}, states), rows);
}
