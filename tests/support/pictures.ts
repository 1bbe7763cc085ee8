// Reading what a picture shows.

import { PNG } from "pngjs";

export type Colour = [red: number, green: number, blue: number];
export type Point = { x: number; y: number };

/** Reads a colour as `getComputedStyle` gives it. */
export function parseColour(css: string): Colour {
  const [red, green, blue] = (css.match(/\d+/g) ?? []).map(Number);
  return [red, green, blue];
}

export class Picture {
  private readonly png: PNG;

  constructor(file: Buffer) {
    this.png = PNG.sync.read(file);
  }

  get width() {
    return this.png.width;
  }

  get height() {
    return this.png.height;
  }

  at({ x, y }: Point): Colour {
    const { data } = this.png;
    const start = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [data[start], data[start + 1], data[start + 2]];
  }

  /** A smaller picture, of every `step`th pixel each way. A search of it is that much quicker. */
  sampled(step: number): Picture {
    const small = new PNG({ width: Math.floor(this.width / step), height: Math.floor(this.height / step) });
    for (let y = 0; y < small.height; y++) {
      for (let x = 0; x < small.width; x++) {
        small.data.set([...this.at({ x: x * step, y: y * step }), 255], 4 * (y * small.width + x));
      }
    }
    return new Picture(PNG.sync.write(small));
  }

  /** Every point whose colour passes a test. */
  where(passes: (...colour: Colour) => boolean) {
    const { data, width, height } = this.png;
    const points: Point[] = [];
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (passes(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2])) {
        points.push({ x: pixel % width, y: Math.floor(pixel / width) });
      }
    }
    return points;
  }

  /** Every point that has this colour, to within `tolerance` in each channel. */
  pointsOf(colour: Colour, tolerance = 8) {
    const isNear = (value: number, channel: number) => Math.abs(value - colour[channel]) <= tolerance;
    return this.where((red, green, blue) => isNear(red, 0) && isNear(green, 1) && isNear(blue, 2));
  }

  /** The separate patches of a colour that have at least `minimumArea` points. */
  patchesOf(colour: Colour, minimumArea: number) {
    // The spare column keeps the end of one row from touching the start of the next.
    const key = ({ x, y }: Point) => y * (this.width + 1) + x;
    const unvisited = new Map(this.pointsOf(colour).map((point) => [key(point), point]));
    const patches: Point[][] = [];
    for (const start of unvisited.values()) {
      unvisited.delete(key(start));
      const patch = [start];
      // The loop reaches the points that it adds.
      for (const { x, y } of patch) {
        const neighbours = [
          { x: x - 1, y },
          { x: x + 1, y },
          { x, y: y - 1 },
          { x, y: y + 1 },
        ];
        patch.push(...neighbours.filter((neighbour) => unvisited.delete(key(neighbour))));
      }
      patches.push(patch);
    }
    return patches.filter((patch) => patch.length >= minimumArea);
  }
}

export function centreOf(points: Point[]): Point {
  const mean = (axis: keyof Point) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** The colour that the cube's legend gives each distance from the goal. This runs in the page. */
export function readShades(legend: Element): string[] {
  return [...legend.querySelectorAll(".shade")].map((shade) => getComputedStyle(shade).backgroundColor);
}
