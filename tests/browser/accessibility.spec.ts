import { AxeBuilder } from "@axe-core/playwright";
import { type App, expect, test } from "../support/app.ts";

async function unfoldAll(app: App) {
  const closed = app.page.locator("details:not([open]) > summary");
  while (await closed.count()) await closed.first().click();
}

/** A link, and what to do there to bring out the most controls. */
const SCREENS: Record<string, [string, (app: App) => Promise<unknown>]> = {
  play: ["", (app) => app.press("Solve", "Next move")],
  edit: [
    "#/play?board=TH/_H/__&rule=pattern:xx&goal=HT/_T/__",
    (app) => app.press("Edit board", "Add or remove coins"),
  ],
  "bad link": ["#/play?board=Q", (app) => app.alert.waitFor()],
  settings: ["", (app) => app.press("Settings and shortcuts")],
  import: ["", (app) => app.press("Edit board", "Type the board")],
  worksheet: ["", (app) => unfoldAll(app).then(() => app.press("Make a worksheet"))],
  "null sets": ["#/null-sets?set=Hb1", (app) => app.button("Keep it").waitFor()],
  challenge: ["#/null-sets?task=4x4", (app) => app.press("Hint")],
  cube: ["#/cube?board=TT/TT&rule=single", (app) => app.press("Solve")],
  chessboard: ["#/chessboard?squares=9", (app) => app.press("Show me how")],
  lab: ["#/chessboard?view=lab&plan=_012210_", (app) => app.press("A cube per key", "Ask the warden")],
  learn: ["#/learn?chapter=7", (app) => app.press("Three")],
  "learn to paint": ["#/learn?chapter=9", (app) => app.press("No", /^Corner 000/, /^Corner 111/)],
};

for (const [name, [link, act]] of Object.entries(SCREENS)) {
  test(`${name}: axe finds nothing, light or dark, and it fits 320 px`, async ({ app, page }) => {
    await app.open(link);
    await act(app);
    if (!(await page.getByRole("dialog").count())) await unfoldAll(app);
    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 320],
    ] as const) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.setViewportSize({ width, height: 2600 });
      const axe = new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } });
      const faults = (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html}`),
      );
      expect(faults).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
