/** The camera: where it looks from, how near it is, and how it keeps the whole machine in view. */

import { Box2, Euler, MathUtils, OrthographicCamera, Quaternion, Vector2, Vector3 } from "three";
import type { BoundData, SolidSnapshot } from "../snapshots";
import { TURN } from "./geometry";

/** In turns. */
const MAX_PITCH = 0.24;
const MAX_ZOOM = 8;
/** What is left round the machine for its labels, in pixels: at each side, and above and below. */
const MARGIN = new Vector2(12, 10);
type Home = SolidSnapshot["home"];

export class Viewpoint {
  readonly camera = new OrthographicCamera();
  /** The outline of each of the model's cylinders' ends, in pixels. */
  silhouettes: Box2[] = [];
  /** It changes whenever the camera does. */
  revision = 0;
  #yaw = 0;
  #pitch = 0;
  #zoom = 1;
  /** How far the machine has been dragged from the middle, in its own units. */
  readonly #pan = new Vector2();
  #pixelsPerUnit = 1;
  readonly #size = new Vector2(1, 1);
  #apart = 0;

  #home: Home = [0, 0, false];
  /** The scale at which it fits from there. */
  #homeScale = 1;

  constructor(private readonly bounds: BoundData[]) {
    const reaches = bounds.map(
      ({ at, apart, reach, radius }) =>
        Math.hypot(...at) + Math.hypot(...apart) + Math.hypot(...reach) + radius,
    );
    this.camera.far = 2 * Math.max(...reaches);
    this.camera.near = -this.camera.far;
  }

  home(): void {
    [this.#yaw, this.#pitch] = this.#home;
    this.#zoom = 1;
    this.#pan.set(0, 0);
    this.#update();
  }

  /** Turn the machine by some turns, to the right and downward on the screen. */
  orbit(right: number, down: number): void {
    const [, , isUpright] = this.#home;
    const [yaw, pitch] = isUpright ? [-down, right] : [-right, down];
    this.#yaw += yaw;
    this.#pitch = MathUtils.clamp(this.#pitch + pitch, -MAX_PITCH, MAX_PITCH);
    this.#update();
  }

  /** Move the machine by some pixels. */
  pan(right: number, down: number): void {
    this.#pan.add(new Vector2(right, -down).divideScalar(this.#pixelsPerUnit));
    this.#update();
  }

  /** Come nearer by a factor, keeping a point of the screen where it is, or else the middle. */
  zoom(factor: number, towards?: Vector2): void {
    const zoom = MathUtils.clamp(this.#zoom * factor, 1, MAX_ZOOM);
    const offset = (towards ?? this.#size.clone().divideScalar(2)).clone();
    offset.addScaledVector(this.#size, -0.5).divideScalar(this.#pixelsPerUnit);
    this.#pan.addScaledVector(offset.setY(-offset.y), this.#zoom / zoom - 1);
    if (zoom === 1) this.#pan.set(0, 0);
    this.#zoom = zoom;
    this.#update();
  }

  /** Fit a picture of some size, in which the machine is pulled so far apart. A new home is gone to. */
  fit(size: Vector2, apart: number, home: Home): void {
    const isNewHome = `${home}` !== `${this.#home}`;
    if (size.equals(this.#size) && apart === this.#apart && !isNewHome) return;
    this.#size.copy(size);
    this.#apart = apart;
    this.#home = [...home];
    this.#homeScale = this.#scaleFor(enclosing(this.#outlines(orientation(...home))));
    if (isNewHome) this.home();
    else this.#update();
  }

  /** Return where a point of the world is, in pixels from the top left. */
  project(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.camera);
    return new Vector2(1 + x, 1 - y).multiply(this.#size).divideScalar(2);
  }

  #scaleFor(extent: Box2): number {
    const room = this.#size.clone().addScaledVector(MARGIN, -2).max(new Vector2(1, 1));
    const { x, y } = room.divide(extent.getSize(new Vector2()));
    return Math.min(x, y);
  }

  /** Return the box round each end of each cylinder, as a camera that is turned like this sees it. */
  #outlines(turn: Quaternion): Box2[] {
    const toCamera = turn.clone().invert();
    const seen = (vector: BoundData["at"]) => new Vector3(...vector).applyQuaternion(toCamera);
    return this.bounds.flatMap((bound) => {
      const centre = seen(bound.at).addScaledVector(seen(bound.apart), this.#apart);
      const reach = seen(bound.reach);
      const axis = reach.clone().normalize();
      const size = new Vector2(
        ...[axis.x, axis.y].map((each) => Math.sqrt(1 - Math.min(each ** 2, 1))),
      );
      size.multiplyScalar(2 * bound.radius);
      return [-1, 0, 1].map((end) => {
        const { x, y } = centre.clone().addScaledVector(reach, end);
        return new Box2().setFromCenterAndSize(new Vector2(x, y), size);
      });
    });
  }

  #update(): void {
    const { camera } = this;
    const [, , isUpright] = this.#home;
    camera.quaternion.copy(orientation(this.#yaw, this.#pitch, isUpright));
    const outlines = this.#outlines(camera.quaternion);
    const extent = enclosing(outlines);
    // It may shrink as it is turned, but it does not swell.
    const fitting = Math.min(this.#scaleFor(extent), this.#homeScale);
    const scale = fitting * this.#zoom;
    const halfExtent = extent.getSize(new Vector2()).divideScalar(2);
    this.#pan.clamp(halfExtent.clone().negate(), halfExtent);
    const middle = extent.getCenter(new Vector2()).sub(this.#pan);
    const half = this.#size.clone().divideScalar(2 * scale);
    camera.left = middle.x - half.x;
    camera.right = middle.x + half.x;
    camera.top = middle.y + half.y;
    camera.bottom = middle.y - half.y;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    const toPixels = ({ x, y }: Vector2) =>
      new Vector2(x - camera.left, camera.top - y).multiplyScalar(scale);
    this.silhouettes = outlines.map(({ min, max }) =>
      new Box2().setFromPoints([min, max].map(toPixels)),
    );
    this.#pixelsPerUnit = scale;
    this.revision++;
  }
}

/** With no yaw the camera looks along z. Upright, the front of the machine is at the top. */
function orientation(yaw: number, pitch: number, isUpright: boolean): Quaternion {
  const roll = isUpright ? 0.25 : 0;
  return new Quaternion().setFromEuler(
    new Euler(-TURN * pitch, TURN * (0.5 + yaw), TURN * roll, "YXZ"),
  );
}

function enclosing(boxes: Box2[]): Box2 {
  return boxes.reduce((all, box) => all.union(box), new Box2());
}
