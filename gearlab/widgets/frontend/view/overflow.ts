/** A sign on any table, list or picture that is cut off, since many browsers hide scroll bars. */

const SCROLLERS = ".gl-counts,.gl-said,.gl-show,.gl-controls,.gl-formula,.gl-stage,.gl-reading";
/** Less than this is only a border or a rounding. */
const MIN_PIXELS = 6;

/** Return a function that marks each part with more to scroll to. Call it after each redraw. */
export function watchOverflow(root: HTMLElement, signal: AbortSignal): () => void {
  let frameId = 0;
  function mark(): void {
    for (const part of root.querySelectorAll<HTMLElement>(SCROLLERS)) {
      const { overflowX, overflowY } = getComputedStyle(part);
      const below = part.scrollHeight - part.scrollTop - part.clientHeight;
      const beside = part.scrollWidth - part.scrollLeft - part.clientWidth;
      if (overflowY === "auto" && below > MIN_PIXELS) part.dataset.more = "below ↓";
      else if (overflowX === "auto" && beside > MIN_PIXELS) part.dataset.more = "to the right →";
      else delete part.dataset.more;
    }
  }
  function markSoon(): void {
    cancelAnimationFrame(frameId);
    frameId = requestAnimationFrame(mark);
  }
  root.addEventListener("scroll", markSoon, { capture: true, signal });
  return markSoon;
}
