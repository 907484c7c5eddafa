/**
 * The rules for clicks in every widget.
 *
 * A double click counts as one, except on a control that has `data-fast`. A click into a box for a
 * number selects it, so that typing replaces it.
 */

/** Safari does not count taps, so two are a pair if they are this near, in time and in pixels. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/** Drop a second click whatever it lands on, since the first may have put something else there. */
export function guardClicks(root: HTMLElement, signal: AbortSignal): void {
  let isTouch = false;
  let numberBox: EventTarget | null = null;
  let lastClick: MouseEvent | undefined;
  const onPress = ({ pointerType, target }: PointerEvent): void => {
    isTouch = pointerType !== "mouse";
    numberBox = (target as Element).matches("[inputmode=numeric]:not(:focus)") ? target : null;
  };
  const onClick = (event: MouseEvent): void => {
    if (!event.detail) return; // It is from a key, or from assistive software.
    if (numberBox instanceof HTMLInputElement) numberBox.select();
    else if (numberBox instanceof Element) getSelection()?.selectAllChildren(numberBox);
    const isNear =
      lastClick &&
      event.timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY) <
        DOUBLE_TAP_PIXELS;
    const isSecond = isTouch ? isNear : event.detail > 1;
    if (!isSecond) lastClick = event;
    else if (!(event.target as Element).closest("[data-fast], label")) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  root.addEventListener("pointerdown", onPress, { capture: true, signal });
  root.addEventListener("click", onClick, { capture: true, signal });
}
