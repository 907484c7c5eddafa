/** The materials for Python's paints, in the colours of the widget's theme. */

import { Color, LineBasicMaterial, MeshLambertMaterial } from "three";

/** How far a fill is from the lighter of its tone's two colours towards the darker. */
export const SHADES = { planet: 0, wheel: 0.24, other: 0.5 };
const FIXED_SHADES: Record<string, number> = { gold: 0.12, rubber: 1 };
/** The share of its colour that an idle part keeps, and the opacity of a dim one. */
const IDLE_FILL = 0.24;
const IDLE_LINE = 0.5;
const DIM_OPACITY = 0.1;
/** The paints that are not tones: each one's two colours, and how far it is from the first. */
const MIXTURES: Record<string, [string, string, number]> = {
  ink: ["ink", "paper", 0.16],
  dial: ["still-soft", "panel", 0.4],
  "gold-dark": ["gold", "gold-soft", 0.2],
};

export interface Materials {
  fill: MeshLambertMaterial;
  line: LineBasicMaterial;
}

export class Paints {
  readonly #materials = new Map<string, Materials>();
  readonly #style: CSSStyleDeclaration;

  constructor(themed: Element) {
    this.#style = getComputedStyle(themed);
  }

  /** One of the palette's colours, as CSS gives it. */
  css(name: string): string {
    return this.#style.getPropertyValue(`--gl-${name}`).trim() || "#888";
  }

  /** `paint` is a colour's name, and then perhaps "idle" or "dim". */
  of(paint: string, shade: number): Materials {
    const key = `${paint} ${shade}`;
    const materials = this.#materials.get(key) ?? this.#make(paint, shade);
    this.#materials.set(key, materials);
    return materials;
  }

  /** Free every material. Those that are asked for next have the present theme. */
  clear(): void {
    for (const { fill, line } of this.#materials.values()) {
      fill.dispose();
      line.dispose();
    }
    this.#materials.clear();
  }

  #make(paint: string, shade: number): Materials {
    const [name = "", state] = paint.split(" ");
    let [fill, line] = this.#colours(name, shade);
    if (state === "idle") {
      const paper = this.#colour("paper");
      fill = mix(paper, fill, IDLE_FILL);
      line = mix(paper, this.#colour(name), IDLE_LINE);
    }
    const isDim = state === "dim";
    const seeThrough = (opacity: number) =>
      isDim && { transparent: true, depthWrite: false, opacity };
    // The faces stand back a little, so that the edges show on them.
    const behindEdges = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 };
    return {
      fill: new MeshLambertMaterial({ color: fill, ...behindEdges, ...seeThrough(DIM_OPACITY) }),
      line: new LineBasicMaterial({ color: line, ...seeThrough(2 * DIM_OPACITY) }),
    };
  }

  #colours(name: string, shade: number): [fill: Color, line: Color] {
    const mixture = MIXTURES[name];
    if (mixture) {
      const [first, second, share] = mixture;
      return [mix(this.#colour(first), this.#colour(second), share), this.#colour("muted")];
    }
    const tone = name === "rubber" ? "still" : name;
    const pair = [tone, `${tone}-soft`].map((each) => this.#colour(each));
    const [dark, light] = pair.sort((a, b) => a.r + a.g + a.b - b.r - b.g - b.b) as [Color, Color];
    return [mix(light, dark, FIXED_SHADES[name] ?? shade), dark];
  }

  #colour(name: string): Color {
    return new Color(this.css(name));
  }
}

/** Mix as a style sheet would, since the eye judges a pale colour by that. */
function mix(from: Color, to: Color, share: number): Color {
  const [start, end] = [from, to].map((each) => each.clone().convertLinearToSRGB()) as [
    Color,
    Color,
  ];
  return start.lerp(end, share).convertSRGBToLinear();
}
