import { readFileSync } from "node:fs";
import { open, ready } from "../support/fixtures";
import { blockStorage, fillStorage, store } from "../support/storage";
import { SMALL, Table, expect, setHidden, stopTime, test } from "../support/table";

const FIXTURE = new URL(
  "../../crates/calcudoku-core/tests/game/save-version-1.json",
  import.meta.url,
);

for (const side of [4, 9]) {
  test(`a reload restores all of a ${side}×${side}`, async ({ table, page }) => {
    await stopTime(page);
    await table.open(`/?size=${side}&level=expert`);
    const [first = "", second = ""] = await table.solution();
    await table.type(0, first);
    await table.type(1, first);
    await table.type(2, `n${second}`);
    await page.clock.runFor(7000);
    const code = await table.code();
    await table.reload();
    expect(await table.code()).toBe(code);
    await table.expectMarks([first, `${first}!`, `(${second})`]);
    await expect(page.getByText("Mistakes 1")).toBeVisible();
    await expect(table.clock).toHaveText("0:07");
    await table.button("Undo").click();
    await table.button("Undo").click();
    await table.expectMarks([first]);
  });
}

test("a game left by a slip of the thumb comes back whole", async ({ table, page }) => {
  await stopTime(page);
  await table.open("/?size=9&level=hard");
  await table.type(0, "n12");
  await page.clock.runFor(3000);
  await table.button("New game").click();
  await table.button("Go back to it").click();
  await table.expectMarks(["(12)"]);

  await table.choose("4×4");
  await open(page, "/games");
  await page.getByRole("link", { name: /9×9 Hard 0 of 81 cells · 0:03/ }).click();
  await expect(table.cells).toHaveCount(81);
  await ready(page);
  await expect(table.clock).toHaveText("0:03");
  await table.button("Undo").click();
  await table.expectMarks(["(1)"]);
});

test(
  "twenty moves outlast Back, Forward and a reload",
  { tag: "@desktop" },
  async ({ table, page }) => {
    await open(page, "/games");
    await table.open();
    const solution = (await table.solution()).slice(0, 20);
    for (const [cell, digit] of solution.entries()) await table.type(cell, digit);
    await page.goBack();
    await page.goForward();
    await table.reload();
    await table.expectMarks(solution);
    for (let undo = 0; undo < 20; undo++) await page.keyboard.press("Control+z");
    await table.expectMarks([]);
  },
);

test("two tabs on one game keep each other's moves", async ({ table, context }) => {
  await table.openTyped(SMALL);
  await table.type(0, "1");
  const other = await new Table(await context.newPage()).open();
  await other.type(1, "2");
  await table.expectMarks(["1", "2"]);
  await table.type(2, "3");
  await other.expectMarks(["1", "2", "3"]);
  await other.page.close({ runBeforeUnload: true });
  await table.reload();
  await table.expectMarks(["1", "2", "3"]);
});

test("a tab that writes an old copy does not cost a move", async ({ table, context }) => {
  await table.openTyped(SMALL);
  await table.type(0, "1");
  const stale = await table.saves();
  await table.type(1, "2");
  const other = new Table(await context.newPage());
  await open(other.page, "/guide");
  await store(other.page, stale);
  await expect.poll(() => other.saves()).not.toEqual(stale);
  await (await other.open()).expectMarks(["1", "2"]);
});

test("two tabs on different games each keep their own", async ({ table, context }) => {
  await table.open();
  await table.type(0, "n1");
  const other = await new Table(await context.newPage()).open("/?size=4");
  await other.type(0, "n2");
  await table.page.keyboard.press("3");
  await other.page.keyboard.press("4");
  await Promise.all([table.reload(), other.reload()]);
  await table.expectMarks(["(13)"]);
  await other.expectMarks(["(24)"]);
});

test("blocked storage leaves the game playable, and says so", async ({ table, page }) => {
  await blockStorage(page);
  await table.open();
  await table.type(0, "n12");
  await expect(table.message).toContainText("not being saved: the browser blocks storage");
  await table.button("New game").click();
  await table.more("Back to the last game");
  await table.expectMarks(["(12)"]);
  await open(page, "/games");
  await expect(page.getByText("blocks storage")).toBeVisible();
});

test("full storage evicts nothing, and saving resumes when there is room", async ({
  table,
  page,
}) => {
  await table.open();
  await table.type(0, "n1");
  await table.button("New game").click();
  await table.type(0, "n2");
  await fillStorage(page);
  const keys = Object.keys(await table.saves()).toSorted();
  await page.keyboard.type("3456");
  await table.expectMarks(["(23456)"]);
  await expect(table.message).toContainText("not being saved: storage is full");
  expect(Object.keys(await table.saves()).toSorted()).toEqual(keys);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.keyboard.type("1");
  await expect(table.message).toBeEmpty();
  await table.reload();
  await table.expectMarks(["(123456)"]);
});

