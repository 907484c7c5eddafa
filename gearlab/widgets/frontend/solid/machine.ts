/** A model as three.js objects, which can be turned, pulled apart and painted. */

import {
  DynamicDrawUsage,
  Group,
  InstancedMesh,
  LineSegments,
  MathUtils,
  Matrix4,
  Mesh,
  Object3D,
  Raycaster,
  Vector3,
} from "three";
import type { FrameData, ModelData, PartData, SolidSnapshot, TrackData } from "../snapshots";
import { geometryOf, type SolidGeometry, TURN } from "./geometry";
import { BACK_LAYER, FRONT_LAYER } from "./painter";
import { type Paints, SHADES } from "./paints";

const { lerp, euclideanModulo } = MathUtils;

interface Frame {
  data: FrameData;
  /** `turning` is what the frame's parts are in, and `fixed` is what it turns in. */
  fixed: Group;
  turning: Group;
  /** The turns that it had made when the clock last read 0. */
  start: number;
  turns: number;
}

interface Part {
  data: PartData;
  mesh: Mesh;
  edges: LineSegments;
  /** How far its coupling has slid, from 0 to 1. */
  engagement: number;
}

interface Track {
  data: TrackData;
  beads: InstancedMesh;
  points: Vector3[];
  /** Along the line, to each point. */
  distances: number[];
}

/** How things stand in one picture. */
export interface Moment {
  state: SolidSnapshot;
  /** What the clock reads. */
  turns: number;
  /** From 0 to 1. */
  apart: number;
  /** The most that a coupling may slide since the last picture, as a share of its whole way. */
  slide: number;
  blurred: Set<string>;
}

export class Machine {
  readonly root = new Group();
  readonly #frames: Frame[] = [];
  readonly #parts: Part[];
  readonly #tracks: Track[];
  readonly #geometries = new Map<number, SolidGeometry>();

  constructor(private readonly model: ModelData) {
    this.root.matrixAutoUpdate = false;
    for (const data of model.frames) this.#frames.push(this.#makeFrame(data));
    this.#parts = model.parts.map((data) => this.#makePart(data));
    this.#tracks = model.tracks.map((data) => this.#makeTrack(data));
  }

  /** The solids that a click can hit. */
  get meshes(): Mesh[] {
    return this.#parts.map(({ mesh }) => mesh);
  }

  partOf(object: Object3D): PartData | undefined {
    return this.#parts.find(({ mesh }) => mesh === object)?.data;
  }

