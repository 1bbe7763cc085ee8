import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { PATIENCE_MILLISECONDS } from "../playwright.config.ts";
import { Host } from "./host.ts";

export { expect };

export type Listed = { size: string; board: string; shortest?: number; best_known?: number };
export const LISTED: Listed[] = JSON.parse(readFileSync(new URL("../data/boards.json", import.meta.url), "utf8"));

/** The same random board for the same arguments, from the Park–Miller generator. */
export function randomBoard(rows: number, columns: number, seed = 1) {
  let state = seed * 7919 + rows * 31 + columns;
  const coin = () => {
    state = (state * 48271) % 2147483647;
    return state < 2 ** 30 ? "H" : "T";
  };
  return Array.from({ length: rows }, () => Array.from({ length: columns }, coin).join("")).join("/");
}

/** The app, through the names that a screen reader would use. */
export class App {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  // The status and the coins are found by selector, since `getByRole` is slow on a page with thousands of coins.
  get status() {
    return this.page.locator("[role=status]");
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  /** A section of the open library. */
  library(section: "Kept" | "Unfinished" | "Recent") {
    return this.dialog.getByRole("region", { name: section });
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.status.waitFor();
  }

  /** Waits until the service worker has the whole site, and has taken charge of the page. */
  async untilKeptOffline() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) {
      await this.button(name).click();
    }
  }

  /** Waits until `thing` is on the screen, whole or nearly so, with nothing over it. */
  async sees(thing: Locator) {
    await expect(thing).toBeInViewport({ ratio: 0.95 });
    const isUncovered = (element: Element): boolean => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const onTop = (share: number) => document.elementFromPoint(x + width / 2, y + share * height);
      return [0.1, 0.5, 0.9].every((share) => element.contains(onTop(share)));
    };
    await expect
      .poll(() => thing.evaluate(isUncovered), { message: `${thing} is uncovered`, intervals: [50] })
      .toBe(true);
  }

  /** Presses a button with the page scrolled down to it, and checks that its `results` are then in view. */
  async pressAndSee(name: string | RegExp, ...results: Locator[]) {
    const button = this.button(name);
    await button.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await button.click();
    for (const result of results) {
      await this.sees(result);
    }
  }

  async unfold(title: string) {
    await this.page.locator("summary", { hasText: title }).click();
  }

  async follow(name: string) {
    await this.page.getByRole("link", { name, exact: true }).click();
  }

  async enter(label: string, text: string) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.page.keyboard.press("Tab");
  }

  async choose(label: string, option: string) {
    await this.page.getByLabel(label, { exact: true }).selectOption({ label: option });
  }

  coin(cell: string) {
    return this.page.locator(`[role=gridcell][aria-label^="${cell} "]`);
  }

  /** The board in the notation. */
  board() {
    return this.page.getByRole("grid").evaluate((grid) => {
      const letters: Record<string, string> = { heads: "H", tails: "T" };
      const letter = (cell: Element) => {
        // A coin's name is such as "a1 tails, witness" or "a1 3". A hole has none, or is "empty".
        const [, face] = cell.ariaLabel?.split(/[ ,]/) ?? [];
        return letters[face] ?? (/^\d$/.test(face) ? face : "_");
      };
      return [...grid.children].map((row) => [...row.children].map(letter).join("")).join("/");
    });
  }

  /** Waits for the status to match `pattern`, and returns what its groups caught. */
  async says(pattern: RegExp) {
    let caught: string[] = [];
    await expect(async () => {
      const text = await this.status.innerText();
      expect(text).toMatch(pattern);
      caught = text.match(pattern)?.slice(1) ?? [];
    }).toPass({ timeout: PATIENCE_MILLISECONDS, intervals: [50] });
    return caught;
  }

  async shows(board: string) {
    await expect.poll(() => this.board(), { intervals: [50] }).toBe(board);
  }

  async showsMoves(count: number) {
    await expect(this.page.getByText(`Moves ${count}`, { exact: true })).toBeVisible();
  }

  /** Waits for a heading that contains `title`. */
  async showsTitle(title: string) {
    await expect(this.page.getByRole("heading", { name: title, level: 2 })).toBeVisible();
  }

  /** The address after the window has lost the focus, which is when it catches up with moves and with the camera. */
  async fullAddress() {
    await this.page.evaluate(() => window.dispatchEvent(new Event("blur")));
    return this.page.evaluate(() => location.href);
  }

  /** Waits for `fullAddress` to match `pattern`. */
  async linksTo(pattern: RegExp) {
    await expect.poll(() => this.fullAddress()).toMatch(pattern);
  }

  async paste(text: string) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  async centre(cell: string) {
    const box = await this.coin(cell).boundingBox();
    if (!box) {
      throw new Error(`${cell} is not on screen`);
    }
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async drag(from: string, to: string) {
    const start = await this.centre(from);
    const end = await this.centre(to);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Plays lines such as "a1-c1 b3-d3" by touching their ends. */
  async tapLines(lines: string): Promise<void> {
    for (const cell of lines.split(/[ -]/)) {
      await this.coin(cell).tap();
    }
  }

  /** Plays moves such as "Hb1 Va2" by their letter keys. */
  async type(moves: string) {
    for (const move of moves.split(" ")) {
      const direction = move[0];
      const middle = move.slice(1);
      await this.coin(middle).press(direction);
    }
  }

  async openFile(label: string, buffer: Buffer) {
    await this.page.getByLabel(label).setInputFiles({ name: "file", mimeType: "text/plain", buffer });
  }

  async download(name: string) {
    const started = this.page.waitForEvent("download");
    await this.press(name);
    const download = await started;
    return readFileSync(await download.path());
  }
}

/** Every test also fails on an uncaught error, or a request that leaves the site. */
export const test = base.extend<{ app: App; site: Host }>({
  // Playwright wants a pattern here, and Biome wants it not to be empty.
  site: async ({ browserName: _ }, use) => {
    const site = await Host.start();
    await use(site);
    site.close();
  },
  app: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(site.url)) {
        faults.push(url);
      }
    });
    await use(new App(page, site.url));
    expect(faults).toEqual([]);
  },
});
