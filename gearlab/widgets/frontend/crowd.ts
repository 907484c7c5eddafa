/**
 * Painting a crowd of gears on one canvas, while they run.
 *
 * Each animated group costs time in every frame, and so does each picture that a canvas must turn.
 * So a gear is drawn once in a few poses, which span one tooth, and a frame only copies the nearest.
 * The gear stays in the SVG, hidden, to be clicked and to say what it looks like.
 */

/** Up to this many gears, animating each is quick enough. */
const FEW = 48;
const POSES = 12;
const BODIES = ".gl-scene > g > [data-member] > [data-speed]";

interface Shape {
  outline: string;
  fill: string;
  stroke: string;
  width: number;
  opacity: number;
}

/** Lengths are in the canvas's pixels, and angles in turns. */
interface Body {
  x: number;
  y: number;
  angle: number;
  speed: number;
  teeth: number;
  opacity: number;
  pose(index: number): HTMLCanvasElement;
  /** The index mark, which comes round only once a turn. */
  mark?: { out: number; radius: number; fill: string };
}

export class Crowd {
  private readonly canvas = document.createElement("canvas");
  private groups: SVGGElement[] = [];
  private bodies?: Body[];
  private ink = "";
  private frame = 0;

  /** `turns` reads the clock. */
  constructor(
    private readonly root: HTMLElement,
    private readonly turns: () => number,
  ) {
    this.canvas.className = "gl-crowd";
  }

  /** Take the gears over if they are `running` and many, or else give them back. */
  review(running: boolean): void {
    for (const group of this.groups) group.removeAttribute("data-painted");
    cancelAnimationFrame(this.frame);
    const bodies = running ? [...this.root.querySelectorAll<SVGGElement>(BODIES)] : [];
    const found = bodies.filter((group) => group.querySelector("[data-teeth]"));
    const scene = found[0]?.ownerSVGElement;
    // The poses of gears that are piled up would take more memory than the picture deserves.
    const area = (sum: number, group: SVGGElement) => sum + group.getBBox().width ** 2;
    const view = scene?.viewBox.baseVal;
    const isCrowd =
      view && found.length > FEW && found.reduce(area, 0) < 4 * view.width * view.height;
    this.groups = isCrowd ? found : [];
    this.bodies = undefined;
    if (!isCrowd) this.canvas.remove();
    else {
      for (const group of found) group.setAttribute("data-painted", "");
      scene?.after(this.canvas);
      this.frame = requestAnimationFrame(this.paint);
    }
  }

  private readonly paint = (): void => {
    const { canvas } = this;
    const { color } = getComputedStyle(this.root);
    if (!this.bodies || color !== this.ink) [this.bodies, this.ink] = [this.read(), color];
    const [pen, turns] = [canvas.getContext("2d") as CanvasRenderingContext2D, this.turns()];
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const { x, y, angle, speed, teeth, opacity, pose, mark } of this.bodies) {
      const turned = (((angle + speed * turns) % 1) + 1) % 1 || 0;
      const image = pose(Math.round(turned * teeth * POSES) % POSES);
      pen.globalAlpha = opacity;
      pen.drawImage(image, x - image.width / 2, y - image.width / 2);
      if (!mark) continue;
      const [across, down] = [Math.cos, Math.sin].map((part) => part(2 * Math.PI * turned));
      pen.fillStyle = mark.fill;
      pen.beginPath();
      pen.arc(x + mark.out * Number(across), y + mark.out * Number(down), mark.radius, 0, 7);
      pen.fill();
    }
    this.frame = requestAnimationFrame(this.paint);
  };

  /** Read each gear's place and look from the SVG. Gears that look alike share their poses. */
  private read(): Body[] {
    const scene = this.canvas.previousElementSibling as SVGSVGElement;
    const view = scene.viewBox.baseVal;
    const scale = (scene.getBoundingClientRect().width * devicePixelRatio) / view.width;
    [this.canvas.width, this.canvas.height] = [view.width * scale, view.height * scale];
    const looks = new Map<string, HTMLCanvasElement[]>();
    return this.groups.map((group) => {
      const member = group.parentNode as SVGGElement;
      const gear = group.querySelector("[data-teeth]") as SVGPathElement;
      const { e = 0, f = 0 } = member.transform.baseVal[0]?.matrix ?? {};
      const drawn = [...group.querySelectorAll<SVGGraphicsElement>("path, circle")];
      const shown = drawn.filter(isShown);
      const dot = shown.find((part) => length(part, "cx"));
      const shapes = shown.filter((part) => part !== dot).map(shapeOf);
      const [teeth, look] = [Number(gear.dataset.teeth), JSON.stringify(shapes)];
      const poses = looks.get(look) ?? [];
      looks.set(look, poses);
      const reach = Math.ceil(scale * (group.getBBox().width / 2 + 3));
      return {
        x: Math.round((e - view.x) * scale),
        y: Math.round((f - view.y) * scale),
        angle: ((gear.parentNode as SVGGElement).transform.baseVal[0]?.angle ?? 0) / 360,
        speed: Number(group.dataset.speed),
        teeth,
        opacity: Number(getComputedStyle(member).opacity),
        pose: (index) => (poses[index] ??= posed(shapes, reach, scale, index / POSES / teeth)),
        mark: dot && {
          out: length(dot, "cx") * scale,
          radius: length(dot, "r") * scale,
          fill: getComputedStyle(dot).fill,
        },
      };
    });
  }
}

const length = (part: Element, name: string) => Number(part.getAttribute(name));

/** Chromium's `checkVisibility` is true inside an SVG group that is not displayed. */
const isShown = (part: Element) =>
  [part, part.closest(".gl-blur") ?? part].every(
    (each) => getComputedStyle(each).display !== "none",
  );

function shapeOf(part: Element): Shape {
  const { fill, fillOpacity, stroke, strokeWidth } = getComputedStyle(part);
  const r = length(part, "r");
  const outline =
    part.getAttribute("d") ?? `M${r} 0A${r} ${r} 0 1 0 ${-r} 0A${r} ${r} 0 1 0 ${r} 0`;
  return { outline, fill, stroke, width: Number.parseFloat(strokeWidth), opacity: +fillOpacity };
}

function posed(shapes: Shape[], reach: number, scale: number, angle: number): HTMLCanvasElement {
  const image = document.createElement("canvas");
  image.width = image.height = 2 * reach;
  const pen = image.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform(scale, 0, 0, scale, reach, reach);
  pen.rotate(2 * Math.PI * angle);
  for (const { outline, fill, stroke, width, opacity } of shapes) {
    const path = new Path2D(outline);
    Object.assign(pen, {
      fillStyle: fill,
      strokeStyle: stroke,
      lineWidth: width,
      lineJoin: "round",
    });
    pen.globalAlpha = opacity;
    if (fill !== "none") pen.fill(path, "evenodd");
    pen.globalAlpha = 1;
    if (stroke !== "none") pen.stroke(path);
  }
  return image;
}
