import type { Page } from "@playwright/test";
import { expect, open, ready, test } from "../support/fixtures";

async function choose(page: Page, language: string): Promise<void> {
  const menu = page.getByRole("button", { name: "Menu" });
  if (await menu.isVisible()) await menu.click();
  await page.getByRole("link", { name: language }).click();
  await expect(page.getByRole("link", { name: language, includeHidden: true })).toHaveCount(0);
  await ready(page);
}

test("the chosen language is kept for the next visit", async ({ page }) => {
  await open(page, "/guide");
  await choose(page, "Italiano");
  await page.goBack();
  await ready(page);
  await expect(page).toHaveURL("/guide");
  await open(page, "/");
  await expect(page).toHaveURL("/it");
  await open(page, "/daily?size=6#content");
  await expect(page).toHaveURL("/it/daily?size=6#content");
});

test.describe("an Italian browser", () => {
  test.use({ locale: "it-CH" });

  test("gets Italian until its player chooses English", async ({ page }) => {
    await open(page, "/");
    await expect(page).toHaveURL("/it");
    await choose(page, "English");
    await open(page, "/");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("an Italian worksheet gives the Italian address @desktop", async ({ page, server }) => {
  await open(page, "/it/print?seed=1");
  await expect(page.locator("article footer span").first()).toHaveText(`${server.url}/it`);
});