test("the browser asks before an unsaved game is left", async ({ table, page }) => {
  await table.open();
  await fillStorage(page);
  await table.type(0, "n12");
  await expect(table.message).toContainText("storage is full");
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.assign("/guide")));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await table.expectMarks(["(12)"]);
});

test("a page that is hidden, as iOS ends one, saves what had no room", async ({ table, page }) => {
  await table.open();
  const code = await table.code();
  await fillStorage(page);
  await table.type(0, "n12");
  await table.button("New game").click();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await setHidden(page, true);
  expect((await table.saves())[`calcudoku.game.${code}`]).toContain("(12)");
});

test("a win that had no room is saved once there is some", async ({ table, page }) => {
  await table.openTyped(SMALL);
  await fillStorage(page);
  await table.finish();
  await table.button("Play another").click();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await open(page, "/games");
  await expect(page.locator(".card.won")).toHaveCount(1);
});

test("looking at a puzzle or a win changes nothing @desktop", async ({ table, page }) => {
  await stopTime(page);
  await table.openTyped(SMALL);
  await table.finish();
  await (await table.open("/?size=5")).type(0, "n1");
  await open(page, "/guide");
  const everything = () => page.evaluate(() => ({ ...localStorage }));
  const before = await everything();
  for (const path of ["/daily", "/p/G756L42t5Do", "/p/dwDL6RUpjKxDuhTrYi"]) {
    await table.open(path);
    await page.clock.runFor(9000);
  }
  await open(page, "/games");
  expect(await everything()).toEqual(before);
  await (await table.open()).expectMarks(["(1)"]);
});

test("a pause outlasts a reload, Share and a second tab", async ({ table, page, context }) => {
  await stopTime(page);
  await table.openTyped(SMALL);
  await table.type(0, "1");
  const other = await new Table(await context.newPage()).open();
  await page.clock.runFor(3000);
  await table.button("Pause").click();
  await expect(other.button("Resume")).toBeVisible();
  await table.reload();
  await table.more("Share");
  await table.inDialog("Close");
  await page.clock.runFor(60_000);
  await other.button("Resume").click();
  await expect(table.board).toBeVisible();
  await expect(table.clock).toHaveText("0:03");
});

test("a game deleted and begun again is not overwritten by an old tab", async ({
  table,
  context,
}) => {
  await table.openTyped(SMALL);
  await table.type(0, "n1234");
  const other = new Table(await context.newPage());
  await open(other.page, "/games");
  await other.button("Delete 4×4").click();
  await expect.poll(() => table.saves()).toEqual({});
  await other.openTyped(SMALL);
  await other.type(1, "2");
  await table.expectMarks(["", "2"]);
  await other.expectMarks(["", "2"]);
});

test("time spent looking at a shared puzzle outlasts a reload", async ({ table, page }) => {
  await stopTime(page);
  await table.openTyped(SMALL);
  await page.clock.runFor(8000);
  await table.reload();
  await expect(table.clock).toHaveText("0:08");
});

const SPOILERS: Record<string, (save: string) => string> = {
  "cut-off": (save) => save.slice(0, 60),
  newer: (save) => save.replace('"version":1', '"version":2'),
};

for (const [kind, spoil] of Object.entries(SPOILERS)) {
  test(
    `a ${kind} save is left untouched and harms no other`,
    { tag: "@desktop" },
    async ({ table, page }) => {
      await table.open();
      await table.type(0, "n1");
      await table.openTyped(SMALL);
      await table.type(0, "1");
      const code = await table.code();
      const key = `calcudoku.game.${code}`;
      const spoiled = spoil((await table.saves())[key]!);
      await store(page, { [key]: spoiled });

      await table.open();
      await expect(table.message).toContainText("could not be opened");
      await table.open(`/p/${code}`);
      await table.type(1, "2");
      await expect(table.message).toContainText("not being saved");
      await open(page, "/games");
      await expect(page.getByText("One save is damaged or from a newer release")).toBeVisible();
      await expect(page.getByRole("link", { name: /6×6 Medium/ })).toHaveCount(1);
      expect((await table.saves())[key]).toBe(spoiled);
    },
  );
}

test("a version 1 save opens in the page", { tag: "@desktop" }, async ({ table, page }) => {
  const save = readFileSync(FIXTURE, "utf8");
  const { puzzle } = JSON.parse(save);
  await open(page, "/games");
  await store(page, { [`calcudoku.game.${puzzle}`]: save });
  await table.open(`/p/${puzzle}`);
  await table.button("Redo").click();
  await expect
    .poll(async () => (await table.marks()).slice(0, 5))
    .toEqual(["1", "(2)", "", "", "2"]);
});
