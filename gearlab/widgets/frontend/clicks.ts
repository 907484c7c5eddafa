/** A double click counts as one, except on a control that has `data-fast`. */

/** Safari does not count taps, so two are a pair if they are this near, in time and in pixels. */
const PAIR_MS = 350;
const PAIR_SPAN = 24;

/** The second is dropped whatever it lands on, since the first may have put something else there. */
export function guardClicks(root: HTMLElement, signal: AbortSignal): void {
  let isTouch = false;
  let last: MouseEvent | undefined;
  const onPress = ({ pointerType }: PointerEvent): void => {
    isTouch = pointerType !== "mouse";
  };
  const onClick = (event: MouseEvent): void => {
    if (!event.detail) return; // It is from a key, or from assistive software.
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
