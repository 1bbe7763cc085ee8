// Playwright drives only its own patched WebKit. WebDriver drives the system's WebKitGTK.

import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { Builder, By, Key, type WebDriver } from "selenium-webdriver";
import type * as Remote from "selenium-webdriver/remote.js";
import { PATIENCE_MILLISECONDS } from "../playwright.config.ts";
import { test as base, expect } from "../support/app.ts";
import { setUpPrinter } from "./printer.ts";

export { expect };

// The module is a folder and its types are a file, so no one `import` finds both.
const { DriverService }: typeof Remote = createRequire(import.meta.url)("selenium-webdriver/remote");

export class WebKit {
  constructor(
    readonly driver: WebDriver,
    private readonly url: string,
    /** Where the browser keeps its files, and prints to. */
    readonly home: string,
  ) {}

  open(fragment = "") {
    return this.driver.get(this.url + fragment);
  }

  find(selector: string) {
    return this.driver.findElement(By.css(selector));
  }

  /** Clicks the buttons, links or folds with these names. */
  async press(...names: string[]) {
    for (const name of names) {
      const isNamed = `normalize-space() = "${name}" or @aria-label = "${name}"`;
      const control = `//*[self::button or self::a or self::summary][${isNamed}]`;
      // A click goes to a point, and misses if an answer moves the control at that moment.
      await this.driver.findElement(By.xpath(control)).sendKeys(Key.ENTER);
    }
  }

  /** Types over what a field holds. */
  async enter(label: string, text: string) {
    const field = this.driver.findElement(By.xpath(`//label[normalize-space() = "${label}"]//input`));
    await field.sendKeys(Key.chord(Key.CONTROL, "a"));
    await field.sendKeys(text, Key.TAB);
  }

  async says(role: "status" | "alert", words: string) {
    const read = (role: string) => document.querySelector(`[role=${role}]`)?.textContent ?? "";
    await expect.poll(() => this.driver.executeScript(read, role)).toContain(words);
  }
}

export const test = base.extend<{ webkit: WebKit }>({
  webkit: async ({ site }, use, info) => {
    const home = info.outputPath("home");
    mkdirSync(home, { recursive: true });
    const environment = { ...process.env, HOME: home, ...setUpPrinter(home) };
    const service = new DriverService.Builder("WebKitWebDriver").setLoopback(true).setEnvironment(environment).build();
    try {
      const driver = await new Builder()
        .usingServer(await service.start())
        .withCapabilities({ browserName: "MiniBrowser", timeouts: { implicit: PATIENCE_MILLISECONDS } })
        .build();
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      await use(new WebKit(driver, site.url, home));
      await driver.quit();
    } finally {
      await service.kill();
    }
  },
});
