/** Python sends each gear as one tooth, which is far less to send than its whole outline. */

/** Give a path its outline. `data-tooth` is radii in modules, each with its angle in pitches. */
export function cutTeeth(path: SVGElement): void {
  const { teeth, module, tooth = "", rim } = path.dataset;
  const edge = tooth.split(" ").map(Number);
  const points: string[] = [];
  for (let count = 0; count < Number(teeth); count++) {
    for (let at = 0; at < edge.length; at += 2) {
      const radius = Number(edge[at]) * Number(module);
      const angle = (2 * Math.PI * (count + Number(edge[at + 1]))) / Number(teeth);
      points.push(`${tidy(radius * Math.cos(angle))} ${tidy(radius * Math.sin(angle))}`);
    }
  }
  const half = (end: string) => `A${rim} ${rim} 0 1 0 ${end} 0`;
  const outside = rim ? `M${rim} 0${half(`-${rim}`)}${half(rim)}` : "";
  path.setAttribute("d", `M${points.join(" ")}z${outside}`);
}

const tidy = (length: number) => Math.round(100 * length) / 100;
