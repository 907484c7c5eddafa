/**
 * A canvas on which the gears of a large train are painted while they run.
 *
 * Each animated group costs time in every frame, and so does each picture that a canvas must turn.
 * So a gear is drawn once in a few poses, which span one tooth, and a frame only copies the nearest.
 * The gear stays in the SVG, hidden, to be clicked and to say what it looks like.
 */

/** Up to this many gears, animating each is quick enough. */
const MAX_ANIMATED = 48;
const POSES = 12;
const FULL_TURN = 2 * Math.PI;
const GEAR_GROUPS = ".gl-scene > g > [data-member] > [data-speed]";

interface Shape {
  outline: string;
  fill: string;
  stroke: string;
  width: number;
  opacity: number;
}

/** Lengths are in the canvas's pixels, and angles in turns. */
interface PaintedGear {
  x: number;
  y: number;
  angle: number;
  speed: number;
  teeth: number;
  opacity: number;
  pose(index: number): HTMLCanvasElement;
  /** The index mark, which comes round only once a turn. */
  mark?: { distance: number; radius: number; fill: string };
}

export class GearCanvas {
  readonly #canvas = document.createElement("canvas");
  #groups: SVGGElement[] = [];
  #gears?: PaintedGear[];
  /** The text colour when the gears were last read. It changes with the theme. */
  #textColour = "";
  #frameId = 0;

  /** `turns` reads the clock. */
  constructor(
    private readonly root: HTMLElement,
    private readonly turns: () => number,
  ) {
    this.#canvas.className = "gl-crowd";
  }

  /** Take the gears over if they are `running` and many, or else give them back. */
  update(running: boolean): void {
    for (const group of this.#groups) group.removeAttribute("data-painted");
    cancelAnimationFrame(this.#frameId);
    const gears = running ? [...this.root.querySelectorAll<SVGGElement>(GEAR_GROUPS)] : [];
    const found = gears.filter((group) => group.querySelector("[data-teeth]"));
    const scene = found[0]?.ownerSVGElement;
    // The poses of gears that are piled up would take more memory than the picture deserves.
    const area = (sum: number, group: SVGGElement) => sum + group.getBBox().width ** 2;
    const view = scene?.viewBox.baseVal;
    const shouldPaint =
      view && found.length > MAX_ANIMATED && found.reduce(area, 0) < 4 * view.width * view.height;
    this.#groups = shouldPaint ? found : [];
    this.#gears = undefined;
    if (!shouldPaint) this.#canvas.remove();
    else {
      for (const group of found) group.setAttribute("data-painted", "");
      scene?.after(this.#canvas);
      this.#frameId = requestAnimationFrame(this.#paint);
    }
  }

  readonly #paint = (): void => {
    const canvas = this.#canvas;
    const { color } = getComputedStyle(this.root);
    if (!this.#gears || color !== this.#textColour) {
      this.#gears = this.#readGears();
      this.#textColour = color;
    }
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    const turns = this.turns();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const { x, y, angle, speed, teeth, opacity, pose, mark } of this.#gears) {
      const turned = (((angle + speed * turns) % 1) + 1) % 1 || 0;
      const image = pose(Math.round(turned * teeth * POSES) % POSES);
      pen.globalAlpha = opacity;
      pen.drawImage(image, x - image.width / 2, y - image.width / 2);
      if (!mark) continue;
      const radians = FULL_TURN * turned;
      pen.fillStyle = mark.fill;
      pen.beginPath();
      const markX = x + mark.distance * Math.cos(radians);
      const markY = y + mark.distance * Math.sin(radians);
      pen.arc(markX, markY, mark.radius, 0, FULL_TURN);
      pen.fill();
    }
    this.#frameId = requestAnimationFrame(this.#paint);
  };

  /** Read each gear's position and appearance from the SVG. Gears that look alike share their poses. */
  #readGears(): PaintedGear[] {
    const scene = this.#canvas.previousElementSibling as SVGSVGElement;
    const view = scene.viewBox.baseVal;
    const scale = (scene.getBoundingClientRect().width * devicePixelRatio) / view.width;
    this.#canvas.width = view.width * scale;
    this.#canvas.height = view.height * scale;
    const posesByAppearance = new Map<string, HTMLCanvasElement[]>();
    return this.#groups.map((group) => {
      const member = group.parentNode as SVGGElement;
      const gear = group.querySelector("[data-teeth]") as SVGPathElement;
      const { e: centreX = 0, f: centreY = 0 } = member.transform.baseVal[0]?.matrix ?? {};
      const parts = [...group.querySelectorAll<SVGGraphicsElement>("path, circle")];
      const shown = parts.filter(isShown);
      const indexMark = shown.find((part) => length(part, "cx"));
      const shapes = shown.filter((part) => part !== indexMark).map(shapeOf);
      const teeth = Number(gear.dataset.teeth);
      const appearance = JSON.stringify(shapes);
      const poses = posesByAppearance.get(appearance) ?? [];
      posesByAppearance.set(appearance, poses);
      const halfSize = Math.ceil(scale * (group.getBBox().width / 2 + 3));
      return {
        x: Math.round((centreX - view.x) * scale),
        y: Math.round((centreY - view.y) * scale),
        angle: ((gear.parentNode as SVGGElement).transform.baseVal[0]?.angle ?? 0) / 360,
        speed: Number(group.dataset.speed),
        teeth,
        opacity: Number(getComputedStyle(member).opacity),
        pose: (index) =>
          (poses[index] ??= drawPose(shapes, halfSize, scale, index / POSES / teeth)),
        mark: indexMark && {
          distance: length(indexMark, "cx") * scale,
          radius: length(indexMark, "r") * scale,
          fill: getComputedStyle(indexMark).fill,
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

function drawPose(
  shapes: Shape[],
  halfSize: number,
  scale: number,
  angle: number,
): HTMLCanvasElement {
  const image = document.createElement("canvas");
  image.width = image.height = 2 * halfSize;
  const pen = image.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform(scale, 0, 0, scale, halfSize, halfSize);
  pen.rotate(FULL_TURN * angle);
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
