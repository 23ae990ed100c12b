import type { Page } from "@playwright/test";
import { expect, open, ready, test } from "../support/fixtures";

const sets = (page: Page) => page.getByRole("table").getByRole("listitem");

test("a cage's combinations follow the form, and survive a reload", async ({ page }) => {
  await open(page, "/combinations");
  await page.getByRole("button", { name: "×", exact: true }).click();
  await page.getByRole("textbox", { name: "Target" }).fill("12");
  await expect(sets(page)).toHaveText(["1 2 6", "1 3 4", "2 2 3"]);
  await page.getByLabel("Digits may repeat").uncheck();
  await expect(sets(page)).toHaveText(["1 2 6", "1 3 4"]);
  await page.getByRole("combobox", { name: "Cells" }).selectOption("2");
  await expect(page).toHaveURL(/size=6&operation=multiply&cells=2&target=12&repeats=false$/);

  await page.reload();
  await ready(page);
  await expect(sets(page)).toHaveText(["2 6", "3 4"]);
  await expect(page.getByRole("textbox", { name: "Target" })).toHaveValue("12");
  await expect(page.getByRole("combobox", { name: "Cells" })).toHaveValue("2");
});

test("one press gives the Killer Sudoku sums", async ({ page }) => {
  await open(page, "/combinations?cells=4&operation=divide&target=2");
  await page.getByRole("button", { name: "Killer Sudoku sums" }).click();
  // Nine digits, taken four at a time.
  await expect(sets(page)).toHaveCount(126);
  await expect(page.getByRole("row", { name: /^29\+/ }).getByRole("listitem")).toHaveText([
    "5 7 8 9",
  ]);
});

test("where there is no table, the page says why", async ({ page }) => {
  await open(page, "/combinations?size=9&cells=40");
  const status = page.getByRole("main").getByRole("status");
  await expect(status).toContainText("too many to list. Type a target.");
  await page.getByRole("textbox", { name: "Target" }).fill("7");
  await expect(status).toHaveText("No combination fits 40 cells on 9×9.");
  await page.getByRole("textbox", { name: "Target" }).fill("seven");
  await expect(status).toContainText("A target is a whole number");
  await page.getByRole("textbox", { name: "Target" }).fill("");
  await page.getByRole("button", { name: "3×3" }).click();
  await expect(sets(page)).toHaveText(["1 1 1 2 2 2 3 3 3"]);
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("an address gives its table without scripts", { tag: "@desktop" }, async ({ page }) => {
    await page.goto("/it/combinations?operation=divide&cells=2&target=3");
    await expect(sets(page)).toHaveText(["1 3", "2 6"]);
  });
});
