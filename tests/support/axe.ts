import type { Page } from "@playwright/test";
import axeCore from "axe-core";

declare const axe: typeof axeCore | undefined;

/** Each rule of axe that the page breaks, with the element that breaks it. */
export async function accessibilityFaults(page: Page) {
  if (await page.evaluate(() => typeof axe === "undefined")) {
    await page.evaluate(axeCore.source);
  }
  return page.evaluate(async () => {
    // Describing the elements that pass would take most of the time.
    const options = { resultTypes: ["violations" as const], rules: { "target-size": { enabled: true } } };
    const { violations } = await (axe as typeof axeCore).run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
}
