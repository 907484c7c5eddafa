// Starts each pupil on a new leaf of paper. No browser adds the blank side that `break-before: right`
// asks for, so this chooses the page breaks, and pads each odd count of sides.

const MILLIMETRE = 96 / 25.4;
// What fits on both A4 and Letter, inside the margins of page.jinja.
const SIDE_HEIGHT = 253 * MILLIMETRE;
const MAX_GROWTH = 25 * MILLIMETRE;

/** Return one pupil's blocks, measured, in a list for each side. */
function sidesOf(leaf) {
  const sides = [{ top: leaf.getBoundingClientRect().top, blocks: [] }];
  for (const element of leaf.querySelectorAll(".block")) {
    const { top, bottom, height } = element.getBoundingClientRect();
    if (bottom - sides.at(-1).top > SIDE_HEIGHT) sides.push({ top, blocks: [] });
    sides.at(-1).blocks.push({ element, height });
    sides.at(-1).height = bottom - sides.at(-1).top;
  }
  return sides;
}

/** Share what is left of a side among its boxes for working. */
function fill({ blocks, height }) {
  const boxes = blocks.map(({ element }) => element.querySelectorAll(".room:not(.ticks)").length);
  const count = boxes.reduce((sum, each) => sum + each, 0);
  const growth = Math.min((SIDE_HEIGHT - height) / count, MAX_GROWTH);
  blocks.forEach((block, index) => {
    if (boxes[index]) block.element.style.minHeight = `${block.height + growth * boxes[index]}px`;
  });
}

addEventListener("load", () => {
  const leaves = [...document.querySelectorAll(".leaf")];
  // All are measured before any is changed, so that the page is laid out once.
  leaves.map(sidesOf).forEach((sides, index) => {
    for (const side of sides.slice(1)) side.blocks[0].element.classList.add("new-side");
    sides.forEach(fill);
    const count = sides.reduce(
      (sum, { height }) => sum + (Math.ceil(height / SIDE_HEIGHT) || 1),
      0,
    );
    leaves[index].classList.toggle("odd", count % 2 === 1);
  });
  document.documentElement.classList.add("paginated");
});
