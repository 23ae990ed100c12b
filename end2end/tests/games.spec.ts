import { readFileSync } from "node:fs";
import { open } from "../support/fixtures";
import { blockStorage, fillStorage, store } from "../support/storage";
import { SMALL, expect, stopTime, test } from "../support/table";
import { exportFile, importFile } from "../support/transfer";

const released = (name: string) =>
  readFileSync(
    new URL(`../../crates/calcudoku-core/tests/storage/${name}`, import.meta.url),
    "utf8",
  );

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
  const exported = await exportFile(page);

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

test("two browsers' copies of a game both survive an import @desktop", async ({ table, page }) => {
  await table.openTyped(SMALL);
  await table.type(5, "n12341234123");
  await table.set("Dark");
  const notes = await exportFile(page);
  await page.evaluate(() => localStorage.clear());
  await table.openTyped(SMALL);
  await table.type(0, "1");
  await table.set("Light");
  await open(page, "/games");
  await importFile(page, notes);
  await expect(page.getByText(/Undo shows the other.*settings were left out/)).toBeVisible();
  await (await table.openTyped(SMALL)).expectMarks(["1"]);
  await table.button("Undo").click();
  await table.expectMarks(["", "", "", "", "", "(123)"]);
});

for (const source of ["storage", "export"]) {
  test(`the first release's ${source} opens whole @desktop`, async ({ table, page }) => {
    await stopTime(page);
    await open(page, "/games");
    if (source === "export") await importFile(page, released("export-version-1.json"));
    else
      await store(page, JSON.parse(released("storage-version-1.json"))).then(() => table.reload());
    await expect(page.locator(".card")).toHaveCount(8);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await page.getByRole("link", { name: "Daily, 2 March 2027" }).click();
    await expect(page.getByText("0:22 · no mistakes · no help")).toBeVisible();
    await (await table.openTyped(SMALL)).expectMarks(["1", "3!", "(34)"]);
    await table.open("/daily");
    await expect(page.getByText("Streak: 3 days", { exact: true })).toBeVisible();
    await open(page, "/solver");
    await expect(page.locator(".clue")).toHaveText(["7+"]);
  });
}

test("full storage is named, and finished games go at once but keep their results", async ({
  table,
  page,
}) => {
  await open(page, "/games");
  await importFile(page, released("export-version-1.json"));
  await expect(page.locator(".card")).toHaveCount(8);
  const statistics = await page.getByRole("table").allTextContents();
  await fillStorage(page);
  await table.reload();
  await expect(page.getByText("Storage is full")).toBeVisible();
  await table.button("Delete all finished games").click();
  await expect(page.locator(".card")).toHaveCount(1);
  expect(await page.getByRole("table").allTextContents()).toEqual(statistics);
  await table.button("Undo").click();
  await expect(page.locator(".card")).toHaveCount(8);
});

test("an import into blocked storage says that it is blocked @desktop", async ({ page }) => {
  await blockStorage(page);
  await open(page, "/games");
  await importFile(page, released("export-version-1.json"));
  await expect(page.getByText("blocks storage, so nothing can be imported")).toBeVisible();
});
