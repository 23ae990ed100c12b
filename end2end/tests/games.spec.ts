import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { open } from "../support/fixtures";
import { blockStorage, fillStorage } from "../support/storage";
import { SMALL, expect, stopTime, test } from "../support/table";

async function importFile(page: Page, text: string): Promise<void> {
  const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByLabel("Import").setInputFiles(file);
}

test("a deleted game can be brought back", async ({ table, page }) => {
  await table.openTyped(SMALL);
  await table.type(0, "1");
  await open(page, "/games");
  const saves = await table.saves();
  await table.button("Delete 4×4").click();
  await expect(page.getByText("Nothing here yet")).toBeVisible();
  expect(await table.saves()).toEqual({});
  await table.button("Undo").click();
  await expect(page.getByRole("link", { name: /1 of 16 cells/ })).toBeVisible();
  expect(await table.saves()).toEqual(saves);
});

test("statistics keep wins with help apart", { tag: "@desktop" }, async ({ table, page }) => {
  await stopTime(page);
  for (const seconds of [30, 10, 5]) {
    await table.open("/?size=4&level=easy");
    await page.clock.runFor(seconds * 1000);
    if (seconds === 5) await table.more("Reveal a cell");
    await table.finish();
    await page.clock.runFor(100);
    await expect(page.getByText("Your best time")).toHaveCount(seconds === 10 ? 1 : 0);
  }
  await open(page, "/games");
  const figures = (name: string) => page.getByRole("table", { name }).getByRole("cell");
  await expect(figures("Won without help")).toHaveText(["2", "0:10", "0:20", ""]);
  await expect(figures("Won with help")).toHaveText(["1", "0:05", "0:05", ""]);
});

test("an import merges, and a bad file changes nothing", async ({ table, page }) => {
  await table.open();
  await table.type(0, "n1");
  const other = await table.code();
  await table.openTyped(SMALL);
  await table.type(0, "1");
  await open(page, "/games");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    table.button("Export").click(),
  ]);
  const exported = await readFile(await download.path(), "utf8");

  await table.button("Delete 6×6 Medium").click();
  await table.openTyped(SMALL);
  await table.type(1, "2");
  await open(page, "/games");
  const saves = await table.saves();
  await importFile(page, exported.slice(0, -20));
  await expect(page.getByText("cut short. Nothing was changed.")).toBeVisible();
  expect(await table.saves()).toEqual(saves);

  await importFile(page, exported);
  await expect(page.getByText("Games imported: 1. Already here: 1.")).toBeVisible();
  await (await table.openTyped(SMALL)).expectMarks(["1", "2"]);
  await (await table.open(`/p/${other}`)).expectMarks(["(1)"]);
});

test("an import that does not fit takes back what it wrote", async ({ table, page }) => {
  await table.open("/?size=9");
  await table.type(0, "n1");
  await table.openTyped(SMALL);
  await table.type(0, "n1");
  await open(page, "/games");
  const [large = "", small = ""] = Object.values(await table.saves()).toSorted(
    (one, other) => other.length - one.length,
  );
  await table.button("Delete 9×9 Medium").click();
  await fillStorage(page);
  const saves = await table.saves();

  // The first game is no longer than the save that it replaces, so only the second is refused.
  const further = small.replace('"revision":1', '"revision":2');
  expect(further).not.toBe(small);
  await importFile(page, JSON.stringify({ version: 1, games: [further, large] }));
  await expect(page.getByText("no room for those games")).toBeVisible();
  expect(await table.saves()).toEqual(saves);
});

test("a refused import leaves the settings that storage could not keep", async ({
  table,
  page,
}) => {
  await blockStorage(page);
  await open(page, "/games");
  await table.set("Dark");
  await importFile(page, "not an export");
  await expect(page.getByText("Nothing was changed.")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("the browser is asked to keep games only by the button that says why", async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return sessionStorage.asked === "2";
    };
  });
  await (await table.open()).type(0, "n1");
  await open(page, "/games");
  await expect(page.getByText(/not promised to keep them.*starts empty/)).toBeVisible();
  await table.button("Ask the browser to keep them").click();
  await expect(page.getByText("did not agree")).toBeVisible();
  await table.button("Ask the browser to keep them").click();
  await expect(page.getByText("has agreed to keep them")).toBeVisible();
});
