// Talks to the app's own worker as the page does, in JSON. This runs in the browser.

export type Timed = { milliseconds: number; length: number; lowerBound: number };
export type Order = { board: string; rule: string; wrap: boolean; faces?: number; allowed: number | null };
export type Run = Timed & { first: Timed | null };

type Answer = { Solvable: { moves: number[]; lower_bound: number } };
type Reply = { Partial?: Answer; Done?: Answer };

/** Starts one worker, and solves each order in it. `allowed` is a time limit in milliseconds. */
export async function solveInWorker(orders: Order[]): Promise<Run[]> {
  const script = document.querySelector<HTMLMetaElement>("#solver")?.content ?? "";
  const worker = new Worker(script, { type: "module" });

  /** Passes each message to `hear`, until it gives a result. */
  function listen<Result>(hear: (message: "Ready" | Reply) => Result | undefined) {
    return new Promise<Result>((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.Refused) {
          reject(new Error(message.Refused));
        }
        const result = hear(message);
        if (result !== undefined) {
          resolve(result);
        }
      };
    });
  }

  function solve({ board, rule, wrap, faces, allowed }: Order) {
    const puzzle = { board, rule, wrap, faces, goal: "heads" };
    const effort = allowed === null ? "Standard" : "UntilStopped";
    const milliseconds = allowed === null ? null : Math.floor(allowed);
    const start = performance.now();
    const timed = ({ Solvable }: Answer): Timed => ({
      milliseconds: performance.now() - start,
      length: Solvable.moves.length,
      lowerBound: Solvable.lower_bound,
    });
    worker.postMessage(JSON.stringify({ Solve: { puzzle, effort, milliseconds } }));

    let first: Timed | null = null;
    return listen<Run>((message) => {
      const { Partial, Done } = message as Reply;
      if (Partial) {
        first ??= timed(Partial);
      }
      return Done && { ...timed(Done), first };
    });
  }

  await listen((message) => (message === "Ready" ? true : undefined));
  const runs: Run[] = [];
  for (const order of orders) {
    runs.push(await solve(order));
  }
  // It is left running, so that its memory can be read.
  Object.assign(window, { measuredWorker: worker });
  return runs;
}

/** The size of a worker's wasm memory, which never shrinks. This runs in the worker. */
export async function wasmMegabytes(): Promise<number> {
  const bindings = await import(location.href.replace(/\.js$/, "-bindings.js"));
  const { memory } = await bindings.default();
  return memory.buffer.byteLength / 2 ** 20;
}