  /** Whether a ray meets any solid, apart from those of the member or coupling that is named. */
  blocks(from: Vector3, direction: Vector3, name: string): boolean {
    const rays = new Raycaster(from, direction);
    rays.layers.enableAll();
    return this.#parts.some(
      ({ data, mesh }) =>
        (data.coupling || data.member) !== name && rays.intersectObject(mesh, false).length,
    );
  }

  /** The matrix from a frame's coordinates to the world's, as it was last posed. */
  matrixOf(frame: number): Matrix4 {
    return this.#frame(frame).turning.matrixWorld;
  }

  /** Colour each part and each track. If some members are `lit`, the rest are dim, and go behind them. */
  paint(paints: Paints, names: string[], lit?: string[]): void {
    const paintOf = (index: number, member = "") => {
      const paint = names[index] ?? "";
      const [colour = ""] = paint.split(" ");
      if (!lit) return paint;
      return lit.includes(member) ? colour : `${colour} dim`;
    };
    const layerOf = (paint: string) => (paint.endsWith(" dim") ? BACK_LAYER : FRONT_LAYER);
    this.#parts.forEach(({ data, mesh, edges }, index) => {
      const paint = paintOf(index, data.member);
      const shade = data.isWheel ? SHADES.wheel : SHADES.other;
      const { fill, line } = paints.of(paint, data.isPlanet ? SHADES.planet : shade);
      mesh.material = fill;
      edges.material = line;
      mesh.traverse(({ layers }) => layers.set(layerOf(paint)));
    });
    this.#tracks.forEach(({ beads }, index) => {
      const paint = paintOf(this.#parts.length + index);
      beads.material = paints.of(paint, SHADES.other).fill;
      beads.layers.set(layerOf(paint));
    });
  }

  /** Count the turns that have been made at some speeds as part of where each frame starts. */
  carryOver(speeds: number[], turns: number): void {
    this.#frames.forEach((frame, index) => {
      frame.start += (speeds[index] ?? 0) * turns;
    });
  }

  /** Put everything in its place, and say whether any coupling has further to slide. */
  pose({ state, turns, apart, slide, blurred }: Moment): boolean {
    this.#frames.forEach((frame, index) => {
      const { data, fixed, turning } = frame;
      frame.turns = frame.start + (state.speeds[index] ?? 0) * turns;
      turning.rotation.z = TURN * (frame.turns % 1);
      fixed.position.set(...data.at).addScaledVector(new Vector3(...data.apart), apart);
    });
    let isSliding = false;
    for (const part of this.#parts) {
      const { data, mesh, edges } = part;
      const goal = state.engaged.includes(data.coupling) ? 1 : 0;
      part.engagement = MathUtils.clamp(goal, part.engagement - slide, part.engagement + slide);
      isSliding ||= part.engagement !== goal;
      mesh.position.set(...data.slide).multiplyScalar(part.engagement);
      mesh.position.z += lerp(...data.start, apart);
      mesh.scale.z = lerp(...data.length, apart);
      const shape = blurred.has(data.member) ? (data.blurred ?? data.shape) : data.shape;
      ({ faces: mesh.geometry, edges: edges.geometry } = this.#geometry(shape));
    }
    for (const track of this.#tracks) {
      track.beads.visible = !blurred.has(track.data.member);
      this.#moveBeads(track, apart);
    }
    this.#ride(state.ridden);
    return isSliding;
  }

  dispose(): void {
    for (const { faces, edges } of this.#geometries.values()) {
      faces.dispose();
      edges.dispose();
    }
    for (const { beads } of this.#tracks) beads.dispose();
  }

  #frame(index: number): Frame {
    return this.#frames[index] as Frame;
  }

  #geometry(index: number): SolidGeometry {
    const known = this.#geometries.get(index);
    const geometry = known ?? geometryOf(this.model.shapes[index] as ModelData["shapes"][0]);
    if (!known) this.#geometries.set(index, geometry);
    return geometry;
  }

  #makeFrame(data: FrameData): Frame {
    const x = new Vector3(...data.x);
    const z = new Vector3(...data.z);
    const turning = new Group();
    const fixed = new Group().add(turning);
    fixed.quaternion.setFromRotationMatrix(new Matrix4().makeBasis(x, z.clone().cross(x), z));
    (data.parent === undefined ? this.root : this.#frame(data.parent).turning).add(fixed);
    return { data, fixed, turning, start: 0, turns: 0 };
  }

  #makePart(data: PartData): Part {
    const edges = new LineSegments();
    const mesh = new Mesh().add(edges);
    mesh.rotation.z = TURN * data.angle;
    this.#frame(data.frame).turning.add(mesh);
    return { data, mesh, edges, engagement: 0 };
  }

  #makeTrack(data: TrackData): Track {
    const beads = new InstancedMesh(this.#geometry(data.shape).faces, undefined, data.count);
    beads.instanceMatrix.setUsage(DynamicDrawUsage);
    beads.frustumCulled = false;
    this.#frame(data.frame).turning.add(beads);
    const points = data.line.map((at) => new Vector3(...at));
    let distance = 0;
    const distances = points.map((point, index) => {
      distance += point.distanceTo(points[index - 1] ?? point);
      return distance;
    });
    return { data, beads, points, distances };
  }

  #moveBeads({ data, beads, points, distances }: Track, apart: number): void {
    const first = euclideanModulo(this.#frame(data.driver).turns * data.travel, data.period);
    const bead = new Object3D();
    bead.scale.z = data.width;
    beads.position.z = lerp(...data.start, apart) - data.width / 2;
    beads.count = 0;
    for (let index = 0, next = 1; index < data.count; index++) {
      const distance = first + index * data.spacing;
      while ((distances[next] ?? Infinity) < distance) next++;
      const [from, to] = [points[next - 1], points[next]];
      if (!from || !to) break;
      const along = to.clone().sub(from).normalize();
      bead.position.copy(from).addScaledVector(along, distance - (distances[next - 1] ?? 0));
      bead.rotation.z = Math.atan2(along.y, along.x);
      bead.updateMatrix();
      beads.setMatrixAt(beads.count++, bead.matrix);
    }
    beads.instanceMatrix.needsUpdate = true;
  }

  /** Turn the whole machine back by as much as a frame has turned, so that the frame stands still. */
  #ride(index?: number): void {
    const { root } = this;
    root.matrix.identity();
    root.updateMatrixWorld(true);
    if (index === undefined) return;
    const { fixed, turning } = this.#frame(index);
    root.matrix.multiplyMatrices(fixed.matrixWorld, turning.matrixWorld.clone().invert());
    root.updateMatrixWorld(true);
  }
}
