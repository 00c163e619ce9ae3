import { misfits } from "./fit";
import { audit, expect, test } from "./player";
import { tours } from "./tour";

/** A phone with its browser's bars showing, upright and on its side. */
const SHORT_SCREENS = [
  { width: 360, height: 560 },
  { width: 640, height: 300 },
];
const TEXT_SIZES = [16, 24];

for (const [name, tour] of Object.entries(tours)) {
  test(`the screens of ${name} fit the window, and axe-core finds nothing`, async ({
    page,
    isMobile,
  }, { outputDir }) => {
    const [usual, devtools] = [page.viewportSize(), await page.context().newCDPSession(page)];
    const show = async (size: typeof usual, standard: number) => {
      await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
      if (size) await page.setViewportSize(size);
      await page.evaluate(() => new Promise(requestAnimationFrame).then(() => scrollTo(0, 0)));
    };
    await tour(page, async (screen) => {
      await audit(page);
      for (const size of isMobile ? SHORT_SCREENS : []) {
        for (const text of TEXT_SIZES) {
          await show(size, text);
          const where = `${screen}-${size.width}-${text}`;
          if (process.env.SCREENSHOTS) await page.screenshot({ path: `${outputDir}/${where}.png` });
          await expect.soft
            .poll(() => page.evaluate(misfits), { message: where, timeout: 2000 })
            .toEqual([]);
        }
      }
      await show(usual, 16);
    });
  });
}
