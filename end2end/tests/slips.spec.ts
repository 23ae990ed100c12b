import { open } from "../support/fixtures";
import { SMALL, expect, test } from "../support/table";
import { dragFinger, holdKey, lookFirst, pointIn, pressTwice } from "../support/touch";

test.describe("a second tap does not reach what has appeared under it", () => {
  test("after a hint's Do it", { tag: "@phone" }, async ({ table, page }) => {
    await table.open();
    while (!(await table.button("Do it").isVisible())) await table.button("Hint").tap();
    await pressTwice(page, await pointIn(table.button("Do it")));
    await expect(page.locator(".digit")).toHaveCount(1);
    await expect(page.getByText("Mistakes 0")).toBeVisible();
  });

  test("after the winning key", { tag: "@phone" }, async ({ table, page }) => {
    await table.openTyped(SMALL);
    for (const [cell, digit] of [..."12.4214334124321"].entries()) await table.type(cell, digit);
    await table.cells.nth(2).tap();
    await pressTwice(page, await pointIn(table.button("3"), 0.5, 0.3));
    await expect(table.win).toBeVisible();
    await table.button("Play another").tap();
    await expect(table.win).toBeHidden();
  });

  test("after a bin", async ({ table, page }) => {
    for (const size of [4, 5]) await (await table.open(`/?size=${size}`)).type(0, "n1");
    await open(page, "/games");
    await pressTwice(page, await pointIn(table.button("Delete 5×5 Medium")));
    await expect(page.locator(".card")).toHaveText([/4×4/]);
  });

  test("after More, whose dialog stays open", async ({ table, page }) => {
    await table.open();
    const code = await table.code();
    await pressTwice(page, await pointIn(table.button("More")));
    await expect(page.getByRole("dialog", { name: "More" })).toBeVisible();
    expect(await table.code()).toBe(code);
  });
});

test("a tap that closes the chooser or the menu does nothing else @phone", async ({
  table,
  page,
}) => {
  await table.openTyped(SMALL);
  await table.cells.first().tap();
  for (const opener of [page.locator(".picker"), table.button("Menu")]) {
    await opener.tap();
    await expect(opener).toHaveAttribute("aria-expanded", "true");
    await lookFirst(page);
    await pressTwice(page, await pointIn(table.button("3")));
    await expect(opener).toHaveAttribute("aria-expanded", "false");
  }
  await table.expectMarks([]);
});

test("a double tap on New game keeps the way back", async ({ table, page }) => {
  await table.openTyped(SMALL);
  await table.type(0, "1");
  await pressTwice(page, await pointIn(table.button("New game")));
  await table.button("Go back to it").click();
  await table.expectMarks(["1"]);
});

test("a swipe over a guide's board scrolls, and a tap selects @phone", async ({ page }) => {
  await open(page, "/guide");
  const cells = page.locator(".practice-game").first().getByRole("gridcell");
  await cells.first().tap();
  await expect(cells.first()).toHaveAttribute("aria-selected", "true");
  await cells.last().scrollIntoViewIfNeeded();
  const before = await page.evaluate(() => scrollY);
  await dragFinger([cells.last(), cells.nth(5), cells.nth(2)]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  await expect(page.locator("[aria-selected]")).toHaveCount(1);
  await expect(cells.first()).toHaveAttribute("aria-selected", "true");
});

test.describe("the focus stays with the cursor", { tag: "@desktop" }, () => {
  test("after Pause and Resume, and after More", async ({ table, page }) => {
    const noteBySpace = async (digit: string) => {
      await page.keyboard.down("Space");
      await page.keyboard.press(digit);
      await page.keyboard.up("Space");
    };
    await table.openTyped(SMALL);
    await table.cells.nth(1).click();
    await table.button("Pause").click();
    await expect(table.button("Resume")).toBeFocused();
    await table.button("Pause").click();
    await expect(table.cells.nth(1)).toBeFocused();
    await noteBySpace("1");
    await table.more("Close");
    await noteBySpace("2");
    await table.button("More").focus();
    await noteBySpace("3");
    await table.expectMarks(["", "(123)"]);
    await expect(page.getByRole("dialog")).toBeHidden();
    await table.button("More").press("Space");
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("after Do it and Play another, by keyboard", async ({ table, page }) => {
    await table.openTyped(SMALL);
    while (!(await table.button("Do it").isVisible())) await page.keyboard.press("h");
    await table.button("Do it").press("Enter");
    await expect(page.locator(".cell:has(.digit)")).toBeFocused();
    await table.finish();
    await table.button("Play another").press("Enter");
    await expect(table.board).toBeFocused();
  });

  test("on a practice board, after a hint", async ({ page }) => {
    await open(page, "/guide");
    const practice = page.locator(".practice-game").first();
    const button = (name: string) => practice.getByRole("button", { name });
    while (!(await button("Do it").isVisible())) await button("Hint").click();
    await button("Do it").click();
    await expect(practice.locator(".digit")).toHaveCount(1);
    await page.keyboard.press("Backspace");
    await expect(practice.locator(".digit")).toHaveCount(0);
  });
});

test("Undo keeps a selection of several cells", async ({ table, page }) => {
  await table.openTyped(SMALL);
  await table.type(2, "c1");
  await table.button("Undo").click();
  await page.keyboard.press("3");
  await table.expectMarks(["", "", "(3)", "(3)"]);
});

test("with digits first, a slow press only picks, and a swipe writes nothing @phone", async ({
  table,
  page,
}) => {
  await table.openTyped(SMALL);
  await table.set(/digit first/);
  await table.button("1").tap();
  await table.cells.first().tap();
  await table.button("2").hover();
  await page.mouse.down();
  await expect(table.button("2")).toHaveAttribute("aria-pressed", "true");
  await page.mouse.up();
  await dragFinger([table.cells.nth(5), table.cells.nth(9)]);
  await table.cells.nth(1).tap();
  await table.expectMarks(["1", "2"]);
});

test("a held key acts once, but for arrows and undo @desktop", async ({ table, page }) => {
  await table.openTyped(SMALL);
  await holdKey(page, "h");
  await expect(page.locator(".hint .pages")).toHaveText(/^1\//);
  await table.button("Next").focus();
  await holdKey(page, "Enter");
  await expect(page.locator(".hint .pages")).toHaveText(/^2\//);
  await holdKey(page, "ArrowRight");
  await holdKey(page, "4");
  await table.expectMarks(["", "", "", "4"]);
});
