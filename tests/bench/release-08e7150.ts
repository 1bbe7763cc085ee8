// Drives the worker of release 08e7150, so that the benchmark can measure that release beside ours.
//
// Its page and its workers run one wasm module. They speak postcard, in which a variant is a number
// and a number is a LEB128 varint. Nothing else needs to know this.

import { readdirSync } from "node:fs";
import type { Order, Run, Timed } from "../support/worker.ts";

/** Only that release names its worker for the page's module. */
export function isIn(folder: string) {
  return readdirSync(folder).some((name) => name.startsWith("worker-coincube-app-"));
}

/** Starts one worker, and solves each order in it. This runs in the page, so it can use nothing outside itself. */
export async function solveInWorker(orders: Order[]): Promise<Run[]> {
  const JOB = { solve: 0 };
  const EFFORT = { standard: 1, untilStopped: 2 };
  const OPTION = { none: 0, some: 1 };
  const REPLY = { done: 0, partial: 1, refused: 3, ready: 4 };
  const HAS_MORE = 0x80;
  const DIGIT = 0x7f;

  function varint(value: number): number[] {
    return value <= DIGIT ? [value] : [(value & DIGIT) | HAS_MORE, ...varint(value >>> 7)];
  }

  function text(value: string) {
    const bytes = new TextEncoder().encode(value);
    return [...varint(bytes.length), ...bytes];
  }

  function writeJob({ board, rule, wrap, allowed }: Order) {
    const puzzle = [...text(board), ...text(rule), Number(wrap), ...text("heads")];
    const effort =
      allowed === null
        ? [EFFORT.standard, OPTION.none]
        : [EFFORT.untilStopped, OPTION.some, ...varint(Math.floor(allowed))];
    return new Uint8Array([JOB.solve, ...puzzle, ...effort]);
  }

  function readSolution(reply: Uint8Array) {
    const numbers: number[] = [];
    let value = 0;
    let shift = 0;
    for (const byte of reply) {
      value |= (byte & DIGIT) << shift;
      shift += 7;
      if (!(byte & HAS_MORE)) {
        numbers.push(value);
        value = 0;
        shift = 0;
      }
    }
    // The variants of the reply, the outcome and the answer come first. The bound follows the moves.
    const [length, ...rest] = numbers.slice(3);
    return { length, lowerBound: rest[length] };
  }

  const script = document.querySelector<HTMLMetaElement>("#solver")?.content ?? "";
  const worker = new Worker(script, { type: "module" });

  function waitFor(wanted: number, onPartial?: (reply: Uint8Array) => void) {
    return new Promise<Uint8Array>((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data: reply }) => {
        if (reply[0] === wanted) {
          resolve(reply);
        } else if (reply[0] === REPLY.partial) {
          onPartial?.(reply);
        } else if (reply[0] === REPLY.refused) {
          reject(new Error("The worker refused its job."));
        }
      };
    });
  }

  await waitFor(REPLY.ready);
  const runs: Run[] = [];
  for (const order of orders) {
    const job = writeJob(order);
    const start = performance.now();
    const timed = (reply: Uint8Array) => ({ milliseconds: performance.now() - start, ...readSolution(reply) });
    let first: Timed | null = null;
    worker.postMessage(job);
    const last = await waitFor(REPLY.done, (partial) => {
      first ??= timed(partial);
    });
    runs.push({ ...timed(last), first });
  }
  // It is left running, so that its memory can be read.
  Object.assign(window, { measuredWorker: worker });
  return runs;
}

/** The size of a worker's wasm memory. This runs in the worker. */
export async function wasmMegabytes(): Promise<number> {
  const bindings = await import(location.href.replace("/worker-", "/"));
  const { memory } = await bindings.default();
  return memory.buffer.byteLength / 2 ** 20;
}
