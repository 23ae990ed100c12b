import { expect, open, test } from "../support/fixtures";
import { transfers } from "../support/loading";

/** Bytes on the wire, with headers, of everything that a first visit loads until it can be used. */
const BUDGETS = { "/": 300_000, "/it": 300_000, "/solver": 600_000 };

for (const [path, budget] of Object.entries(BUDGETS)) {
  test(
    `${path} loads at most ${budget} bytes`,
    { tag: ["@release", "@desktop"] },
    async ({ page }) => {
      await open(page, path);
      const sizes = await transfers(page);
      const total = sizes.reduce((sum, { transferSize }) => sum + transferSize, 0);
      console.log(`${path} loads ${total} bytes`);
      expect(sizes.find(({ name }) => name.endsWith(".wasm"))?.transferSize).toBeGreaterThan(0);
      expect(total, JSON.stringify(sizes, undefined, 1)).toBeLessThanOrEqual(budget);
    },
  );
}
