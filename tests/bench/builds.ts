// The builds of the site that a run measures, and how they take turns.

import { type Browser, test as base } from "@playwright/test";
import { chromium } from "../playwright.config.ts";
import { App } from "../support/app.ts";
import { DIST, Host } from "../support/host.ts";
import { BESIDE } from "./options.ts";

/** A result for each round. `beside` is empty when only our build is measured. */
export type Results<T> = { ours: T[]; beside: T[] };

type Build = { name: "ours" | "beside"; host: Host };
type Measure<T> = (app: App) => Promise<T>;

export class Builds {
  constructor(
    private readonly browser: Browser,
    private readonly builds: Build[],
  ) {}

  /** Measures each build `rounds` times. They take turns to go first, so that the machine's drift falls on both. */
  async inTurns<T>(rounds: number, measure: Measure<T>): Promise<Results<T>> {
    const results: Results<T> = { ours: [], beside: [] };
    for (let round = 0; round < rounds; round++) {
      for (const { name, host } of this.builds) {
        results[name].push(await this.inNewPage(host, measure));
      }
      this.builds.reverse();
    }
    return results;
  }

  /** A page of its own has nothing cached or compiled, and leaves no worker running. */
  private async inNewPage<T>(host: Host, measure: Measure<T>) {
    const { viewport, serviceWorkers } = chromium;
    const page = await this.browser.newPage({ viewport, serviceWorkers });
    try {
      return await measure(new App(page, host.url));
    } finally {
      await page.close();
    }
  }
}

export const test = base.extend<{ builds: Builds }>({
  builds: async ({ browser }, use) => {
    const builds: Build[] = [{ name: "ours", host: await Host.start(DIST) }];
    if (BESIDE) {
      builds.push({ name: "beside", host: await Host.start(BESIDE) });
    }
    await use(new Builds(browser, builds));
    for (const { host } of builds) {
      host.close();
    }
  },
});
