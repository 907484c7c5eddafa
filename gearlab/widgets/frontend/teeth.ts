/** Python sends each gear as one tooth, which is far less to send than its whole outline. */

/** Give a path its outline. `data-tooth` is radii in modules, each with its angle in pitches. */
export function cutTeeth(path: SVGElement): void {
  const { tooth = "", rim } = path.dataset;
  const [teeth, module] = [Number(path.dataset.teeth), Number(path.dataset.module)];
  const edge = tooth.split(" ").map(Number);
  let outline = "M";
  for (let count = 0; count < teeth; count++) {
    for (let at = 0; at < edge.length; at += 2) {
      const radius = (edge[at] as number) * module;
      const angle = (2 * Math.PI * (count + (edge[at + 1] as number))) / teeth;
      outline += `${written(radius * Math.cos(angle))} ${written(radius * Math.sin(angle))} `;
    }
  }
  const half = (end: string) => `A${rim} ${rim} 0 1 0 ${end} 0`;
  const outside = rim ? `M${rim} 0${half(`-${rim}`)}${half(rim)}` : "";
  path.setAttribute("d", `${outline}z${outside}`);
}

/** A whole number is much quicker to write than a decimal. */
const written = (length: number) => `${Math.round(100 * length)}e-2`;
