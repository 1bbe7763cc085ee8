// The app in Safari's engine.

import { cpSync } from "node:fs";
import { DIST } from "../support/host.ts";
import { Picture, parseColour, readShades } from "../support/pictures.ts";
import { print } from "./printer.ts";
import { expect, test } from "./webkit.ts";

test("WebKit plays, solves and opens the cube", async ({ webkit }) => {
  await webkit.open("#/play?board=HTH/THT/HTH");
  for (const cell of ["a2", "c2"]) {
    await webkit.find(`[aria-label^=${cell}]`).click();
  }
  await webkit.press("Solve");
  await webkit.says("status", "1 move, proved shortest");
  await webkit.press("Menu", "Explore a copy");
  await webkit.says("status", "1 move from the goal");

  await webkit.press("How far from the goal");
  const shades: string[] = await webkit.driver.executeScript(readShades, webkit.find(".graph-key:has(.shade)"));
  expect(shades).toHaveLength(6);
  const distancesNotDrawn = async () => {
    // The driver's screenshot of an element loses its lowest part, so the canvas gives its own pixels.
    const pixels = (canvas: HTMLCanvasElement) => canvas.toDataURL().split(",")[1];
    const encoded: string = await webkit.driver.executeScript(pixels, webkit.find("canvas[role=img]"));
    const picture = new Picture(Buffer.from(encoded, "base64"));
    return shades.filter((css) => picture.pointsOf(parseColour(css)).length === 0);
  };
  await expect.poll(distancesNotDrawn).toEqual([]);
});

test("WebKit shares a puzzle that was still being made, and is told about installing", async ({ webkit, site }) => {
  const release = site.holdBack(/^worker-/);
  await webkit.open("#/solver?board=HTH/THT/HTH");
  await webkit.press("Make a puzzle like this", "Make a puzzle", "Share");
  await webkit.says("status", "Waiting for the new puzzle");
  release();
  await webkit.press("Copy link");
  await expect.poll(() => webkit.find("dialog").getText()).toContain("Copied the link");

  await webkit.press("Close", "Library");
  expect(await webkit.find(".library").getText()).toContain("export everything first");
});

function count(text: string, pattern: RegExp) {
  return text.match(pattern)?.length ?? 0;
}

// Three, two and one to a line.
for (const { side, puzzles } of [
  { side: 4, puzzles: 20 },
  { side: 7, puzzles: 7 },
  { side: 13, puzzles: 2 },
]) {
  test(`WebKit prints ${puzzles} puzzles of ${side}×${side}, with no board cut across pages`, async ({ webkit }) => {
    await webkit.open(`#/solver?board=${Array(side).fill("H".repeat(side)).join("/")}`);
    await webkit.press("Make a worksheet", "Easy");
    await webkit.enter("Puzzles", `${puzzles}`);
    await webkit.says("status", `${puzzles} puzzles, with the answers`);
    const pages = await print(webkit.home);

    // A figure's text runs from its caption, past its column letters, to the number of its last row.
    const parts = pages.map((page) => ({
      captions: count(page, /\d\. Par \d/g),
      topEdges: count(page, /\ba +b +c\b/g),
      bottomEdges: count(page, new RegExp(`(?<!Par +)\\b${side}(?= |$)`, "gm")),
    }));
    for (const { captions, topEdges, bottomEdges } of parts) {
      expect({ topEdges, bottomEdges }).toEqual({ topEdges: captions, bottomEdges: captions });
    }
    expect(parts.reduce((sum, { captions }) => sum + captions, 0)).toBe(2 * puzzles);
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.filter((page) => /^\s*Answers/.test(page))).toHaveLength(1);
  });
}

test("WebKit says so when the page's module is missing", async ({ webkit, site }, info) => {
  site.folder = info.outputPath("site");
  cpSync(DIST, site.folder, { recursive: true, filter: (file) => !file.endsWith(".wasm") });
  await webkit.open();
  await webkit.says("alert", "could not start");
});

test("WebKit starts on a host that strips the trailing slash", async ({ webkit, site }) => {
  site.habit = "strips the trailing slash";
  await webkit.open("#/play?board=TTT");
  await webkit.press("Solve");
  await webkit.says("status", "1 move, proved shortest");
});
