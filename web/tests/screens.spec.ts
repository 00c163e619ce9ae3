import { audit, test } from "./player";
import { tours } from "./tour";

for (const [name, tour] of Object.entries(tours)) {
  test(`the screens of ${name} fit the window, and axe-core finds nothing`, async ({ page }) => {
    await tour(page, () => audit(page));
  });
}
