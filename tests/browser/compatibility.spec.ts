// What earlier releases left in a browser still opens. The session's native tests check the contents in full.
//
// Those releases wrote the fixtures, so never edit one to make a test pass.

import { readFileSync } from "node:fs";
import { type App, expect, test } from "../support/app.ts";

type Records = Record<string, string>;

function storageOf(release: string) {
  return JSON.parse(readFileSync(new URL(`../data/${release}/storage.json`, import.meta.url), "utf8"));
}

/** Fills the storage from a blank page of the same origin, before the app has ever run. */
async function restoreStorage({ page, url }: App, storage: { local: Records; session: Records }) {
  const blank = `${url}blank`;
  await page.route(blank, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(blank);
  await page.evaluate(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, storage);
  await page.unroute(blank);
}

test.use({ timezoneId: "UTC" });

test("the storage of release 04b194c opens at its level, with its stars and its streak", async ({ app, page }) => {
  const { local, tabs } = storageOf("04b194c");
  await page.clock.setFixedTime("2026-12-31T12:00:00Z");
  await restoreStorage(app, { local, session: tabs[0].session });
  const expectProgress = async () => {
    await app.showsTitle("No entry");
    await app.showsMoves(1);
    await expect(page.getByRole("link", { name: "Play the levels" })).toContainText("8 of");
    await expect(app.button("Daily puzzle")).toContainText("Streak: 3 days");
  };
  await app.open();
  await expectProgress();
  // The second start reads what the first one wrote.
  await page.reload();
  await expectProgress();
});

test("the storage of release 08e7150 opens with its game, its settings and its shelf", async ({ app, page }) => {
  const { localStorage, sessionStorage } = storageOf("08e7150");
  await restoreStorage(app, { local: localStorage, session: sessionStorage });
  await app.open();
  await app.showsTitle("Unfinished");
  await app.shows("HHTH/HHTT/TTHH");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");

  await app.press("Settings and shortcuts");
  await expect(app.button("Off")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel("Let ? open this list")).not.toBeChecked();
  await app.press("Close", "Library");
  await expect(app.library("Kept").getByRole("button", { name: /^Remove / })).toHaveCount(3);
});
