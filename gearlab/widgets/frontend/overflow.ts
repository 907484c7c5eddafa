/** Saying so wherever a table, a list or a picture is cut off, since many browsers hide scroll bars. */

const SCROLLERS = ".gl-counts,.gl-said,.gl-show,.gl-controls,.gl-formula,.gl-stage";
/** Less than this is only a border or a rounding. */
const LEAST = 6;

/** Return what marks each part that has more to scroll to. Call it when the content may have changed. */
export function watchOverflow(root: HTMLElement, signal: AbortSignal): () => void {
  let frame = 0;
  function mark(): void {
    for (const part of root.querySelectorAll<HTMLElement>(SCROLLERS)) {
      const { overflowX, overflowY } = getComputedStyle(part);
      const below = part.scrollHeight - part.scrollTop - part.clientHeight;
      const beside = part.scrollWidth - part.scrollLeft - part.clientWidth;
      if (overflowY === "auto" && below > LEAST) part.dataset.more = "below ↓";
      else if (overflowX === "auto" && beside > LEAST) part.dataset.more = "to the right →";
      else delete part.dataset.more;
    }
  }
  function soon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(mark);
  }
  root.addEventListener("scroll", soon, { capture: true, signal });
  return soon;
}
