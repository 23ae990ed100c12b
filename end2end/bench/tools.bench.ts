import { readFileSync } from "node:fs";
import { expect, open, test } from "../support/fixtures";
import { hang, passTo, startNetwork } from "../support/network";
import { NETWORK_NOISE, visitOnce } from "../support/offline";
import { PAGES } from "../support/pages";
import { report, toShown } from "./measure";

const AWKWARD = new URL("../../crates/calcudoku-core/tests/search/awkward.jsonl", import.meta.url);
const HEADLINES: Record<string, RegExp> = {
  several: /more than one solution/i,
  none: /no solution/i,
};

test("a hundred worksheets", async ({ page }) => {
  const path = "/print?size=9&level=expert&count=100";
  report(
    "Open `/print` with 100 9×9 Expert and their solutions, unthrottled",
    await toShown(page, path, "[role=grid]", 200),
    "ms",
    2000,
  );
});

test("the solver on grids of huge cages", async ({ page }) => {
  const times = [];
  for (const line of readFileSync(AWKWARD, "utf8").trim().split("\n")) {
    await open(page, "/solver");
    await page.getByLabel("Paste a puzzle").fill(line);
    const headline = HEADLINES[JSON.parse(line).expect]!;
    const status = page.locator("p.unseen[role=status]");
    const time = await page
      .getByRole("button", { name: "Read the puzzle" })
      .evaluate(async (button: HTMLElement, pattern) => {
        const start = performance.now();
        button.click();
        while (!pattern.test(document.querySelector("p.unseen[role=status]")?.textContent ?? "")) {
          await new Promise(requestAnimationFrame);
        }
        return performance.now() - start;
      }, headline);
    await expect(status).toHaveText(headline);
    times.push(time);
    await page.evaluate(() => localStorage.clear());
  }
  report(
    "Paste to verdict on `/solver`, slowest of nine huge-cage grids, unthrottled",
    Math.max(...times),
    "ms",
    1000,
  );
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow", expectedMessages: NETWORK_NOISE });

  test("every page while requests hang", async ({ page, server }) => {
    const network = await startNetwork(passTo(server));
    await visitOnce(page, network.url);
    network.behaviour = hang;
    const times = [];
    for (const path of PAGES) times.push(await toShown(page, network.url + path, "main", 1));
    network.close();
    report("Slowest page to open while requests hang, unthrottled", Math.max(...times), "ms", 1000);
  });
});
