// Takes every screen in both themes, into `test-results/screens`, and draws the app's icons.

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
