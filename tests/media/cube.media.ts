// Records the README's animation of the cube: the opening, and then a flight.

import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import sharp from "sharp";
import { test } from "../support/app.ts";

const FILE = fileURLToPath(new URL("../../docs/images/cube.webp", import.meta.url));
/** Frames that come closer together than this are dropped, to keep the file small. */
const SHORTEST_FRAME_MILLISECONDS = 70;
/** Time to read a sentence. */
const PAUSE_MILLISECONDS = 1700;

type Frame = { png: Buffer; milliseconds: number };

/** The browser sends a frame whenever the page changes. The list grows until the page closes. */
async function record(page: Page): Promise<Frame[]> {
  const frames: Frame[] = [];
  const browser = await page.context().newCDPSession(page);
  browser.on("Page.screencastFrame", ({ data, sessionId, metadata }) => {
    frames.push({ png: Buffer.from(data, "base64"), milliseconds: 1000 * (metadata.timestamp ?? 0) });
    browser.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await browser.send("Page.startScreencast", { format: "png" });
  return frames;
}

/** Of frames that come close together, the last is kept, so that each pause shows the picture at rest. */
function thinned(frames: Frame[]): Frame[] {
  const kept: Frame[] = [];
  for (const frame of frames) {
    const last = kept.at(-1);
    if (last && frame.milliseconds - last.milliseconds < SHORTEST_FRAME_MILLISECONDS) {
      last.png = frame.png;
    } else {
      kept.push({ ...frame });
    }
  }
  return kept;
}

test("the cube is built, and Solve flies home", async ({ app, page }) => {
  const pause = () => page.waitForTimeout(PAUSE_MILLISECONDS);
  await app.open("#/cube");
  await pause();
  const recorded = await record(page);
  for (const name of ["Add a move", "Add a move", "Add a move", "Add a move", "Walk the loop"]) {
    await pause();
    await app.press(name);
  }
  await app.status.getByText("Back at the same corner").waitFor();
  for (const name of ["Try a bigger board", "Solve"]) {
    await pause();
    await app.press(name);
  }
  await app.status.getByText("Solved").waitFor();
  await pause();

  const frames = thinned(recorded);
  const delay = frames.map(({ milliseconds }, place) =>
    Math.round((frames[place + 1]?.milliseconds ?? milliseconds + PAUSE_MILLISECONDS) - milliseconds),
  );
  const pictures = frames.map(({ png }) => png);
  await sharp(pictures, { join: { animated: true } })
    .webp({ delay, quality: 60, effort: 6 })
    .toFile(FILE);
});
