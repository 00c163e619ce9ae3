// Takes every screen in both themes, into `test-results/screens`, and draws the app's icons and the
// manual's picture.

import { readFileSync } from "node:fs";
import { test } from "../tests/player";
import { tours } from "../tests/tour";

for (const [name, tour] of Object.entries(tours)) {
  test(name, async ({ page }, { project }) => {
    await tour(page, async (screen) => {
      for (const colorScheme of ["dark", "light"] as const) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({
          path: `test-results/screens/${project.name}-${colorScheme}-${screen}.png`,
        });
      }
    });
  });
}

test("icons", async ({ context }, { project }) => {
  test.skip(project.name !== "laptop");
  const page = await context.newPage();
  await page.setContent(`<body style="margin: 0">${readFileSync("public/icon.svg", "utf8")}`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `public/icon-${size}.png` });
  }
});

test("the manual's picture", async ({ page, context, host }, { project }) => {
  test.skip(project.name !== "phone");
  const shots = new Map(["hotdice", "pig", "score-pad", "adviser"].map((screen) => [screen, ""]));
  for (const name of ["hotdice", "pig", "pad", "adviser"]) {
    await page.goto(host.url);
    await tours[name]?.(page, async (screen) => {
      await page.emulateMedia({
        colorScheme: ["pig", "adviser"].includes(screen) ? "dark" : "light",
      });
      if (shots.has(screen)) shots.set(screen, (await page.screenshot()).toString("base64"));
    });
  }
  const style = "width: 240px; border-radius: 14px; border: 1px solid #888";
  const images = [...shots.values()].map(
    (png) => `<img style="${style}" src="data:image/png;base64,${png}">`,
  );
  const sheet = await context.newPage();
  await sheet.setContent(`<div style="display: inline-flex; gap: 10px">${images.join("")}</div>`);
  await sheet.setViewportSize({ width: 1100, height: 500 });
  await sheet.locator("div").screenshot({ path: "../docs/pictures/web.png", omitBackground: true });
});
