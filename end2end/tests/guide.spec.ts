import { open, ready } from "../support/fixtures";
import { expect, test } from "../support/table";

test(
  "a newcomer goes from the first page to the guide to a won 4×4",
  { tag: "@phone" },
  async ({ table, page }) => {
    await table.open();
    await page.getByRole("link", { name: "Learn the rules in a minute" }).tap();
    const practice = page.locator(".practice-game").first();
    const praise = practice.getByText("Solved!");
    await expect(practice).toBeVisible();
    while (!(await praise.isVisible())) await practice.getByRole("button", { name: "Hint" }).tap();

    await page.getByRole("link", { name: "Play a 4×4 Easy" }).tap();
    await expect(page.locator(".picker")).toHaveText("4×4 Easy");
    await ready(page);
    await table.finish();
    await expect(table.win).toBeVisible();
  },
);

test("its text is in no wasm", { tag: "@desktop" }, async ({ page }) => {
  await open(page, "/guide");
  await expect(page.getByText("Miyamoto")).toBeVisible();
  const assets = await page.locator("html").getAttribute("data-assets");
  const wasm = await (await page.request.get(`${assets}site.wasm`)).body();
  expect([wasm.includes("Nuova partita"), wasm.includes("Miyamoto")]).toEqual([true, false]);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("it reads, with the engine's boards and numbers", async ({ page }) => {
    await page.goto("/guide");
    await expect(page.getByRole("grid")).toHaveCount(9);
    const bent = page.getByRole("row", { name: "round a corner" });
    await expect(bent).toContainText("{1, 2, 6}, {1, 3, 4} or {2, 2, 3}");
    await expect(page.getByRole("row", { name: "6×6 21 720" })).toBeVisible();
    await expect(page.getByText("5−, 4÷, 5÷ and 6÷")).toBeVisible();
  });
});
