/** A gear's outline, made from the one tooth that Python sends, which is far less to send. */

/** Give a path its outline. `data-tooth` is radii in modules, each with its angle in pitches. */
export function drawGearOutline(path: SVGElement): void {
  const { tooth = "", rim } = path.dataset;
  const teeth = Number(path.dataset.teeth);
  const module = Number(path.dataset.module);
  const edge = tooth.split(" ").map(Number);
  let outline = "M";
  for (let count = 0; count < teeth; count++) {
    for (let at = 0; at < edge.length; at += 2) {
      const radius = (edge[at] as number) * module;
      const angle = (2 * Math.PI * (count + (edge[at + 1] as number))) / teeth;
      outline += `${formatLength(radius * Math.cos(angle))} ${formatLength(radius * Math.sin(angle))} `;
    }
  }
  const half = (end: string) => `A${rim} ${rim} 0 1 0 ${end} 0`;
  const outside = rim ? `M${rim} 0${half(`-${rim}`)}${half(rim)}` : "";
  path.setAttribute("d", `${outline}z${outside}`);
}

/** A whole number is much quicker to write than a decimal. */
const formatLength = (length: number) => `${Math.round(100 * length)}e-2`;
