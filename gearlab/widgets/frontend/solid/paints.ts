/** The materials for Python's paints, in the colours of the widget's theme. */

import { Color, LinearSRGBColorSpace, ShaderMaterial } from "three";

/** How far a fill is from the lighter of its tone's two colours towards the darker. */
export const SHADES = { planet: 0, wheel: 0.24, other: 0.5 };
const FIXED_SHADES: Record<string, number> = { gold: 0.12, rubber: 1 };
/** The share of its colour that a part keeps in each state: in its fill, and in its edges. */
const FADES: Record<string, [number, number]> = {
  idle: [0.24, 0.5],
  dim: [0.12, 0.24],
};
/** The paints that are not tones: each one's two colours, and how far it is from the first. */
const MIXTURES: Record<string, [string, string, number]> = {
  ink: ["ink", "paper", 0.16],
  casing: ["still-soft", "panel", 0.4],
  "gold-dark": ["gold", "gold-soft", 0.2],
};

/**
 * One lamp goes round with the camera, so that no side is ever dark. The light is worked out for
 * each corner, where three.js's own materials do it for each pixel, which takes twice as long in software.
 */
const VERTEX_SHADER = `
  uniform vec3 colour;
  uniform float shadow;
  varying vec3 lit;
  void main() {
    #include <beginnormal_vertex>
    #include <defaultnormal_vertex>
    #include <begin_vertex>
    #include <project_vertex>
    lit = colour;
    if (shadow > 0.0) {
      float facing = dot(normalize(transformedNormal), normalize(vec3(-0.45, 0.7, 0.75)));
      lit *= 1.0 + shadow * (max(facing, -0.2) - 0.75);
    }
  }`;
const FRAGMENT_SHADER = "varying vec3 lit; void main() { gl_FragColor = vec4(lit, 1.0); }";
const SHADOW = 0.36;

export interface Materials {
  fill: ShaderMaterial;
  line: ShaderMaterial;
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

  /** `paint` is a colour's name, and then perhaps one of the states that fade it. */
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
    const [name = "", state = ""] = paint.split(" ");
    const [fill, line] = this.#colours(name, shade);
    const [fillShare, lineShare] = FADES[state] ?? [1, 1];
    const faded = (colour: Color, share: number) => this.#colour("paper").lerp(colour, share);
    return {
      fill: material(faded(fill, fillShare), SHADOW * Math.sqrt(fillShare)),
      line: material(faded(state === "idle" ? this.#colour(name) : line, lineShare), 0),
    };
  }

  #colours(name: string, shade: number): [fill: Color, line: Color] {
    const mixture = MIXTURES[name];
    if (mixture) {
      const [first, second, share] = mixture;
      return [this.#colour(first).lerp(this.#colour(second), share), this.#colour("muted")];
    }
    const tone = name === "rubber" ? "still" : name;
    const pair = [tone, `${tone}-soft`].map((each) => this.#colour(each));
    const [dark, light] = pair.sort((a, b) => a.r + a.g + a.b - b.r - b.g - b.b) as [Color, Color];
    return [light.lerp(dark, FIXED_SHADES[name] ?? shade), dark];
  }

  /** The shader writes what it is given, so a colour's numbers are kept as the style sheet has them. */
  #colour(name: string): Color {
    return new Color().setStyle(this.css(name), LinearSRGBColorSpace);
  }
}

function material(colour: Color, shadow: number): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    uniforms: { colour: { value: colour }, shadow: { value: shadow } },
    // The faces stand back a little, so that the edges show on them.
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 1,
  });
}
