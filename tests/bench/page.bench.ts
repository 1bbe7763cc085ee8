// What a click and a frame cost on the page's own thread.

import { App, randomBoard, test } from "../support/app.ts";

const median = (values: number[]) => Number(values.sort((a, b) => a - b)[values.length >> 1].toFixed(2));

/** The script, style and layout for one click that turns coins, with a frame drawn between clicks. */
async function clickMilliseconds() {
  const rows = document.querySelectorAll("[role=row]");
  const times: number[] = [];
  for (let batch = 0; batch < 15; batch++) {
    let spent = 0;
    for (let click = 0; click < 8; click++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const coin = rows[1 + click].children[1 + (batch % 8)] as HTMLElement;
      const [before, start] = [coin.ariaLabel, performance.now()];
      coin.click();
      // Yew renders in microtasks.
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
      coin.getBoundingClientRect();
      spent += performance.now() - start;
      if (coin.ariaLabel === before) throw new Error("the click did nothing");
    }
    times.push(spent / 8);
  }
  return times;
}

test("a click", async ({ app, page, context }) => {
  const [inspector, table] = [await context.newCDPSession(page), {} as Record<string, Record<string, number>>];
  await inspector.send("Performance.enable");
  const busy = async () =>
    (await inspector.send("Performance.getMetrics")).metrics.find((each) => each.name === "TaskDuration")?.value ?? 0;
  for (const side of [10, 100]) {
    await app.open(`#/play?rule=plus&board=${randomBoard(side, side)}`);
    await page.reload();
    await page.getByText(/^Par (\d|none)/).waitFor();
    await page.evaluate(clickMilliseconds);
    const [before, times] = [await busy(), await page.evaluate(clickMilliseconds)];
    const thread = (1000 * ((await busy()) - before)) / (8 * times.length);
    table[`${side}×${side}`] = { "click ms": median(times), "with its frame, ms": median([thread]) };
  }
  const ratios = Object.entries(table["100×100"]).map(([name, cost]) => [name, median([cost / table["10×10"][name]])]);
  console.table({ ...table, ratio: Object.fromEntries(ratios) });
});

/** Times every animation-frame callback, which is where the graph draws. */
function timeFrames(hasWebGl: boolean) {
  const [request, context, frames] = [requestAnimationFrame, HTMLCanvasElement.prototype.getContext, [] as number[]];
  Object.assign(window, { frames_: frames, untimed: request.bind(window) });
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      frames.push(performance.now() - start);
    });
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, kind: "2d", options: object) {
      return hasWebGl || kind === "2d" ? context.call(this, kind, options) : null;
    },
  });
}

async function turn(canvas: Element) {
  const { frames_, untimed } = window as unknown as { frames_: number[]; untimed: typeof requestAnimationFrame };
  const send = (type: string, clientX: number) =>
    canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY: 300, pointerId: 1 }));
  send("pointerdown", 100);
  const whole: number[] = [];
  for (let frame = 0; frame < 40; frame++) {
    const start = performance.now();
    send("pointermove", 110 + 8 * frame);
    await new Promise(untimed);
    whole.push(performance.now() - start);
  }
  return { script: frames_.slice(-30), whole: whole.slice(-30) };
}

test("a frame while turning", async ({ browser, site }) => {
  const table: Record<string, Record<string, number>> = {};
  for (const [coins, query] of [
    [4, "HH/HH&rule=single"],
    [9, "HHH/HHH/HHH"],
    [12, "HHHH/HHHH/HHHH"],
    [16, "HHHH/HHHH/HHHH/HHHH"],
  ]) {
    table[`${coins} coins`] = {};
    for (const name of ["as shipped", "no WebGL"]) {
      const app = new App(await browser.newPage(), site.url);
      await app.page.addInitScript(timeFrames, name === "as shipped");
      await app.open(`#/cube?board=${query}`);
      await app.page.getByText("The worst case").waitFor();
      const { script, whole } = await app.page.getByRole("img", { name: /The graph/ }).evaluate(turn);
      Object.assign(table[`${coins} coins`], {
        [`${name}: script ms`]: median(script),
        [`${name}: frame ms`]: median(whole),
      });
      await app.page.close();
    }
  }
  console.table(table);
});
