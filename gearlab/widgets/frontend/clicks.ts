/**
 * A double click counts as one, except on a control that has `data-fast`. A click into a box for a
 * number selects it, so that typing replaces it.
 */

/** Safari does not count taps, so two are a pair if they are this near, in time and in pixels. */
const PAIR_MS = 350;
const PAIR_SPAN = 24;

/** The second is dropped whatever it lands on, since the first may have put something else there. */
export function guardClicks(root: HTMLElement, signal: AbortSignal): void {
  let isTouch = false;
  let entered: EventTarget | null = null;
  let last: MouseEvent | undefined;
  const onPress = ({ pointerType, target }: PointerEvent): void => {
    isTouch = pointerType !== "mouse";
    entered = (target as Element).matches("[inputmode=numeric]:not(:focus)") ? target : null;
  };
  const onClick = (event: MouseEvent): void => {
    if (!event.detail) return; // It is from a key, or from assistive software.
    if (entered instanceof HTMLInputElement) entered.select();
    else if (entered instanceof Element) getSelection()?.selectAllChildren(entered);
    const isNear =
      last &&
      event.timeStamp - last.timeStamp < PAIR_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < PAIR_SPAN;
    const isSecond = isTouch ? isNear : event.detail > 1;
    if (!isSecond) last = event;
    else if (!(event.target as Element).closest("[data-fast], label")) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  root.addEventListener("pointerdown", onPress, { capture: true, signal });
  root.addEventListener("click", onClick, { capture: true, signal });
}
